// A review: a few words on the whole, the reach move by move, and the moves worth a second look.
import { button, hint } from "../../../common/controls.js";
import { paragraph } from "../../../common/format.js";
import { html } from "../../../common/html.js";
import { words } from "../../../common/language.js";
import { playableLine } from "../../core/tree.js";
import { followUp } from "../../widgets/figures.js";
import { studyOf, visitMove } from "./retry.js";
import { isReviewing, meritsOf, mistakesOf, reviewOf } from "./review.js";
import { describeMistake, describeMove } from "./wording.js";

/** @import { View } from "../../../common/html.js" */
/** @import { Tab } from "./aim-view.js" */
/** @import { Review } from "./review.js" */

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
 * The bars for the list of moves, and the findings under it.
 * @param {Tab} tab
 */
export function reviewDetails({ state, update }) {
  const { doc } = state;
  const review = reviewOf(state);
  if (!review) return undefined;
  const [text, merits] = [words.practise.review, meritsOf(review)];
  /** @param {number} index */
  const visit = (index) => update(visitMove, review, index);
  /** @type {import("../../widgets/moves.js").Plot["bars"]} */
  const bars = review.notes.map((note) => ({
    note,
    links: Math.max(note.reach, note.chains),
    sign: note.mistake ? "mistake" : merits.includes(note) ? "merit" : undefined,
    said: text.bar({ links: note.reach }),
  }));
  const findings = [
    ...mistakesOf(review).map((note) => ({ ...note, kind: "failed", sign: "?", said: describeMistake(doc, note) })),
    ...merits.map((note) => ({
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
  return {
    plot: { bars, visit },
    findings: html`${hint(text.plot)}<div class="puyo-findings stack tight">${items}</div>`,
  };
}
