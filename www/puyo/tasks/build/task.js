import { segmented } from "../../../common/controls.js";
import { html, nothing } from "../../../common/html.js";
import { words } from "../../../common/language.js";
import { readingsOf } from "../../core/analysis.js";
import { timelineOf } from "../../core/playback.js";
import { COLORS, letterAt } from "../../core/rows.js";
import { amend, openSetup } from "../../core/undo.js";
import { fieldShare, movesShares, startShare } from "../../exchange/sharing.js";
import { linkTable, transport } from "../../widgets/chain.js";
import { figures, remarks, sequel } from "../../widgets/figures.js";
import { cellName } from "../../wording/describe.js";
import { ARROWS, painting } from "./brush.js";
import { editCell, MIRROR, rewind, shiftField } from "./editing.js";
import { exampleOf, gameAfter } from "./examples.js";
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
    example ? words.build.examples.notes[example] : generatedRemark(work),
    readingsOf(work.rows) && text.twoReadings,
    chains > 0 && stalled.length > 0 && text.stalled({ groups: stalled.length, colors }),
    work.queue.length > 0 && text.queue({ steps: work.queue.length }),
  );
}

/**
 * Chooses between the two counts of a field with floating puyo.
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
  actions: { mirror: MIRROR, applyTrigger: { change: (state) => applyTrigger(state), keys: ["T"] } },
  otherKey(press) {
    const direction = press.isOnField && press.isShifted && ARROWS[press.key];
    return direction ? { change: (state) => shiftField(state, direction) } : otherKey(press);
  },
  startDrag: (store, isErasing) =>
    store.state.playback.frame > 0 ? void store.update(rewind) : startDrag(store, isErasing),
  jobs: [searchDeeper, generate],
  decorate: withGhosts,

  shares(state) {
    const setup = state.kinds.build.write(state.work);
    const { move: _, ...view } = setup.view ?? {};
    const hasStart = setup.goal || setup.queue.length > 0 || state.playback.frame > 0;
    const [start, moves] = [hasStart ? [startShare(setup, view)] : [], movesShares(state, setup)];
    const [field, trigger] = [fieldShare(state, { floating: view.floating }), shownTrigger(state)];
    const withTrigger = trigger && {
      scene: withGhosts(state, field.picture.scene),
      caption: words.puyo.captions.ghosts(trigger),
    };
    return [
      ...(setup.goal ? [...start, ...moves] : [...moves, ...start]),
      { ...field, picture: withTrigger ?? field.picture },
    ];
  },

  view(tab) {
    const { state } = tab;
    const [trigger, example] = [shownTrigger(state), exampleOf(state.work)];
    return {
      toolbar: editorToolbar(tab),
      rail: [palette(tab, `${COLORS}O`), toolButtons(tab)],
      result: [
        figures(state, { showsNone: true }),
        readingSwitch(tab),
        trigger && sequel(tab, words.puyo.result.addGhosts(trigger), () => applyTrigger(state)),
        hidesTriggers(state.work) ? sequel(tab, words.build.triggers.show, showTriggers) : nothing,
      ],
      notes: remarksOn(state),
      details: [
        transport(tab, { hasSteps: true }),
        example && sequel(tab, words.build.examples.practise, () => openSetup(state, gameAfter(example))),
        triggersCard(tab),
        linkTable(tab, { columns: ["groups", "power", "bonus", "score", "sent"], fewest: 1 }),
      ],
      sheets: editorSheets(tab, html`<span class="tick">${brushButton(tab, "H")}${words.build.palette.hard}</span>`),
      otherKeys: words.puyo.keys.editing,
    };
  },
};
