import { button, select } from "../../common/controls.js";
import { html } from "../../common/dom.js";
import { errorLine } from "../../common/error-line.js";
import { icon } from "../../common/icons.js";
import { words } from "../../common/language.js";
import { cardChoices } from "../model/exact.js";
import { namingOf } from "../model/state.js";
import { cardName } from "../wording/squares.js";

/** @import { Card } from "../../pkg/chainlab.js" */

/**
 * A deck's moving cards, to take out and add to.
 * @param {"chance" | "chest"} name
 * @param {import("../model/state.js").Store} store
 */
export function createDeckField(name, { state, watch }) {
  const text = words.monopoly.deck;
  const { label } = words.monopoly.settings[name];
  const { size, [name]: choices } = cardChoices();
  /** @type {Card[]} */
  let cards = [];
  const count = html("span", { class: "hint" });
  const list = html("div", { class: "row cards" });
  const control = select({}, { name, "aria-label": text.add });
  const empty = button(text.empty, () => change([]));
  const error = errorLine(control);
  const element = html(
    "div",
    { class: "field deck", role: "group", "aria-label": label },
    html("p", {}, html("b", {}, label), " ", count),
    list,
    html("div", { class: "row" }, control, empty),
    error.element,
  );
  control.addEventListener("change", (event) => {
    event.stopPropagation();
    change([...cards, choices[control.selectedIndex - 1]]);
  });

  /** @param {Card[]} changed */
  function change(changed) {
    cards = changed;
    draw();
    (control.disabled ? empty : control).focus();
    element.dispatchEvent(new Event("change", { bubbles: true }));
  }

  function draw() {
    const names = choices.map((card) => cardName(state, card));
    control.replaceChildren(...[text.add, ...names].map((name) => html("option", {}, name)));
    control.disabled = cards.length >= size;
    count.textContent = text.count({ count: cards.length, size });
    list.replaceChildren(
      ...cards.map((card, index) => {
        const title = cardName(state, card);
        const remove = button(title, () => change(cards.toSpliced(index, 1)), {
          "aria-label": text.remove({ card: title }),
        });
        remove.append(icon("close"));
        return remove;
      }),
    );
  }

  watch(() => [namingOf(state)], draw);
  return {
    element,
    control,
    error,
    read: () => cards,
    /** @param {unknown} value */
    write(value) {
      cards = /** @type {Card[]} */ (value);
      draw();
    },
  };
}
