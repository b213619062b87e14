// A review: the chain on offer move by move, and the moves that cost most.
import { button } from "../../../common/controls.js";
import { compact, paragraph } from "../../../common/format.js";
import { html, nothing, svg } from "../../../common/html.js";
import { words } from "../../../common/language.js";
import { goToMove } from "../../core/moves.js";
import { reviewOf, tryBetter, worstMoves } from "./review.js";

/** @import { Review } from "./review.js" */
/** @typedef {import("../../core/task.js").Tab<import("./work.js").Practice>} Tab */

const PLOT = { width: 320, height: 72, headroom: 14 };
const LEAST_MOVES_PLOTTED = 16;

/** @param {Review} review */
export function describeReview(review) {
  const text = words.puyo.review;
  const progress = { judged: review.notes.filter(Boolean).length, moves: review.notes.length };
  if (review.isRunning) return text.running(progress);
  const moves = worstMoves(review).map(({ index }) => String(index + 1));
  const isWhole = progress.judged === progress.moves;
  return paragraph(
    !isWhole && text.partly(progress),
    moves.length > 0 ? text.worst({ moves }) : isWhole && text.flawless,
  );
}

/**
 * A bar for each move that was judged, labelled where the offer is at its highest.
 * @type {(review: Review, played: number, goTo: (played: number) => void) => unknown}
 */
function plot(review, played, goTo) {
  const offers = review.notes.map((note) => note?.offered ?? 0);
  const [most, step] = [Math.max(1, ...offers), PLOT.width / Math.max(offers.length, LEAST_MOVES_PLOTTED)];
  const marked = worstMoves(review).map(({ index }) => index);
  const bars = offers.map((links, index) => {
    if (!review.notes[index]) return nothing;
    const height = 2 + ((PLOT.height - PLOT.headroom - 2) * links) / most;
    const [x, y] = [(index + 0.5) * step, PLOT.height - height];
    const label = marked.includes(index) ? "?" : index === offers.indexOf(most) ? most : "";
    return svg`<g @click=${() => goTo(index + 1)} ?data-mistake=${marked.includes(index)} ?data-current=${index + 1 === played}>
      <title>${words.puyo.review.bar({ move: index + 1, links })}</title>
      <rect x=${x - 0.4 * step} y=${y} width=${0.8 * step} height=${height} rx="1" />
      <text x=${x} y=${y - 3}>${label}</text>
    </g>`;
  });
  return html`<svg class="puyo-plot" viewBox="0 0 ${PLOT.width} ${PLOT.height}" role="img"
    aria-label=${words.puyo.review.plot}>${bars}</svg>`;
}

/** @param {Tab} tab */
export function reviewDetails({ state, update }) {
  const text = words.puyo.review;
  const review = reviewOf(state);
  if (!review) return nothing;
  /** @param {number} played */
  const goTo = (played) => update(goToMove, played);
  const items = worstMoves(review).map((mistake) => {
    const move = mistake.index + 1;
    return html`<li>
      ${button(text.cost({ move, points: compact(mistake.cost) }), () => goTo(move))}
      ${button(text.better, () => update(tryBetter, mistake), { label: text.betterAt({ move }) })}
    </li>`;
  });
  return html`${plot(review, state.work.played, goTo)}<p class="hint" aria-hidden="true">${text.plot}</p>
    <ul class="puyo-list stack tight" ?hidden=${items.length === 0}>${items}</ul>`;
}
