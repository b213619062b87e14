// What moves a match on: the player's pairs, the opponent's, and time.
import { pause } from "../../../common/jobs.js";
import { defineSlice } from "../../../common/slice.js";
import { facts } from "../../core/analysis.js";
import { changeView, edit } from "../../core/doc.js";
import { hand, isOutOfReach, noteDrop, stepToDrop, turnOf } from "../../core/steering.js";
import { pathOf } from "../../core/tree.js";
import { film, hasClock, isFieldReady, isRunning, isStill, shownMoment, stopwatch, tickMilliseconds } from "./film.js";
import { isAtEnd, isFinished, lookAhead, momentAt, momentOf, withMove } from "./line.js";
import { noteMove, recordIfOver } from "./record.js";
import { LONGEST_HOLD } from "./task.js";

/** @import { Step } from "../../../pkg/puyo.js" */
/** @import { State } from "./record.js" */
/** @typedef {import("../../core/task.js").Tab<State["doc"]>} Tab */
/** @typedef {import("../../../common/jobs.js").Job<Tab>} Job */

/** Before this many moves are replaced, the match is kept as a draft of its own. */
const MANY_MOVES = 10;
/** A tick that has lasted this long was interrupted, as by a look at another task. */
const INTERRUPTED_MILLISECONDS = 2000;

/** A pair that was dropped just before its turn. It is played when the turn comes, unless the field has changed. */
export const early = defineSlice(
  () => ({ step: /** @type {Step | undefined} */ (undefined) }),
  (/** @type {State} */ state) => `${turnOf(state).id} ${turnOf(state).rows}`,
);

/** @type {(state: State, tick?: number) => void} */
const show = (state, tick) =>
  film.set(state, { frame: tick === undefined ? undefined : { tick, since: performance.now() }, progress: 0 });

/** @param {State} state */
const isOwnTurn = (state) => shownMoment(state).is_own_turn && momentOf(state.doc).outcome === "playing";

/** @type {(state: State, step: Step) => void} The move that was made here before is only gone through again. */
function place(state, step) {
  const { doc } = state;
  const [letter, { steps }] = [pathOf([step]), facts().limits];
  noteDrop(state, turnOf(state).rows, step);
  if (letter === doc.own[doc.played]) return nextMove(state);
  if (doc.played >= steps) {
    stopwatch.reset(state);
    state.message = { wording: ({ match }) => match.tooLong({ most: steps }), isError: true };
    return;
  }
  const { tick } = shownMoment(state);
  const discardsMuch = !isAtEnd(doc) && (isFinished(doc) || doc.own.length - doc.played >= MANY_MOVES);
  const line = withMove(doc, letter);
  edit(state, { ...line, ...noteMove(state, line.own) }, { discardsMuch });
  for (const slice of [hand, early]) slice.reset(state);
  recordIfOver(state);
  if (!film.of(state).frame) goOnFrom(state, tick);
}

/** @type {(state: State) => void} One more tick passes with the pair in hand, or it drops. */
function hold(state) {
  if (state.doc.held < LONGEST_HOLD) {
    changeView(state, { held: state.doc.held + 1 });
    return recordIfOver(state);
  }
  if (isOutOfReach(state)) hand.reset(state);
  const step = stepToDrop(state);
  if (step) place(state, step);
}

/** @type {(state: State, tick: number) => void} Starts the next tick that takes time, or else comes to rest. */
function goOnFrom(state, tick) {
  const latest = momentOf(state.doc);
  if (isRunning(state) && tick >= latest.tick && latest.is_own_turn && latest.outcome === "playing") {
    // A drop must not start a tick of its own.
    show(state, tick);
    hold(state);
  }
  const { doc } = state;
  let next = tick + 1;
  while (!isRunning(state) && next <= momentOf(doc).tick && momentAt(doc, next).sides.every(isStill)) next++;
  show(state, next <= momentOf(doc).tick ? next : undefined);
  const { step } = early.of(state);
  if (step && isOwnTurn(state)) place(state, step);
}

/** @type {(state: State) => void} Starts the clock of a timed match. */
export function start(state) {
  if (!hasClock(state.doc) || isRunning(state) || isFinished(state.doc)) return;
  stopwatch.set(state, { started: state.doc.id });
  // Whatever moves in this tick has been shown already.
  const frame = { tick: momentOf(state.doc).tick, since: performance.now() - tickMilliseconds(state) };
  if (!film.of(state).frame) film.set(state, { frame, progress: 1 });
}

/** @param {State} state */
export const togglePause = (state) => (isRunning(state) ? stopwatch.reset(state) : start(state));

/** @type {(state: State) => void} While the match waits, a drop also skips whatever is still moving. */
export function drop(state) {
  const step = isFieldReady(state) && !early.of(state).step && stepToDrop(state);
  if (hasClock(state.doc)) start(state);
  else show(state);
  if (step && isOwnTurn(state)) place(state, step);
  else if (step) early.set(state, { step });
}

/** @type {(state: State, played: number) => void} */
export function goToMove(state, played) {
  changeView(state, { played: Math.max(0, Math.min(played, state.doc.own.length)) });
  for (const slice of [film, stopwatch, early]) slice.reset(state);
}

/** @param {State} state */
export function nextMove(state) {
  const { tick } = momentOf(state.doc);
  goToMove(state, state.doc.played + 1);
  goOnFrom(state, tick);
}

/** @type {(state: State) => void} Undo may have left the tick under way beyond the match's last. */
export const endTick = (state) => goOnFrom(state, shownMoment(state).tick);

/** @type {Job} */
export const passTime = {
  input: (state) => film.of(state).frame,
  async run({ state, update, isInView }, signal) {
    const { since = 0 } = film.of(state).frame ?? {};
    await pause(tickMilliseconds(state), signal);
    if (!isInView() || performance.now() - since > INTERRUPTED_MILLISECONDS) update(stopwatch.reset);
    update(endTick);
  },
};

/** @type {(state: State, letter: string) => void} */
function addTheirs(state, letter) {
  const [{ tick, outcome }, { message }] = [momentOf(state.doc), state];
  changeView(state, { theirs: state.doc.theirs + letter });
  state.message = message;
  if (outcome === "playing") recordIfOver(state);
  if (!film.of(state).frame) goOnFrom(state, tick);
}

/** @type {Job} Its input is only what the opponent can see, so that the player's drop does not make it start again. */
export const think = {
  input({ doc }) {
    if (!isAtEnd(doc) || isFinished(doc)) return false;
    const { turn, tick, sides } = lookAhead(doc);
    return turn === 1 && [doc.id, doc.theirs, tick, sides[0].rows, sides[0].score].join(" ");
  },
  async run({ state: { doc }, update, pool }, signal) {
    const { column, child } = await pool.run(
      "matchMove",
      { match: lookAhead(doc).match, level: doc.level },
      { signal },
    );
    signal.throwIfAborted();
    update(addTheirs, pathOf([{ pair: "", column, child }]));
  },
};
