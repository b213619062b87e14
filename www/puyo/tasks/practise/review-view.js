// A review: a few words on the whole, the reach move by move, and the moves worth a second look.
import { button } from "../../../common/controls.js";
import { paragraph } from "../../../common/format.js";
import { html, nothing, svg } from "../../../common/html.js";
import { words } from "../../../common/language.js";
import { playableLine } from "../../core/tree.js";
import { followUp } from "../../widgets/figures.js";
import { studyOf, visitMove } from "./retry.js";
import { isReviewing, meritsOf, mistakesOf, reviewOf } from "./review.js";
import { describeMistake, describeMove } from "./wording.js";

/** @import { View } from "../../../common/html.js" */
/** @import { Tab } from "./aim-view.js" */
/** @import { Review } from "./review.js" */

const PLOT = { width: 320, height: 72, headroom: 14 };
const LEAST_MOVES_PLOTTED = 16;

/** @type {(state: Tab["state"], review: Review) => string} */
function describeReview(state, review) {
  const text = words.practise.review;
  const progress = { judged: review.notes.length, moves: playableLine(state.doc.root).length - 1 };
  if (isReviewing(state)) return text.running(progress);
  const mistakes = mistakesOf(review).length;
  const helping = review.notes.filter(({ reason, reach, had, meets_aim, mistake }) => {
    const builds = reason === "builds_form" || reason === "completes_form";
    return !mistake && reason && (builds || meets_aim || reach > had);
  });
  return paragraph(
    progress.judged < progress.moves && text.partly(progress),
    helping.length > 0 && text.helped({ count: helping.length }),
    mistakes > 0 ? text.mistakes({ mistakes }) : progress.judged > 0 && text.flawless,
  );
}

/** @type {(tab: Tab) => { said?: string, buttons?: View }} */
export function reviewSummary(tab) {
  const { state } = tab;
  const [text, review, study] = [words.practise.review, reviewOf(state), studyOf(state)];
  // Earlier in the line, the player may be making a fresh attempt.
  if (!review || state.doc.played < review.path.length)
    return { buttons: study && followUp(tab, text.back, () => visitMove(state, study.review, study.note.index)) };
  const [first] = mistakesOf(review);
  const buttons = first && followUp(tab, text.goThrough, () => visitMove(state, review, first.index));
  return { said: describeReview(state, review), buttons };
}

/**
 * A bar for each move that was judged, labelled where the chain is at its longest.
 * @type {(review: Review, played: number, visit: (index: number) => void) => View}
 */
function plot({ notes, path }, played, visit) {
  const text = words.practise.review;
  const heights = notes.map(({ reach, chains }) => Math.max(reach, chains));
  const [most, step] = [Math.max(1, ...heights), PLOT.width / Math.max(path.length, LEAST_MOVES_PLOTTED)];
  const bars = notes.map(({ mistake, index }) => {
    const height = 2 + ((PLOT.height - PLOT.headroom - 2) * heights[index]) / most;
    const [x, y] = [(index + 0.5) * step, PLOT.height - height];
    const label = mistake ? "?" : index === heights.indexOf(most) ? most : "";
    return svg`<g @click=${() => visit(index)} ?data-mistake=${Boolean(mistake)} ?data-current=${index + 1 === played}>
      <title>${text.bar({ move: index + 1, links: heights[index] })}</title>
      <rect x=${x - 0.4 * step} y=${y} width=${0.8 * step} height=${height} rx="1" />
      <text x=${x} y=${y - 3}>${label}</text>
    </g>`;
  });
  return html`<svg class="puyo-plot" viewBox="0 0 ${PLOT.width} ${PLOT.height}" role="img" aria-label=${text.plot}>${bars}</svg>
    <p class="hint" aria-hidden="true">${text.plot}</p>`;
}

/** @param {Tab} tab */
export function reviewDetails({ state, update }) {
  const { doc } = state;
  const review = reviewOf(state);
  if (!review) return nothing;
  /** @param {number} index */
  const visit = (index) => update(visitMove, review, index);
  const findings = [
    ...mistakesOf(review).map((note) => ({ ...note, kind: "failed", sign: "?", said: describeMistake(doc, note) })),
    ...meritsOf(review).map((note) => ({
      ...note,
      kind: "bettered",
      sign: "✓",
      said: describeMove(doc, note, note.had),
    })),
  ].sort((one, other) => one.index - other.index);
  const items = findings.map(({ index, kind, sign, said }) => {
    const content = html`<b class=${kind}>${sign} ${words.practise.retry.move({ move: index + 1 })}</b> ${said}`;
    return button(content, () => visit(index), { kind: "puyo-reason", isPressed: doc.played === index + 1 });
  });
  return html`${plot(review, doc.played, visit)}<div class="puyo-findings stack tight">${items}</div>`;
}
