// The match move by move: a way to any moment, and once it is over, a plot of both sides.
import {
  ACCENT,
  chart,
  gridLine,
  INK,
  label,
  legend,
  line,
  lineKey,
  moved,
  SOFT_INK,
  scale,
} from "../../../common/chart.js";
import { hint, slider } from "../../../common/controls.js";
import { inFull } from "../../../common/format.js";
import { html, nothing } from "../../../common/html.js";
import { words } from "../../../common/language.js";
import { measured } from "../../../common/measured.js";
import { chooseTask } from "../../core/switching.js";
import { actionButton } from "../../input/action-button.js";
import { followUp } from "../../widgets/figures.js";
import { goToMove } from "./play.js";
import { noteHelp, whyUncounted } from "./record.js";
import { search, storyOf } from "./review.js";
import { describeBetter } from "./wording.js";

/** @import { Stock } from "../../../pkg/puyo.js" */
/** @import { Tab } from "./play.js" */

const PANEL = { title: 22, height: 56, left: 30, right: 8 };
const FOOT = 22;
/** The player's line, and the opponent's. */
const PAINTS = [
  { stroke: ACCENT, width: 2.5 },
  { stroke: "var(--bad)", width: 2, dashes: "5 3" },
];

/** @type {(course: Stock[][], figure: keyof Stock, x: (move: number) => number) => import("../../../common/html.js").View[]} */
function panel(course, figure, x) {
  const most = Math.max(1, ...course.flat().map((stock) => stock[figure]));
  // Nuisance runs to a thousand, and its first rows matter most.
  const stretch = figure === "nuisance" ? Math.sqrt : Number;
  const y = (/** @type {number} */ value) =>
    scale([0, stretch(most)], [PANEL.title + PANEL.height, PANEL.title])(stretch(value));
  return [
    label(words.match.plot[figure], [0, PANEL.title / 2 - 1], "start", { fill: INK, weight: 600 }),
    ...[0, most].flatMap((value) => [
      gridLine([x(0), y(value)], [x(course.length - 1), y(value)]),
      label(inFull(value), [PANEL.left - 4, y(value)], "end"),
    ]),
    ...PAINTS.map((paint, side) =>
      line(
        course.map((stocks, move) => [x(move), y(stocks[side][figure])]),
        paint.stroke,
        paint,
      ),
    ),
  ];
}

/** @type {(tab: Tab, course: Stock[][], width: number) => unknown} */
function plot({ state, update }, course, width) {
  const [text, last, { point }] = [words.match, Math.max(course.length - 1, 1), search.of(state)];
  const x = scale([0, last], [PANEL.left, width - PANEL.right]);
  const names = [text.you, text.level(state.doc)];
  const key = legend(
    PAINTS.map((paint, side) => [names[side], lineKey(paint.stroke, paint)]),
    width,
  );
  const step = PANEL.title + PANEL.height + 6;
  const bottom = key.height + 2 * step;
  /** @type {(move: number, stroke: string, dashes?: string) => import("../../../common/html.js").View} */
  const upright = (move, stroke, dashes) =>
    line(
      [
        [x(move), key.height + PANEL.title],
        [x(move), bottom],
      ],
      stroke,
      { dashes },
    );
  const turning = point && [
    upright(point.played, INK, "2 3"),
    label(
      text.plot.turn({ move: point.played + 1 }),
      [x(point.played), bottom + FOOT / 2],
      point.played > last / 2 ? "end" : "start",
    ),
  ];
  /** @param {MouseEvent & { currentTarget: Element }} event */
  const visit = ({ clientX, currentTarget }) =>
    update(
      goToMove,
      Math.round(scale([x(0), x(last)], [0, last])(clientX - currentTarget.getBoundingClientRect().left)),
    );
  return html`<div class="puyo-course" @click=${visit}>${chart(
    text.plot.label,
    width,
    bottom + FOOT,
    key.items,
    upright(state.doc.played, SOFT_INK),
    moved(`translate(0 ${key.height})`, ...panel(course, "reach", x)),
    moved(`translate(0 ${key.height + step})`, ...panel(course, "nuisance", x)),
    turning,
  )}</div>`;
}

/** @param {Tab} tab */
export function courseCard(tab) {
  const { state, update } = tab;
  const [{ played, own }, text, story] = [state.doc, words.match, storyOf(state.doc)];
  if (!own) return nothing;
  const valueText = text.afterMove({ played, moves: own.length });
  const move = { value: played, set: (/** @type {number} */ move) => update(goToMove, move) };
  const openIn = (/** @type {"editor" | "practise"} */ task) =>
    followUp(tab, text.openIn[task], () => {
      // The match must be saved with this note before it is left.
      update(noteHelp, "studied");
      chooseTask(state, task, true);
    });
  return html`<section class="puyo-match-moves card stack tight" aria-label=${words.puyo.moves.title}>
    <div class="row tight">
      ${actionButton(tab, "takeBack", { picture: "back", label: words.puyo.actions.previousMove })}
      ${slider(move, { label: words.puyo.moves.title, max: own.length, valueText })}
      ${actionButton(tab, "nextMove", { picture: "forward" })}<span>${valueText}</span>
    </div>
    ${story ? measured(tab, "match", (width) => plot(tab, story.course, width)) : nothing}
    ${hint(describeBetter(state))}
    <div class="row tight">${openIn("editor")}${openIn("practise")}</div>
    ${hint(!whyUncounted(state) && (story ? story.cause && text.counted : text.counts))}
  </section>`;
}
