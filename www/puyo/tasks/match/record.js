// Which matches count, and the wins and losses. Progress notes how far each recent match has been played, so a move
// counts only the first time that it is made, whether it was taken back, undone, or made in another browser tab.
import { facts } from "../../core/analysis.js";
import { changeView } from "../../core/doc.js";
import { changeProgress, notePlay, readProgress } from "../../core/progress.js";
import { isFinished, momentOf } from "./line.js";

/** @import { Duel, Help } from "./task.js" */
/** @typedef {import("../../core/state.js").State<Duel>} State */

const MATCHES_REMEMBERED = 60;

/** More moves than any match has. It marks pairs that can no longer count. */
const spent = () => facts().limits.steps + 1;

/** @param {State} state */
const furthest = (state) => readProgress(state).dealt.find(({ pattern }) => pattern === state.doc.pattern)?.moves ?? 0;

/** @type {(state: State, moves: number) => void} */
function noteFurthest(state, moves) {
  const { pattern } = state.doc;
  const others = readProgress(state).dealt.filter((each) => each.pattern !== pattern);
  changeProgress(state, { dealt: [...others.slice(1 - MATCHES_REMEMBERED), { pattern, moves }] });
}

/** @type {(state: State) => Help | "slow" | undefined} */
export function whyUncounted(state) {
  const { helped, pace, own } = state.doc;
  if (helped || pace > facts().pace) return helped ?? "slow";
  return !isFinished(state.doc) && furthest(state) > own.length ? "again" : undefined;
}

/** @type {(state: State, help: Help) => void} A finished match has had its count, and keeps it. */
export function noteHelp(state, help) {
  if (isFinished(state.doc)) return;
  changeView(state, { helped: state.doc.helped ?? help });
  noteFurthest(state, spent());
}

/** @type {(state: State, isBranch: boolean) => void} Call it when the player has just made a move. */
export function noteMove(state, isBranch) {
  const { played, helped } = state.doc;
  if (!helped && (isBranch || furthest(state) >= played)) changeView(state, { helped: "again" });
  noteFurthest(state, state.doc.helped ? spent() : played);
}

/** @type {(state: State) => void} Call it when a match that was being played has moved on. */
export function recordIfOver(state) {
  const { outcome } = momentOf(state.doc);
  if (outcome === "playing") return;
  if (!state.doc.helped && furthest(state) > state.doc.played) changeView(state, { helped: "again" });
  const [{ level }, { matches }] = [state.doc, readProgress(state)];
  const { wins = 0, losses = 0 } = matches[level] ?? {};
  const result = { wins: wins + Number(outcome === "first_wins"), losses: losses + Number(outcome === "second_wins") };
  notePlay(state, whyUncounted(state) || outcome === "draw" ? {} : { matches: { ...matches, [level]: result } });
  noteFurthest(state, spent());
}
