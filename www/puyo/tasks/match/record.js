// Which matches count, and the wins and losses. Progress notes the moves of the first try at each recent match, so a
// changed move is noticed whether it follows a take-back, an undo, or a look ahead in another browser tab.
import { facts } from "../../core/analysis.js";
import { changeView } from "../../core/doc.js";
import { changeProgress, notePlay, readProgress } from "../../core/progress.js";
import { isAtEnd, isFinished, momentOf } from "./line.js";

/** @import { Duel, Help } from "./task.js" */
/** @typedef {import("../../core/state.js").State<Duel>} State */

const MATCHES_REMEMBERED = 60;

/** In place of a match's moves, this marks pairs that can no longer count. */
const SPENT = "!";

/** @param {State} state */
const firstTry = (state) => readProgress(state).dealt.find(({ pattern }) => pattern === state.doc.pattern)?.moves ?? "";

/** @type {(state: State, moves: string) => boolean} Whether these moves go along the first try at these pairs, or on from it. */
function isFirstTry(state, moves) {
  const first = firstTry(state);
  return first !== SPENT && (first.startsWith(moves) || moves.startsWith(first));
}

/** @type {(state: State, moves: string) => void} */
function noteTry(state, moves) {
  const { pattern } = state.doc;
  const others = readProgress(state).dealt.filter((each) => each.pattern !== pattern);
  changeProgress(state, { dealt: [...others.slice(1 - MATCHES_REMEMBERED), { pattern, moves }] });
}

/** @type {(state: State) => Help | "slow" | undefined} */
export function whyUncounted(state) {
  const { helped, pace, own } = state.doc;
  if (helped || pace > facts().pace) return helped ?? "slow";
  return !isFinished(state.doc) && !isFirstTry(state, own) ? "again" : undefined;
}

/** @type {(state: State, help: Help) => void} A finished match has had its count, and keeps it. */
export function noteHelp(state, help) {
  if (isFinished(state.doc)) return;
  changeView(state, { helped: state.doc.helped ?? help });
  noteTry(state, SPENT);
}

/**
 * Notes that the player is making the last of these moves, and gives what that changes in the document. Undo takes that back too, so a
 * finished match that it returns to is not said to have had help.
 * @type {(state: State, moves: string) => Pick<Duel, "helped">}
 */
export function noteMove(state, moves) {
  const { helped } = state.doc;
  const isAgain = !isAtEnd(state.doc) || !isFirstTry(state, moves);
  if (helped || isAgain) noteTry(state, SPENT);
  else if (moves.length > firstTry(state).length) noteTry(state, moves);
  return !helped && isAgain ? { helped: "again" } : {};
}

/** @type {(state: State) => void} Call it when a match that was being played has moved on. */
export function recordIfOver(state) {
  const { outcome } = momentOf(state.doc);
  if (outcome === "playing") return;
  if (!state.doc.helped && !isFirstTry(state, state.doc.own)) changeView(state, { helped: "again" });
  const [{ level }, { matches }] = [state.doc, readProgress(state)];
  const { wins = 0, losses = 0 } = matches[level] ?? {};
  const result = { wins: wins + Number(outcome === "first_wins"), losses: losses + Number(outcome === "second_wins") };
  notePlay(state, whyUncounted(state) || outcome === "draw" ? {} : { matches: { ...matches, [level]: result } });
  noteTry(state, SPENT);
}
