import { numbersIn } from "../../../../common/controls.js";
import { html, nothing } from "../../../../common/html.js";
import { words } from "../../../../common/language.js";
import { facts } from "../../../core/analysis.js";
import { timelineOf } from "../../../core/playback.js";
import { COLORS } from "../../../core/rows.js";
import { openSetup } from "../../../core/undo.js";
import { fieldShare } from "../../../exchange/sharing.js";
import { actionButton } from "../../../input/action-button.js";
import { painting } from "../../../input/brush.js";
import { linkTable, playbackBar } from "../../../widgets/chain.js";
import { badge, figures, remarks, thenFocus } from "../../../widgets/figures.js";
import { captionedMenu } from "../../../widgets/form-controls.js";
import { palette } from "../../../widgets/palette.js";
import { progressSheet } from "../../../widgets/progress-sheet.js";
import { generatedRemark } from "../../../wording/describe.js";
import { puzzlesToolbar, themeMenu } from "../choosing.js";
import { hinted } from "../hints.js";
import { giveHint, makeGuess } from "./guesses.js";
import { exerciseSetup } from "./making.js";
import { isFound } from "./work.js";

/** @import { Exercise } from "./work.js" */
/** @typedef {import("../../../core/task.js").Tab<Exercise>} Tab */

/** @type {(state: Tab["state"]) => "found" | "tooShort" | "nothingPops" | undefined} */
function outcomeOf(state) {
  if (isFound(state.work)) return "found";
  return timelineOf(state).chains > 0 ? "tooShort" : state.work.guess && "nothingPops";
}

/** @type {(state: Tab["state"], links: number) => void} */
const openExercise = (state, links) => openSetup(state, exerciseSetup(links));

/** @param {Exercise} work */
const describeTask = ({ links }) => words.puzzle.exercise.task({ chains: links });

/** @param {Tab} tab */
function result(tab) {
  const { state } = tab;
  const [text, outcome] = [words.puzzle.exercise, outcomeOf(state)];
  const badges = badge(outcome && text.outcomes[outcome], outcome === "found" ? "good" : "bad");
  const set = thenFocus(tab, openExercise);
  const lengths = captionedMenu(text.links, numbersIn(facts().limits.chains), { value: state.work.links, set });
  return [
    html`<div class="puyo-menus">${themeMenu(tab, "trigger")}${lengths}</div>`,
    figures(state, { readouts: [], task: describeTask(state.work), badges }),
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
    answer: html`<p role="status" aria-label=${words.puyo.actions.hint}>${said || nothing}</p>`,
  };
}

/** @type {import("../../../core/task.js").Task<Exercise>} */
export default {
  actions: {
    hint: { change: giveHint, keys: ["H"] },
    next: { change: (state) => openExercise(state, state.work.links), keys: ["N"] },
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
    details: [playbackBar(tab, { hasSteps: true }), remarks(generatedRemark(tab.state.work)), linkTable(tab)],
    sheets: progressSheet(tab),
    otherKeys: words.puzzle.exercise.keys,
  }),
};
