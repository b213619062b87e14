// Reading a picture, and correcting the reading.
import { newId } from "../../../common/storage.js";
import { changeView, changeWithUndo, edit, newDoc, open } from "../../core/doc.js";
import { cellAt, countPuyo, onFloor, paint } from "../../core/rows.js";
import { NOTHING, readDoc } from "../../core/state.js";
import { inMiddleOf } from "./outline.js";
import { sideOf, picture as task } from "./task.js";

/** @import { Area, PicturedField } from "../../../pkg/puyo.js" */
/** @import { Tab } from "../../core/task.js" */
/** @import { Reading, Side } from "./task.js" */
/** @typedef {Tab<Reading>["state"]} State */

/** @type {(read: PicturedField, outline?: Area) => Side} */
const asRead = (read, outline = read.area) => ({
  outline,
  readAt: outline,
  read,
  rows: read.rows,
  unsure: read.unsure.map(cellAt),
});

/** @type {(tab: Tab, picture: ImageData) => Promise<void>} */
export async function readPicture({ pool, update }, picture) {
  const fields = await pool.run("picture", { picture });
  const hasFound = fields.length > 0;
  const found = hasFound ? fields : [{ rows: onFloor([]), area: inMiddleOf(picture), unsure: [] }];
  const [sides, fieldHeight] = [found.map((field) => asRead(field)), found[0].area.height];
  /** @type {Reading} */
  const doc = { ...newDoc(), task: "picture", picture, sides, chosen: 0, hasFound, fieldHeight };
  update(open, doc);
}

/** @type {(doc: Reading, changes: Partial<Side>) => Pick<Reading, "sides">} */
const withSide = (doc, changes) => ({ sides: doc.sides.with(doc.chosen, { ...sideOf(doc), ...changes }) });

/** @type {(state: State, chosen: number) => void} Each side has a draft of its own, so both keep their corrections. */
export function chooseSide(state, chosen) {
  const { doc } = state;
  const draft = doc.sides[chosen].draft ?? newId();
  if (chosen !== doc.chosen) changeWithUndo(state, { ...withSide(doc, { draft: doc.draft }), chosen, draft });
}

/** @type {(state: State, outline: Area, gesture?: object) => void} Its undo step holds the draft, which a new reading may leave. */
export const placeOutline = (state, outline, gesture) =>
  changeWithUndo(state, { ...withSide(state.doc, { outline }), draft: state.doc.draft }, gesture);

/** @type {(state: State, edit: import("../../input/brush.js").CellEdit) => void} */
export function correct(state, { cell, letter, gesture }) {
  const { rows, unsure } = sideOf(state.doc);
  const changes = { rows: paint(rows, cell, letter), unsure: unsure.filter((other) => other !== cell) };
  edit(state, withSide(state.doc, changes), { gesture });
}

/** @type {(state: State, read: PicturedField, area: Area) => void} */
function takeReading(state, read, area) {
  const side = sideOf(state.doc);
  // A nudge that reads the same keeps the corrections. Otherwise they stay behind, in their draft.
  if (String(read.rows) === String(side.read.rows))
    return changeView(state, withSide(state.doc, { read, readAt: area }));
  const draft = side.rows === side.read.rows ? state.doc.draft : newId();
  changeView(state, { ...withSide(state.doc, { ...asRead(read, area), outline: side.outline }), draft });
}

/**
 * Reads the picture again after the outline has moved. A reading under way is left to finish, since cancelling it would
 * mean starting a new worker.
 * @type {import("../../../common/jobs.js").Job<Tab<Reading>>}
 */
export const followOutline = {
  input: ({ doc }) => sideOf(doc).outline !== sideOf(doc).readAt && sideOf(doc).readAt,
  async run({ state: { doc }, pool, update }, signal) {
    const area = sideOf(doc).outline;
    const [read] = await pool.run("picture", { picture: doc.picture, area }, { signal });
    update(takeReading, read, area);
  },
};

/** @type {(state: State) => void} Returns to the document that was open before. */
export const cancel = (state) =>
  open(state, state.findDoc((name) => name !== task.name) ?? readDoc(state.tasks, NOTHING));

/** @param {Reading} doc */
export const canAccept = (doc) => countPuyo(sideOf(doc).rows) > 0;

/** @type {(state: State) => void} The document goes on in the editor, with its history entry and its draft. */
export function accept(state) {
  const { id, draft, revision } = state.doc;
  open(state, { ...readDoc(state.tasks, task.write(state.doc)), id, draft, revision });
  state.message = { wording: (words) => words.picture.opened };
}
