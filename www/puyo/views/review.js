// The coach's review of a game: the chain on offer move by move, and the moves that cost most.
import { button } from "../../common/controls.js";
import { html, svg } from "../../common/dom.js";
import { compact } from "../../common/format.js";
import { words } from "../../common/language.js";
import { reviewOf, tryBetter, worstMoves } from "../model/review.js";
import { follow } from "../model/variations.js";

/** @import { Review } from "../model/review.js" */

const PLOT = { width: 320, height: 72, headroom: 14 };
const LEAST_MOVES_PLOTTED = 16;

/**
 * A bar for each move, labelled where the offer is at its highest.
 * @param {Review} review
 * @param {number} played
 * @param {(played: number) => void} goTo
 */
function plot(review, played, goTo) {
  const offers = review.notes.map((note) => note?.offered ?? 0);
  const [most, step] = [Math.max(1, ...offers), PLOT.width / Math.max(offers.length, LEAST_MOVES_PLOTTED)];
  const marked = worstMoves(review).map(({ index }) => index);
  const bars = offers.map((links, index) => {
    const height = 2 + ((PLOT.height - PLOT.headroom - 2) * links) / most;
    const [x, y] = [(index + 0.5) * step, PLOT.height - height];
    const label = marked.includes(index) ? "?" : index === offers.indexOf(most) && String(most);
    return svg(
      "g",
      { onclick: () => goTo(index + 1), "data-mistake": marked.includes(index), "data-current": index + 1 === played },
      svg("title", {}, words.puyo.review.bar({ move: index + 1, links })),
      svg("rect", { x: x - 0.4 * step, y, width: 0.8 * step, height, rx: 1 }),
      label && svg("text", { x, y: y - 3 }, label),
    );
  });
  const attributes = { viewBox: `0 0 ${PLOT.width} ${PLOT.height}`, role: "img", "aria-label": words.puyo.review.plot };
  return svg("svg", { class: "puyo-plot", ...attributes }, ...bars);
}

/** @param {Review} review */
function describeReview(review) {
  const text = words.puyo.review;
  const judged = review.notes.filter(Boolean).length;
  if (review.status !== "complete") return text[review.status]({ judged, moves: review.notes.length });
  return worstMoves(review).length > 0 ? text.plot : text.flawless;
}

/**
 * @param {import("../model/state.js").Store} store
 * @param {ReturnType<typeof import("../jobs/coach.js").createReviewer>} reviewer
 * @param {import("../board/board.js").Board} board
 */
export function reviewView(store, reviewer, board) {
  const { state, update, watch } = store;
  const text = words.puyo.review;
  const start = button("", () => (state.review?.status === "running" ? reviewer.stop() : reviewer.start()));
  const status = html("p", { class: "hint", role: "status", "aria-label": text.title });
  const chart = html("div");
  const list = html("ul", { class: "puyo-list" });

  /** @param {number} played */
  const goTo = (played) => state.review && update(follow, state.review.line, played);

  /** @param {ReturnType<typeof worstMoves>[number]} mistake */
  function item(mistake) {
    const move = mistake.index + 1;
    return html(
      "li",
      { onclick: () => board.show() },
      button(text.cost({ move, points: compact(mistake.cost) }), () => goTo(move)),
      button(text.better, () => update(tryBetter, mistake), { "aria-label": text.betterAt({ move }) }),
    );
  }

  watch(
    ({ work, review }) => [reviewOf(work, review)],
    (review) => {
      start.textContent = review?.status === "running" ? words.page.stop : text.start;
      status.textContent = review ? describeReview(review) : "";
      list.replaceChildren(...(review ? worstMoves(review).map(item) : []));
      list.hidden = list.children.length === 0;
    },
  );
  watch(
    ({ work, review }) => [reviewOf(work, review), work.played],
    (review, played) => {
      chart.hidden = !review;
      if (review) chart.replaceChildren(plot(review, played, goTo));
    },
  );
  return html("div", { class: "stack" }, chart, html("div", { class: "puyo-advice" }, start, status), list);
}
