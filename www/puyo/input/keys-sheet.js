// Lists the task's keys. A steering key is a button, which lets the player choose another.
import { button, hint } from "../../common/controls.js";
import { html, nothing } from "../../common/html.js";
import { words } from "../../common/language.js";
import { actionsOf, rebinding, steeringKeys } from "./actions.js";
import { labelOf } from "./key-names.js";

/** @import { View } from "../../common/html.js" */

/** @param {string} key */
const keycap = (key) => html`<kbd>${labelOf(key)}</kbd>`;

/** @type {import("../core/task.js").ActionName[]} */
const IN_LEGEND = ["takeBack", "hint", "askCoach"];

/** @param {import("../core/state.js").State} state The keys that a game cannot do without. */
export function keyLegend(state) {
  const actions = actionsOf(state).filter(
    ({ name, keys, isSteering }) => keys[0] && (isSteering || IN_LEGEND.includes(name)),
  );
  const rows = actions.map(({ name, keys }) => html`<dt>${keycap(keys[0])}</dt><dd>${words.puyo.actions[name]}</dd>`);
  return actions.some(({ isSteering }) => isSteering)
    ? html`<div class="puyo-legend" aria-hidden="true"><dl class="puyo-keys card">${rows}</dl></div>`
    : nothing;
}

/** @type {(tab: import("../core/task.js").Tab, otherKeys?: Record<string, string>) => View} */
export function keysSheet({ state, update }, otherKeys = {}) {
  const [text, meanings] = [words.keys, words.puyo.actions];
  const [actions, waiting] = [actionsOf(state), rebinding.of(state).name];

  /** @param {(typeof actions)[number]} action */
  function keysOf({ name, keys: [first, ...others], isSteering }) {
    if (!isSteering) return [first, ...others].map(keycap);
    const isPressed = waiting === name;
    const label = text.change({ action: meanings[name], key: labelOf(first ?? "") });
    const choose = () => update(rebinding.set, { name: isPressed ? undefined : name });
    return [button(isPressed ? "…" : labelOf(first), choose, { label, isPressed }), others.map(keycap)];
  }

  const rows = [
    ...Object.entries(otherKeys).map(([keys, meaning]) => [keys.split(" ").map(keycap), meaning]),
    ...actions.flatMap((action) =>
      action.isSteering || action.keys.length > 0
        ? [[keysOf(action), action.name === waiting ? text.waiting : meanings[action.name]]]
        : [],
    ),
  ];
  const steers = actions.some(({ isSteering }) => isSteering);
  const isChanged = Object.keys(steeringKeys.of(state)).length > 0;
  return html`${hint(steers && text.help)}<p class="visually-hidden" role="status">${waiting ? text.waiting : nothing}</p>
    <dl class="puyo-keys">${rows.map(([keys, meaning]) => html`<dt>${keys}</dt><dd>${meaning}</dd>`)}</dl>
    ${steers ? [button(text.usual, () => update(steeringKeys.choose, {}), { isAvailable: isChanged }), hint(text.gamepad)] : nothing}`;
}
