// A proof is a picture's reading while the player checks and corrects it. The work is untouched until they accept it.
import { definePart } from "../../common/part.js";
import { cellAt, countPuyo, onFloor, paint } from "../core/rows.js";
import { openSetup } from "../core/undo.js";
import { inMiddleOf } from "./outline.js";

/** @import { Job } from "../../common/jobs.js" */
/** @import { Area, PicturedField } from "../../pkg/puyo.js" */
/** @import { State } from "../core/state.js" */
/** @import { Tab } from "../core/task.js" */

/**
 * One field of the picture.
 * @typedef {object} Side
 * @property {Area} outline Where the player has put it.
 * @property {Area} readAt Where the outline was when `read` was read.
 * @property {PicturedField} read
 * @property {string[]} rows With the player's corrections.
 * @property {number[]} unsure The cells that are still to check.
 * @property {Side} [earlier] What Undo returns to.
 * @property {object} [gesture] The drag that made the last change.
 */
/** @typedef {{ picture: ImageData, sides: Side[], chosen: number, hasFound: boolean, fieldHeight: number }} Proof */

/** Opening other work hides the proof, and Back shows it again. */
const proofreading = definePart(
  () => ({ proof: /** @type {Proof | undefined} */ (undefined) }),
  (/** @type {State} */ state) => state.work.document,
);

/** @param {State} state */
export const proofOf = (state) => proofreading.of(state).proof;

/** @type {(read: PicturedField, outline?: Area) => Side} */
const sideOf = (read, outline = read.area) => ({
  outline,
  readAt: outline,
  read,
  rows: read.rows,
  unsure: read.unsure.map(cellAt),
});

/** @type {(tab: Tab, picture: ImageData, signal?: AbortSignal) => Promise<void>} */
export async function startProof({ pool, update }, picture, signal) {
  const fields = await pool.run("picture", { picture }, { signal });
  const hasFound = fields.length > 0;
  const found = hasFound ? fields : [{ rows: onFloor([]), area: inMiddleOf(picture), unsure: [] }];
  const sides = found.map((field) => sideOf(field));
  update(proofreading.set, { proof: { picture, sides, chosen: 0, hasFound, fieldHeight: found[0].area.height } });
}

/** @type {(state: State, chosen: number) => void} */
export function chooseSide(state, chosen) {
  const proof = proofOf(state);
  if (proof) proof.chosen = chosen;
}

/** @param {State} state */
export function chosenSide(state) {
  const proof = proofOf(state);
  return proof?.sides[proof.chosen];
}

/**
 * All the changes of one gesture are one step to undo.
 * @type {(side: Side, changes: Partial<Side>, gesture?: object) => void}
 */
const change = (side, changes, gesture) =>
  void Object.assign(side, changes, gesture && gesture === side.gesture ? {} : { earlier: { ...side }, gesture });

/** @type {(state: State, outline: Area, gesture?: object) => void} */
export function placeOutline(state, outline, gesture) {
  const side = chosenSide(state);
  if (side) change(side, { outline }, gesture);
}

/** @type {(state: State, edit: { cell: number, letter: string, gesture?: object }) => void} */
export function correct(state, { cell, letter, gesture }) {
  const side = chosenSide(state);
  if (!side) return;
  change(
    side,
    { rows: paint(side.rows, cell, letter), unsure: side.unsure.filter((other) => other !== cell) },
    gesture,
  );
}

/** @param {State} state */
export function undo(state) {
  const side = chosenSide(state);
  if (side?.earlier) Object.assign(side, { earlier: undefined, gesture: undefined }, side.earlier);
}

/** @param {State} state */
const unreadSide = (state) => proofOf(state)?.sides.find(({ outline, readAt }) => outline !== readAt);

/**
 * Reads the picture again after the outline has moved. A reading under way is left to finish, since cancelling it would
 * mean starting a new worker.
 * @type {Job<Tab>}
 */
export const followOutline = {
  subject: (state) => unreadSide(state)?.readAt,
  async run({ state, pool, update }, signal) {
    const { picture } = /** @type {Proof} */ (proofOf(state));
    const side = /** @type {Side} */ (unreadSide(state));
    const area = side.outline;
    const [read] = await pool.run("picture", { picture, area }, { signal });
    // A nudge that reads the same keeps the corrections.
    const changes = String(read.rows) === String(side.read.rows) ? { read, readAt: area } : sideOf(read, area);
    update(() => Object.assign(side, changes, { outline: side.outline }));
  },
};

export const cancel = proofreading.reset;

/** @param {State} state */
export const canAccept = (state) => countPuyo(chosenSide(state)?.rows ?? []) > 0;

/** @param {State} state */
export function accept(state) {
  const side = chosenSide(state);
  if (!side || !canAccept(state)) return;
  cancel(state);
  openSetup(state, { rows: side.rows, queue: [], parameters: { mode: "edit" } });
  state.message = { wording: (words) => words.picture.opened, offersUndo: true };
}
