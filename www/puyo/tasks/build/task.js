import { segmented } from "../../../common/controls.js";
import { html, nothing } from "../../../common/html.js";
import { words } from "../../../common/language.js";
import { readingsOf } from "../../core/analysis.js";
import { timelineOf } from "../../core/playback.js";
import { COLORS, letterAt } from "../../core/rows.js";
import { amend } from "../../core/undo.js";
import { fieldShare, movesShares, startShare } from "../../exchange/sharing.js";
import { linkTable, transport } from "../../widgets/chain.js";
import { figures, headline, remarks, sequel } from "../../widgets/figures.js";
import { cellName, chainCaption } from "../../wording/describe.js";
import { ARROWS, painting } from "./brush.js";
import { editCell, mirrorField, rewind, shiftField } from "./editing.js";
import { exampleOf } from "./examples.js";
import { generate, generatedRemark } from "./generate.js";
import { brushButton, editorToolbar, palette, toolButtons } from "./palette.js";
import { editorSheets } from "./sheets.js";
import { applyTrigger, searchDeeper, shownTrigger, showTriggers, withGhosts } from "./triggers.js";
import { triggersCard } from "./triggers-view.js";
import { hidesTriggers } from "./work.js";

/** @import { Tab, Task } from "../../core/task.js" */
/** @import { State } from "./editing.js" */
/** @import { Build } from "./work.js" */

const { otherKey, startDrag } = painting(editCell);

/** @param {State} state */
function remarksOn(state) {
  const { work } = state;
  const text = words.puyo.remarks;
  const { frames, chains } = timelineOf(state);
  const [{ rows, stalled }, example] = [frames[0], exampleOf(work)];
  const colors = [...new Set(stalled.map(([cell]) => cellName(letterAt(rows, cell))))];
  return remarks(
    example ? words.puyo.examples.notes[example] : generatedRemark(work),
    readingsOf(work.rows) ? text.twoReadings : frames[1]?.kind === "fall" && text.floating,
    chains > 0 && stalled.length > 0 && text.stalled({ groups: stalled.length, colors }),
    work.queue.length > 0 && text.queue({ steps: work.queue.length }),
  );
}

/**
 * Chooses between the two counts of a field with floating puyo, when they differ.
 * @param {Tab<Build>} tab
 */
function readingSwitch({ state: { work }, update }) {
  const text = words.puyo.result.readings;
  const readings = readingsOf(work.rows);
  if (!readings) return nothing;
  /** @type {[boolean, string][]} */
  const choices = [
    [false, text.dropped({ chains: readings.dropped })],
    [true, text.asGiven({ chains: readings.asGiven })],
  ];
  return segmented(text.label, choices, { value: work.isAsGiven, set: (isAsGiven) => update(amend, { isAsGiven }) });
}

/** @type {Task<Build>} */
export default {
  keys: { M: mirrorField, T: (state) => applyTrigger(state) },
  otherKey(press) {
    const direction = press.isOnField && press.isShifted && ARROWS[press.key];
    return direction ? (state) => shiftField(state, direction) : otherKey(press);
  },
  startDrag: (store, isErasing) =>
    store.state.playback.frame > 0 ? void store.update(rewind) : startDrag(store, isErasing),
  jobs: [searchDeeper, generate],
  decorate: withGhosts,

  caption(state) {
    const trigger = shownTrigger(state);
    return trigger ? words.puyo.captions.ghosts(trigger) : chainCaption(state);
  },

  shares(state) {
    const setup = state.kinds.build.write(state.work);
    const { move: _, ...view } = setup.view ?? {};
    const hasStart = setup.goal || setup.queue.length > 0 || state.playback.frame > 0;
    const [start, moves] = [hasStart ? [startShare(setup, view)] : [], movesShares(setup)];
    return [
      ...(setup.goal ? [...start, ...moves] : [...moves, ...start]),
      fieldShare(state, { floating: view.floating }),
    ];
  },

  view(tab) {
    const { state } = tab;
    const trigger = shownTrigger(state);
    return {
      toolbar: editorToolbar(tab),
      rail: palette(tab, `${COLORS}O`, toolButtons(tab)),
      result: [
        figures(state, { hasPopped: true, head: headline(timelineOf(state).chains) }),
        readingSwitch(tab),
        trigger && sequel(tab, words.puyo.result.addGhosts(trigger), () => applyTrigger(state)),
        hidesTriggers(state.work) ? sequel(tab, words.puyo.triggers.show, showTriggers) : nothing,
      ],
      details: [
        transport(tab, { hasSteps: true }),
        remarksOn(state),
        triggersCard(tab),
        linkTable(tab, { columns: ["groups", "power", "bonus", "score", "sent"], fewest: 1 }),
      ],
      sheets: editorSheets(tab, html`<span class="tick">${brushButton(tab, "H")}${words.puyo.palette.hard}</span>`),
      keys: words.puyo.keys.editing,
    };
  },
};
