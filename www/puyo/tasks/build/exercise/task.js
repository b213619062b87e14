import { nothing } from "../../../../common/html.js";
import { words } from "../../../../common/language.js";
import { landed } from "../../../core/analysis.js";
import { seek, timelineOf } from "../../../core/playback.js";
import { COLORS, EMPTY, xOf } from "../../../core/rows.js";
import { replace, takeStep } from "../../../core/undo.js";
import { fieldShare } from "../../../exchange/sharing.js";
import { linkTable, transport } from "../../../widgets/chain.js";
import { badge, figures, remarks, sequel } from "../../../widgets/figures.js";
import { painting } from "../brush.js";
import { MIRROR } from "../editing.js";
import { generate, generatedRemark } from "../generate.js";
import { editorToolbar, palette } from "../palette.js";
import { editorSheets } from "../sheets.js";
import { finder } from "../triggers.js";
import { guessOf, isFound } from "./work.js";

/** @import { Exercise } from "./work.js" */
/** @typedef {import("../../../core/state.js").State<Exercise>} State */

/**
 * A guess is made on the field as it was set, whichever step is on show. The eraser takes it back.
 * @type {(state: State, edit: import("../brush.js").CellEdit) => void}
 */
function makeGuess(state, { cell, letter, gesture }) {
  const [{ rows }, last] = [state.work, guessOf(state.work)];
  const added = letter === EMPTY ? undefined : { color: letter, column: xOf(cell) + 1 };
  if (added && !(COLORS.includes(letter) && landed(rows, [added]).cells.length > 0)) {
    state.message = { wording: (words) => words.puyo.messages.notAGuess, isError: true };
  } else if (added?.color === last?.color && added?.column === last?.column) seek(state, 0);
  else takeStep(state, { guess: added && { ...added, on: rows } }, gesture);
}

/**
 * The field goes on in Build, and the exercise stays as it was.
 * @param {State} state
 */
export function giveUp(state) {
  replace(state, { task: "build", origin: state.work.origin });
  finder.set(state, { showsGhosts: true });
}

/** @param {State} state */
export function outcomeOf(state) {
  if (isFound(state.work)) return "found";
  return timelineOf(state).chains > 0 ? "tooShort" : guessOf(state.work) && "nothingPops";
}

/** @param {Exercise} work */
const describeTask = ({ links }) => words.puyo.result.exercise({ chains: links });

/** @type {import("../../../core/task.js").Task<Exercise>} */
export default {
  actions: { mirror: MIRROR },
  ...painting(makeGuess),
  jobs: [generate],
  // Outlined groups of three would give it away.
  decorate: ({ work }, scene) => (isFound(work) ? scene : { ...scene, stalled: [] }),

  shares(state) {
    const { rows, links } = state.work;
    const { reveals } = words.puyo.share;
    const setup = { rows, queue: [], parameters: { find: String(links) } };
    const picture = { scene: { rows }, task: describeTask(state.work) };
    return [
      { scope: "puzzle", setup, picture, reveals: (isOurs) => (isOurs ? reveals.exercise : reveals.exerciseElsewhere) },
      fieldShare(state),
    ];
  },

  view(tab) {
    const { state } = tab;
    const outcome = outcomeOf(state);
    const badges = badge(outcome && words.puyo.result.outcomes[outcome], outcome === "found" ? "good" : "bad");
    const { "Shift+← Shift+→": _, ...otherKeys } = words.puyo.keys.editing;
    return {
      toolbar: editorToolbar(tab),
      rail: palette(tab, COLORS),
      result: [
        figures(state, { showsNone: true, task: describeTask(state.work), badges }),
        outcome === "found" ? nothing : sequel(tab, words.build.triggers.giveUp, giveUp),
      ],
      notes: remarks(generatedRemark(state.work)),
      details: [transport(tab, { hasSteps: true }), linkTable(tab)],
      sheets: editorSheets(tab),
      otherKeys,
    };
  },
};
