// The menus that choose a board, and a ring's size and dice.
import { entriesOf, labelled, menu, numbersIn } from "../../../../common/controls.js";
import { html } from "../../../../common/html.js";
import { words } from "../../../../common/language.js";
import { limits, params } from "../question.js";
import { BOARDS, nameOf } from "../rings.js";
import { boardOf, changeRing, chooseBoard } from "./board.js";

/** @import { State } from "../../../core/state.js" */

/**
 * Where the ring on screen comes from, or what it is for.
 * @param {State} state
 */
export function creditOf(state) {
  const name = nameOf(params.of(state).board);
  return name && name !== "real" ? words.markov.credits[name] : undefined;
}

/** @type {NonNullable<import("../../../core/question.js").QuestionUi["boardForm"]>} */
export function boardForm({ state, update }) {
  const [text, { ring }] = [words.markov, boardOf(state)];
  /** @param {keyof typeof BOARDS} name */
  const set = (name) => update(chooseBoard, BOARDS[name]);
  const boards = menu(entriesOf(text.boards), { value: nameOf(params.of(state).board), set }, { prompt: text.ownRing });
  const sizes = /** @type {const} */ (["squares", "dice", "faces"]).map((name) => {
    const binding = {
      value: ring?.[name],
      set: (/** @type {number} */ value) => update(changeRing, { [name]: value }),
    };
    return html`<div class="field">${labelled(text.ring.sizes[name], menu(numbersIn(limits()[name]), binding))}</div>`;
  });
  return {
    picker: labelled(text.board, boards),
    own: ring && [
      sizes,
      html`<p class="hint credit ${creditOf(state) ? "" : "for-screen"}">${creditOf(state) ?? text.undo}</p>`,
    ],
  };
}
