import { button, segmented } from "../../../common/controls.js";
import { nothing } from "../../../common/html.js";
import { words } from "../../../common/language.js";
import { readingsOf } from "../../core/analysis.js";
import { changeView, openData } from "../../core/doc.js";
import { soFar, timelineOf } from "../../core/playback.js";
import { readProgress } from "../../core/progress.js";
import { COLORS, letterAt } from "../../core/rows.js";
import { isExample } from "../../core/state.js";
import { chooseTask } from "../../core/switching.js";
import { fieldShare, movesShares, startShare } from "../../exchange/sharing.js";
import { ARROWS, painting } from "../../input/brush.js";
import { linkTable, playbackBar } from "../../widgets/chain.js";
import { figures, followUp, remarks, thenFocus } from "../../widgets/figures.js";
import { undoButtons } from "../../widgets/form-controls.js";
import { palette } from "../../widgets/palette.js";
import { ladder } from "../../widgets/record.js";
import { cellName, generatedRemark } from "../../wording/describe.js";
import { editCell, mirrorField, rewind, shiftField } from "./editing.js";
import { exampleOf, gameAfter, WELCOME } from "./examples.js";
import { examplesCard } from "./examples-view.js";
import { generate } from "./generate.js";
import { editor, hidesTriggers } from "./task.js";
import { toolButtons } from "./tools.js";
import { toolsSheet } from "./tools-sheet.js";
import { applyTrigger, searchDeeper, shownTrigger, showTriggers, withGhosts } from "./triggers.js";
import { triggersCard } from "./triggers-view.js";

/** @import { Tab, TaskUi } from "../../core/task.js" */
/** @import { State } from "./editing.js" */
/** @import { Field } from "./task.js" */

const { otherKey, startDrag } = painting(editCell);

/** @param {State} state */
function remarksOn(state) {
  const { doc } = state;
  const text = words.puyo.remarks;
  const { frames, chains } = timelineOf(state);
  const [{ rows, stalled }, example] = [frames[0], exampleOf(doc)];
  const colors = [...new Set(stalled.map(([cell]) => cellName(letterAt(rows, cell))))];
  return remarks(
    example ? words.editor.examples.notes[example] : generatedRemark(doc),
    readingsOf(doc.rows) && text.twoReadings,
    chains > 0 && stalled.length > 0 && text.stalled({ groups: stalled.length, colors }),
    doc.queue.length > 0 && text.queue({ steps: doc.queue.length }),
  );
}

/**
 * What a first visit says, until a lesson has been done.
 * @param {Tab<Field>} tab
 */
function welcome(tab) {
  const { state } = tab;
  const { rule, learn } = words.editor.welcome;
  if (!isExample(state.doc, WELCOME) || readProgress(state).lessons.length > 0) return undefined;
  return [
    remarks(rule),
    button(
      learn,
      thenFocus(tab, () => chooseTask(state, "learn")),
      { kind: "primary" },
    ),
  ];
}

/**
 * Chooses between the two counts of a field with floating puyo.
 * @param {Tab<Field>} tab
 */
function readingSwitch({ state: { doc }, update }) {
  const text = words.puyo.result.readings;
  const readings = readingsOf(doc.rows);
  if (!readings) return nothing;
  /** @type {[boolean, string][]} */
  const choices = [
    [false, text.dropped({ chains: readings.dropped })],
    [true, text.asGiven({ chains: readings.asGiven })],
  ];
  return segmented(text.label, choices, {
    value: doc.isAsGiven,
    set: (isAsGiven) => update(changeView, { isAsGiven }),
  });
}

/** @param {State} state */
function chainLadder(state) {
  const timeline = timelineOf(state);
  const links = soFar(timeline, state.playback.frame).chains;
  return timeline.chains > 1
    ? ladder(words.editor.links({ links }), timeline.chains, (step) => step <= links)
    : nothing;
}

/** @type {TaskUi<Field>} */
export default {
  actions: {
    mirror: { change: mirrorField, keys: ["M"] },
    applyTrigger: { change: (state) => applyTrigger(state), keys: ["T"] },
  },
  otherKey(press) {
    const direction = press.isOnField && press.isShifted && ARROWS[press.key];
    return direction ? { change: (state) => shiftField(state, direction) } : otherKey(press);
  },
  startDrag: (store, isErasing) =>
    store.state.playback.frame > 0 ? void store.update(rewind) : startDrag(store, isErasing),
  jobs: [searchDeeper, generate],
  decorate: withGhosts,

  shares(state) {
    const data = editor.write(state.doc);
    const { move: _, ...view } = data.view ?? {};
    const hasStart = data.goal || data.queue.length > 0 || state.playback.frame > 0;
    const [start, moves] = [hasStart ? [startShare(data, view)] : [], movesShares(state, data)];
    const [field, trigger] = [fieldShare(state, { floating: view.floating }), shownTrigger(state)];
    const withTrigger = trigger && {
      scene: withGhosts(state, field.picture.scene),
      caption: words.puyo.captions.ghosts(trigger),
    };
    return [
      ...(data.goal ? [...start, ...moves] : [...moves, ...start]),
      { ...field, picture: withTrigger ?? field.picture },
    ];
  },

  view(tab) {
    const { state } = tab;
    const [trigger, example] = [shownTrigger(state), exampleOf(state.doc)];
    return {
      toolbar: undoButtons(tab),
      rail: [palette(tab, `${COLORS}O`), toolButtons(tab)],
      result: [
        figures(state, { showsNone: true }),
        readingSwitch(tab),
        trigger && followUp(tab, words.puyo.result.addGhosts(trigger), () => applyTrigger(state)),
        hidesTriggers(state.doc) ? followUp(tab, words.editor.triggers.show, showTriggers) : nothing,
      ],
      notes: welcome(tab) ?? remarksOn(state),
      details: [
        playbackBar(tab, { hasSteps: true }),
        example && followUp(tab, words.editor.examples.practise, () => openData(state, gameAfter(example))),
        triggersCard(tab),
        linkTable(tab, { explainsScore: true }),
      ],
      glance: chainLadder(state),
      overview: examplesCard(tab),
      sheets: { tools: { title: words.editor.tools, view: () => toolsSheet(tab) } },
      otherKeys: words.puyo.keys.editing,
    };
  },
};
