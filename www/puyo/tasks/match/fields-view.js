// What waits above each field, and the opponent's field with its pairs.
import { prefersLessMotion } from "../../../common/dom.js";
import { inFull } from "../../../common/format.js";
import { html, nothing, ref } from "../../../common/html.js";
import { words } from "../../../common/language.js";
import { rememberEach } from "../../../common/remember.js";
import { GLOW } from "../../board/motion.js";
import { createPainter } from "../../board/painter.js";
import { countPuyo, HEIGHT, WIDTH } from "../../core/rows.js";
import { showCount } from "../../reward/count.js";
import { swatch } from "../../widgets/chips.js";
import { waitingTray } from "../../widgets/tray.js";
import { describeStep } from "../../wording/describe.js";
import { markings } from "../../wording/field.js";
import { describeVolley } from "../../wording/match.js";
import { film, hasClock, isFieldReady, sceneOfSide, shownMoment, tickMilliseconds } from "./film.js";
import { isFinished } from "./line.js";
import { LONGEST_HOLD } from "./task.js";

/** @import { SideShown } from "../../../pkg/puyo.js" */
/** @import { Tab } from "./play.js" */

const CELL_PIXELS = 72;

let nextFrame = 0;
const painterOf = rememberEach((/** @type {HTMLCanvasElement} */ canvas) =>
  createPainter(canvas, { ...markings(), hiddenRow: "" }),
);

/** @type {(tab: Tab, canvas: HTMLCanvasElement) => void} Only the player's own links sound. */
function countLinks({ state, board }, { parentElement }) {
  // A link bursts in the tick before the engine counts it.
  const [own, theirs] = shownMoment(state).sides.map(({ fired, popped }) => ({ link: fired.chains + 1, popped }));
  if (own.popped.length > 0) board.reward(own);
  if (theirs.popped.length > 0 && parentElement) showCount(parentElement, theirs);
}

/** @type {(tab: Tab, canvas: HTMLCanvasElement) => void} Draws both fields, on every frame for as long as a tick is under way. */
function animate(tab, canvas) {
  const { state } = tab;
  cancelAnimationFrame(nextFrame);
  if (state.doc.task !== "match") return;
  const { frame, progress: before } = film.of(state);
  if (frame) {
    const progress = prefersLessMotion() ? 1 : (performance.now() - frame.since) / tickMilliseconds(state);
    film.set(state, { progress });
    if (before < GLOW && progress >= GLOW) countLinks(tab, canvas);
    tab.board.paint();
    nextFrame = requestAnimationFrame(() => animate(tab, canvas));
  }
  painterOf(canvas)(sceneOfSide(state, 1));
}

/** @type {(side: SideShown, name: string) => unknown} */
const banner = (side, name) =>
  html`<div class="puyo-banner" role="group" aria-label=${name}>
    ${side.waiting > 0 ? waitingTray(side) : html`<b class="puyo-name">${name}</b>`}
    ${side.has_bonus ? html`<b class="puyo-bonus" role="img" aria-label=${words.match.bonus} title=${words.match.bonus}>★</b>` : nothing}
    <span class="puyo-points" role="img" aria-label=${words.puyo.aims.score(side)}>${inFull(side.score)}</span>
  </div>`;

/** @type {(side: SideShown) => unknown} What the latest pair has fired. It lies over the top of the field. */
const volley = ({ fired }) =>
  fired.chains > 0
    ? html`<p class="puyo-volley">${describeVolley(fired).map((fact) => html`<span>${fact} </span>`)}</p>`
    : nothing;

/** @param {import("../../../pkg/puyo.js").Step} step */
const pairPicture = (step) =>
  html`<span class="row" role="img" aria-label=${describeStep(step)}>${"pair" in step ? swatch(step.pair[1] + step.pair[0]) : nothing}</span>`;

/** @param {Tab} tab */
export function fields(tab) {
  const { doc } = tab.state;
  const [text, { sides, is_own_turn }] = [words.match, shownMoment(tab.state)];
  const [own, theirs] = sides;
  const label = text.theirField({ puyo: countPuyo(theirs.rows), nuisance: theirs.rows.join("").split("O").length - 1 });
  const timeLeft = LONGEST_HOLD - (is_own_turn ? doc.held : 0);
  const timer = html`<progress aria-label=${text.timeLeft} max=${LONGEST_HOLD} value=${timeLeft}></progress>`;
  return html`<div class="puyo-own">
      ${banner(own, text.you)}${isFieldReady(tab.state) ? nothing : volley(own)}${hasClock(doc) && !isFinished(doc) ? timer : nothing}
    </div>
    <div class="puyo-rival">
      ${banner(theirs, text.level(doc))}${volley(theirs)}
      <div class="puyo-their-well"><canvas role="img" aria-label=${label} width=${WIDTH * CELL_PIXELS} height=${HEIGHT * CELL_PIXELS}
        ${ref((canvas) => canvas && animate(tab, /** @type {HTMLCanvasElement} */ (canvas)))}></canvas></div>
      <div class="puyo-their-pairs">${theirs.pairs.map(pairPicture)}</div>
    </div>`;
}
