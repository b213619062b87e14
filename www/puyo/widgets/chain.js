// The controls that step through the chain on show, and its table with a row for each link.
import { button, icon, menu, pictureButton, slider } from "../../common/controls.js";
import { centerInList } from "../../common/dom.js";
import { inFull } from "../../common/format.js";
import { html, nothing, ref } from "../../common/html.js";
import { words } from "../../common/language.js";
import { frameOf, isMoving, lastFrame, seek, timelineOf } from "../core/playback.js";
import { actionButton } from "../input/action-button.js";
import { cellName } from "../wording/describe.js";
import { chip } from "./chips.js";

/** @import { Link, PageFrame } from "../../pkg/chainlab.js" */
/** @import { Tab } from "../core/task.js" */

const SPEEDS = [0.25, 0.5, 1, 2, 4];

/** @param {PageFrame} frame */
function describeFrame({ kind, link }) {
  const { start, firstFall, frames } = words.puyo.playback;
  if (kind === "start") return start;
  return link === 0 ? firstFall : frames[kind]({ link });
}

/**
 * @param {Tab} tab
 * @param {{ hasSteps?: boolean }} [options] In a game the arrows are the moves', so there it has none.
 */
export function transport(tab, { hasSteps } = {}) {
  const { state, update, set } = tab;
  const text = words.puyo.playback;
  const [{ frame }, max, place] = [state.playback, lastFrame(state), describeFrame(frameOf(state))];
  if (max === 0) return nothing;
  const [behind, ahead] = [{ isAvailable: frame > 0 }, { isAvailable: frame < max }];
  const speeds = SPEEDS.map((speed) => /** @type {[number, string]} */ ([speed, text.times({ speed })]));
  const action = isMoving(state) ? "pause" : "play";
  const toggle = actionButton(tab, "playChain", { picture: action, label: text[action], kind: "primary" });
  const steps = [
    pictureButton(icon("first"), text.rewind, () => update(seek, 0), behind),
    actionButton(tab, "stepBack", { picture: "back", ...behind }),
    toggle,
    actionButton(tab, "stepForward", { picture: "forward", ...ahead }),
  ];
  return html`<div class="puyo-transport stack tight card" role="group" aria-label=${text.label}>
    <div class="spread tight">
      ${hasSteps ? steps : toggle}
      ${slider({ value: frame, set: (to) => update(seek, to) }, { label: text.scrubber, max, valueText: place })}
    </div>
    <div class="spread tight">
      <span class="puyo-place">${place}</span>
      ${menu(speeds, { value: state.speed, set: (speed) => set({ speed }) }, { label: text.speed })}
      ${hasSteps ? actionButton(tab, "editFromHere", behind) : nothing}
    </div>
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
 * @param {{ columns?: (keyof typeof CELLS)[], fewest?: number }} [options] A chain of fewer links gets no table.
 */
export function linkTable({ state, update }, { columns = ["groups", "score", "sent"], fewest = 2 } = {}) {
  const text = words.puyo.links;
  const { links, frames } = timelineOf(state);
  if (links.length < fewest) return nothing;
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
