// The bar that plays the chain on screen, and the table with a row for each of its links.
import { button, menu, menuBehind, slider } from "../../common/controls.js";
import { centerInList } from "../../common/dom.js";
import { inFull } from "../../common/format.js";
import { html, nothing, ref } from "../../common/html.js";
import { words } from "../../common/language.js";
import { frameOf, isMoving, lastFrame, seek, timelineOf } from "../core/playback.js";
import { actionButton } from "../input/action-button.js";
import { cellName } from "../wording/describe.js";
import { chip } from "./chips.js";

/** @import { Link, Frame } from "../../pkg/puyo.js" */
/** @import { ActionName, Tab } from "../core/task.js" */

const SPEEDS = [0.25, 0.5, 1, 2, 4];
const EXPLAINING = /** @type {const} */ (["power", "bonus"]);

/** @param {Frame} frame */
function describeFrame({ kind, link }) {
  const { start, firstFall, frames } = words.puyo.playback;
  if (kind === "start") return start;
  return link === 0 ? firstFall : frames[kind]({ link });
}

/**
 * @param {Tab} tab
 * @param {{ hasSteps?: boolean }} [options] A game has no step buttons, which would be taken for those of its moves.
 */
export function playbackBar(tab, { hasSteps } = {}) {
  const { state, update, set } = tab;
  const text = words.puyo.playback;
  const [{ frame }, max, valueText] = [state.playback, lastFrame(state), describeFrame(frameOf(state))];
  if (max === 0) return nothing;
  const speeds = SPEEDS.map((speed) => /** @type {[number, string]} */ ([speed, text.times({ speed })]));
  const action = isMoving(state) ? "pause" : "play";
  /** @type {(name: ActionName, picture: "back" | "forward" | "pencil", isAvailable: boolean) => unknown} */
  const stepButton = (name, picture, isAvailable) =>
    hasSteps ? actionButton(tab, name, { picture, isAvailable }) : nothing;
  return html`<div class="spread tight card" role="group" aria-label=${text.label}>
    ${actionButton(tab, "playChain", { picture: action, label: text[action], kind: "primary" })}
    ${stepButton("stepBack", "back", frame > 0)}${stepButton("stepForward", "forward", frame < max)}
    ${slider({ value: frame, set: (to) => update(seek, to) }, { label: text.scrubber, max, valueText })}
    ${menuBehind(text.times({ speed: state.speed }), menu(speeds, { value: state.speed, set: (speed) => set({ speed }) }, { label: text.speed }))}
    ${stepButton("editFromHere", "pencil", frame > 0)}
  </div>`;
}

/** @satisfies {Record<string, (link: Link) => unknown>} */
const CELLS = {
  groups: ({ groups }) =>
    groups.map(({ color, size }) => chip(color, words.puyo.links.group({ size, color: cellName(color) }), size)),
  power: (link) => link.chain_power,
  bonus: (link) => `${link.color_bonus} + ${link.group_bonus}`,
  score: (link) => inFull(link.score),
  sent: (link) => inFull(link.nuisance),
};

/**
 * @param {Tab} tab
 * @param {{ explainsScore?: boolean }} [options]
 */
export function linkTable({ state, update }, { explainsScore } = {}) {
  const text = words.puyo.links;
  const { links, frames } = timelineOf(state);
  // Power and Bonus explain a score. Groups of four, one at a time, need no explaining.
  const hasBonus = explainsScore && links.some((link) => link.color_bonus + link.group_bonus > 0);
  if (links.length < 2 && !hasBonus) return nothing;
  const columns = /** @type {const} */ (["groups", ...(hasBonus ? EXPLAINING : []), "score", "sent"]);
  const headings = /** @type {const} */ (["link", ...columns]).map(
    (name) => html`<th scope="col" title=${text.hints[name]}>${text.headings[name]}</th>`,
  );
  const rows = links.map((figures, index) => {
    const link = index + 1;
    const isCurrent = link === frameOf(state).link;
    const firstFrame = frames.findIndex((frame) => frame.link === link);
    const show = () => update(seek, firstFrame);
    return html`<tr aria-current=${isCurrent} @click=${show} ${ref(isCurrent ? centerInList : undefined)}>
      <th scope="row">${button(link, show, { label: text.show({ link }) })}</th>
      ${columns.map((name) => html`<td>${CELLS[name](figures)}</td>`)}
    </tr>`;
  });
  return html`<div class="puyo-links card"><div class="puyo-scroller" data-follows>
    <table aria-label=${text.label}><thead><tr>${headings}</tr></thead><tbody>${rows}</tbody></table>
  </div></div>`;
}
