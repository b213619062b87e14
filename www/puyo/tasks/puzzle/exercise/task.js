import { numbersIn } from "../../../../common/controls.js";
import { html, nothing } from "../../../../common/html.js";
import { words } from "../../../../common/language.js";
import { definePart } from "../../../../common/part.js";
import { find_triggers } from "../../../../pkg/chainlab.js";
import { facts, landed } from "../../../core/analysis.js";
import { lastFrame, play, seek, timelineOf } from "../../../core/playback.js";
import { COLORS, EMPTY, letterAt, xOf } from "../../../core/rows.js";
import { writeInner } from "../../../core/tree-text.js";
import { openSetup, takeStep } from "../../../core/undo.js";
import { fieldShare } from "../../../exchange/sharing.js";
import { actionButton } from "../../../input/action-button.js";
import { painting } from "../../../input/brush.js";
import { linkTable, transport } from "../../../widgets/chain.js";
import { captionedMenu } from "../../../widgets/fields.js";
import { badge, figures, remarks, thenFocus } from "../../../widgets/figures.js";
import { palette } from "../../../widgets/palette.js";
import { progressSheet } from "../../../widgets/progress-sheet.js";
import { generatedRemark } from "../../../wording/describe.js";
import { FREE_HINTS, noteAttempt } from "../attempts.js";
import { puzzlesToolbar, themeMenu } from "../choosing.js";
import { startOfChain } from "../outcome.js";
import { exerciseSetup } from "./making.js";
import { isFound } from "./work.js";

/** @import { Scene } from "../../../core/scene.js" */
/** @import { Exercise } from "./work.js" */
/** @typedef {import("../../../core/task.js").Tab<Exercise>} Tab */
/** @typedef {Tab["state"]} State */

/** @type {(state: State, news: Parameters<typeof noteAttempt>[2]) => void} */
const note = (state, news) => noteAttempt(state, { name: writeInner({ rows: state.work.rows }) }, news);

/**
 * A guess is made on the field as it was set, whichever step is on show. The eraser takes it back.
 * @type {(state: State, edit: import("../../../input/brush.js").CellEdit) => void}
 */
function makeGuess(state, { cell, letter, gesture }) {
  const { rows, guess: last } = state.work;
  const guess = letter === EMPTY ? undefined : { color: letter, column: xOf(cell) + 1 };
  if (guess && !(COLORS.includes(letter) && landed(rows, [guess]).cells.length > 0)) {
    state.message = { wording: (words) => words.puyo.messages.notAGuess, isError: true };
    return;
  }
  if (guess?.color === last?.color && guess?.column === last?.column) return seek(state, 0);
  takeStep(state, { guess }, gesture);
  if (guess) note(state, isFound(state.work) ? { isSolved: true } : { misses: 1 });
  if (isFound(state.work)) play(state, 0, lastFrame(state));
}

const hinted = definePart(
  () => /** @type {Pick<Scene, "starting" | "marks">} */ ({}),
  (/** @type {State} */ state) => state.work.document,
);

/**
 * First where the chain starts, and then its trigger.
 * @param {State} state
 */
function giveHint(state) {
  const { work } = state;
  if (isFound(work)) return;
  const trigger = find_triggers(work.rows, { max_added: 1 }).find(({ chains }) => chains >= work.links);
  if (!trigger) {
    state.message = { wording: (words) => words.puzzle.noHint, isError: true };
    return;
  }
  const { rows, cells } = landed(work.rows, trigger.added);
  const marks = hinted.of(state).starting && cells.map((cell) => ({ cell, letter: letterAt(rows, cell) }));
  hinted.set(state, { starting: startOfChain(work.rows, rows), marks });
  if (work.guess) takeStep(state, { guess: undefined });
  note(state, { hints: FREE_HINTS + Number(Boolean(marks)) });
}

/** @type {(state: State) => "found" | "tooShort" | "nothingPops" | undefined} */
function outcomeOf(state) {
  if (isFound(state.work)) return "found";
  return timelineOf(state).chains > 0 ? "tooShort" : state.work.guess && "nothingPops";
}

/** @param {Exercise} work */
const describeTask = ({ links }) => words.puzzle.exercise.task({ chains: links });

/** @param {Tab} tab */
function result(tab) {
  const { state } = tab;
  const [text, outcome] = [words.puzzle.exercise, outcomeOf(state)];
  const badges = badge(outcome && text.outcomes[outcome], outcome === "found" ? "good" : "bad");
  /** @param {number} links */
  const set = (links) => thenFocus(tab, () => openSetup(state, exerciseSetup(links)))();
  const lengths = captionedMenu(text.links, numbersIn(facts().limits.chains), { value: state.work.links, set });
  return [
    html`<div class="puyo-menus">${themeMenu(tab, "trigger")}${lengths}</div>`,
    figures(state, { readings: [], task: describeTask(state.work), badges }),
  ];
}

/** @param {Tab} tab */
function helper(tab) {
  const { work } = tab.state;
  const [text, { starting, marks }] = [words.puzzle, hinted.of(tab.state)];
  const said = !isFound(work) && (marks ? text.exercise.marked : starting ? text.starting : text.exercise.help);
  return {
    title: text.title,
    ask: [
      actionButton(tab, "hint", { isAvailable: !isFound(work) }),
      actionButton(tab, "next", { kind: isFound(work) ? "primary" : undefined }),
    ],
    answer: html`<p role="status" aria-label=${text.hint}>${said || nothing}</p>`,
  };
}

/** @type {import("../../../core/task.js").Task<Exercise>} */
export default {
  actions: {
    hint: { change: giveHint, keys: ["H"] },
    next: { change: (state) => openSetup(state, exerciseSetup(state.work.links)), keys: ["N"] },
  },
  ...painting(makeGuess),
  decorate(state, scene) {
    if (isFound(state.work)) return scene;
    const { starting, marks } = state.playback.frame === 0 ? hinted.of(state) : {};
    // Outlined groups of three would give it away.
    return { ...scene, stalled: [], starting, marks: state.work.guess ? [] : marks };
  },

  shares(state) {
    const { rows, links } = state.work;
    const { shared, sharedElsewhere } = words.puzzle.exercise;
    const setup = { rows, queue: [], parameters: { find: String(links) } };
    const picture = { scene: { rows }, task: describeTask(state.work) };
    return [
      { scope: "puzzle", setup, picture, reveals: (isOurs) => (isOurs ? shared : sharedElsewhere) },
      fieldShare(state),
    ];
  },

  view: (tab) => ({
    toolbar: puzzlesToolbar(tab),
    rail: palette(tab, COLORS),
    result: result(tab),
    helper: helper(tab),
    details: [transport(tab, { hasSteps: true }), remarks(generatedRemark(tab.state.work)), linkTable(tab)],
    sheets: progressSheet(tab),
    otherKeys: words.puzzle.exercise.keys,
  }),
};
