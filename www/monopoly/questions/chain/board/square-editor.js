// The panel that gives one square of a ring a jump or a deck.
import {
  button,
  entriesOf,
  icon,
  labelled,
  menu,
  numbersIn,
  pictureButton,
  segmented,
} from "../../../../common/controls.js";
import { focusSoon } from "../../../../common/dom.js";
import { html } from "../../../../common/html.js";
import { words } from "../../../../common/language.js";
import { bind, defineSlice } from "../../../../common/slice.js";
import { limits } from "../question.js";
import { boardOf, changeSquare, editing, ifOnBoard, isJump } from "./board.js";
import { squareChoices } from "./wording.js";

/** @import { View } from "../../../../common/html.js" */
/** @import { RingDeck } from "../../../../pkg/monopoly.js" */
/** @import { Tab } from "../../../core/question.js" */
/** @import { State } from "../../../core/state.js" */

const NEW_DECK_SIZE = 4;

/** Where the next card that is added will lead. */
const adding = defineSlice(() => ({ to: 0 }));

/** @type {(state: State, square: number) => void} */
export function editSquare(state, square) {
  editing.set(state, { square });
  focusSoon(".square-editor [aria-pressed=true]");
}

/** @type {(state: State, square: number) => [number, string][]} */
const otherSquares = (state, square) => squareChoices(state).filter(([other]) => other !== square);

/** @type {(tab: Tab, deck: RingDeck) => View} */
function jumpFields({ state, update }, { square, to }) {
  const set = (/** @type {number} */ target) => update(changeSquare, square, { size: 1, to: [target] });
  return labelled(words.markov.editor.jumpTo, menu(otherSquares(state, square), { value: to[0], set }));
}

/** @type {(tab: Tab, deck: RingDeck) => View} */
function deckFields(tab, { square, size, to }) {
  const [text, { state, update }] = [words.markov.editor, tab];
  const change = (/** @type {Partial<RingDeck>} */ changes) => update(changeSquare, square, { size, to, ...changes });
  const sizes = numbersIn({ min: Math.max(2, to.length), max: limits().cards.max });
  const [targets, chosen] = [otherSquares(state, square), bind(tab, adding, "to")];
  const [value] = targets.find(([target]) => target === chosen.value) ?? targets[0];

  /** @param {number} index */
  function remove(index) {
    change({ to: to.toSpliced(index, 1) });
    // The card's button is gone, so the focus needs another place.
    focusSoon(".square-editor label + button", { preventScroll: true });
  }

  const removers = to.map((target, index) =>
    button([text.card({ to: target }), icon("close")], () => remove(index), {
      label: text.remove({ to: target }),
      isOnce: true,
    }),
  );
  return html`<div class="row at-foot">
      ${labelled(text.size, menu(sizes, { value: size, set: (size) => change({ size }) }))}
      ${labelled(text.cardTo, menu(targets, { ...chosen, value }))}
      ${button(words.monopoly.deck.add, () => change({ to: [...to, value] }), { isAvailable: to.length < size })}
    </div>
    <p class="hint">${words.monopoly.deck.count({ count: to.length, size })}</p>
    <div class="row cards tight">${removers}</div>`;
}

/** @param {Tab} tab */
export function squareEditor(tab) {
  const [text, { state, update }] = [words.markov.editor, tab];
  const square = ifOnBoard(state, editing.of(state).square);
  if (square === undefined) return html`<p class="hint for-screen">${text.prompt}</p>`;
  const deck = boardOf(state).ring?.decks.find((deck) => deck.square === square);
  const kind = deck ? (isJump(deck) ? "jump" : "deck") : "plain";
  const to = [deck?.to[0] ?? otherSquares(state, square)[0][0]];
  const cards = { plain: undefined, jump: { size: 1, to }, deck: { size: NEW_DECK_SIZE, to } };
  /** @param {keyof typeof cards} chosen */
  const set = (chosen) => chosen !== kind && update(changeSquare, square, cards[chosen]);

  function close() {
    update(editing.reset);
    focusSoon(`#monopoly [data-square="${square}"]`);
  }

  return html`<div class="square-editor stack for-screen" role="group" aria-label=${text.title({ square })}
    @keydown=${(/** @type {KeyboardEvent} */ { key }) => key === "Escape" && close()}>
    <div class="spread">
      ${menu(
        squareChoices(state).map(([square]) => [square, text.title({ square })]),
        bind(tab, editing, "square"),
        { label: text.which },
      )}
      ${pictureButton(icon("close"), text.close, close)}
    </div>
    <div>${segmented(text.kind, entriesOf(text.kinds), { value: kind, set })}</div>
    ${deck && (isJump(deck) ? html`<div class="row at-foot">${jumpFields(tab, deck)}</div>` : deckFields(tab, deck))}
  </div>`;
}
