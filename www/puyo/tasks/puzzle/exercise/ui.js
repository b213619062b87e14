import { numbersIn } from "../../../../common/controls.js";
import { html, nothing } from "../../../../common/html.js";
import { words } from "../../../../common/language.js";
import { facts } from "../../../core/analysis.js";
import { openData } from "../../../core/doc.js";
import { sceneOfMiss } from "../../../core/miss.js";
import { isMoving, isOver } from "../../../core/playback.js";
import { COLORS } from "../../../core/rows.js";
import { fieldShare } from "../../../exchange/sharing.js";
import { actionButton } from "../../../input/action-button.js";
import { painting } from "../../../input/brush.js";
import { linkTable, playbackBar } from "../../../widgets/chain.js";
import { badge, figures, remarks, thenFocus } from "../../../widgets/figures.js";
import { captionedMenu } from "../../../widgets/form-controls.js";
import { palette } from "../../../widgets/palette.js";
import { generatedRemark } from "../../../wording/describe.js";
import { describeMiss } from "../../../wording/miss.js";
import { puzzlesToolbar, themeMenu } from "../choosing.js";
import { puzzleRecord } from "../record-view.js";
import { giveHint, goalOf, hintsOn, makeGuess, missOf } from "./guesses.js";
import { exerciseData } from "./making.js";
import { isFound } from "./task.js";

/** @import { Exercise } from "./task.js" */
/** @typedef {import("../../../core/task.js").Tab<Exercise>} Tab */

/** @type {(state: Tab["state"], links: number) => void} */
const openExercise = (state, links) => openData(state, exerciseData(links));

/** @param {Exercise} doc */
const describeTask = ({ links }) => words.puzzle.exercise.task({ chains: links });

/** @param {Tab} tab */
function result(tab) {
  const { state } = tab;
  const text = words.puzzle.exercise;
  const badges = isFound(state.doc) ? badge(text.found, "good") : badge(state.doc.guess && text.missed, "bad");
  const set = thenFocus(tab, openExercise);
  const lengths = captionedMenu(text.links, numbersIn(facts().limits.chains), { value: state.doc.links, set });
  return [
    html`<div class="puyo-menus">${themeMenu(tab, "trigger")}${lengths}</div>`,
    figures(state, { readouts: [], goal: describeTask(state.doc), badges }),
  ];
}

/** @param {Tab} tab */
function helper(tab) {
  const { doc } = tab.state;
  const [text, { starting, marks }] = [words.puzzle, hintsOn(doc)];
  const [miss, help] = [missOf(doc), marks ? text.exercise.marked : starting ? text.starting : text.exercise.help];
  const said = miss ? describeMiss(miss, goalOf(doc)) : !isFound(doc) && help;
  return {
    title: text.title,
    ask: [
      actionButton(tab, "hint", { isAvailable: !isFound(doc) }),
      actionButton(tab, "next", { kind: isFound(doc) ? "primary" : undefined }),
    ],
    answer: html`<p role="status" aria-label=${words.puyo.actions.hint}>${said || nothing}</p>`,
  };
}

/** @type {import("../../../core/task.js").TaskUi<Exercise>} */
export default {
  actions: {
    hint: { change: giveHint, keys: ["H"] },
    next: { change: (state) => openExercise(state, state.doc.links), keys: ["N"] },
  },
  ...painting(makeGuess),
  decorate(state, scene) {
    if (isFound(state.doc)) return scene;
    const miss = !isMoving(state) && (state.playback.frame === 0 || isOver(state)) && missOf(state.doc);
    if (miss) return sceneOfMiss(state, miss);
    const { starting, marks } = state.playback.frame === 0 ? hintsOn(state.doc) : {};
    // Outlined groups of three would give it away.
    return { ...scene, stalled: [], starting, marks: state.doc.guess ? [] : marks };
  },

  shares(state) {
    const { rows, links } = state.doc;
    const { shared, sharedElsewhere } = words.puzzle.exercise;
    const data = { rows, queue: [], parameters: { find: String(links) } };
    const picture = { scene: { rows }, goal: describeTask(state.doc) };
    return [
      { scope: "puzzle", data, picture, reveals: (isOurs) => (isOurs ? shared : sharedElsewhere) },
      fieldShare(state),
    ];
  },

  view: (tab) => ({
    toolbar: puzzlesToolbar(tab),
    rail: palette(tab, COLORS),
    result: result(tab),
    helper: helper(tab),
    details: [playbackBar(tab, { hasSteps: true }), remarks(generatedRemark(tab.state.doc)), linkTable(tab)],
    ...puzzleRecord(tab.state),
    otherKeys: words.puzzle.exercise.keys,
  }),
};
