import { nothing } from "../../../../common/html.js";
import { words } from "../../../../common/language.js";
import { landed } from "../../../core/analysis.js";
import { seek, timelineOf } from "../../../core/playback.js";
import { COLORS, EMPTY, xOf } from "../../../core/rows.js";
import { replace, takeStep } from "../../../core/undo.js";
import { fieldShare } from "../../../exchange/sharing.js";
import { linkTable, transport } from "../../../widgets/chain.js";
import { badge, figures, headline, remarks, sequel } from "../../../widgets/figures.js";
import { chainCaption } from "../../../wording/describe.js";
import { painting } from "../brush.js";
import { mirrorField } from "../editing.js";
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
  keys: { M: mirrorField },
  ...painting(makeGuess),
  jobs: [generate],
  // Outlined groups of three would give it away.
  decorate: ({ work }, scene) => (isFound(work) ? scene : { ...scene, stalled: [] }),
  caption: (state) => (guessOf(state.work) ? chainCaption(state) : describeTask(state.work)),

  shares(state) {
    const { rows, links } = state.work;
    const { reveals } = words.puyo.share;
    const setup = { rows, queue: [], parameters: { find: String(links) } };
    return [
      { scope: "puzzle", setup, reveals: (isOurs) => (isOurs ? reveals.exercise : reveals.exerciseElsewhere) },
      fieldShare(state),
    ];
  },

  view(tab) {
    const { state } = tab;
    const outcome = outcomeOf(state);
    const badges = badge(outcome && words.puyo.result.outcomes[outcome], outcome === "found" ? "good" : "bad");
    const head = headline(timelineOf(state).chains);
    const { "Shift+← Shift+→": _, T: __, ...keys } = words.puyo.keys.editing;
    return {
      toolbar: editorToolbar(tab),
      rail: palette(tab, COLORS),
      result: [
        figures(state, { hasPopped: true, head, task: describeTask(state.work), badges }),
        outcome === "found" ? nothing : sequel(tab, words.puyo.triggers.giveUp, giveUp),
      ],
      details: [transport(tab, { hasSteps: true }), remarks(generatedRemark(state.work)), linkTable(tab)],
      sheets: editorSheets(tab),
      keys,
    };
  },
};
