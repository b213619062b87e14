// The line being followed, move by move, with its variations.
import { button, icon, pictureButton } from "../../common/controls.js";
import { centerInList } from "../../common/dom.js";
import { guard, html, nothing, ref } from "../../common/html.js";
import { words } from "../../common/language.js";
import {
  chooseVariation,
  deleteVariation,
  goToMove,
  hasNextMove,
  isReplaying,
  toggleReplay,
  variationsOf,
  wasPlayedFirst,
} from "../core/moves.js";
import { editFromHere } from "../core/switching.js";
import { playableLine } from "../core/tree.js";
import { actionButton } from "../input/action-button.js";
import { describeStep } from "../wording/describe.js";
import { stepChip } from "./chips.js";
import { thenFocus } from "./figures.js";

/** @import { View } from "../../common/html.js" */
/** @typedef {import("../core/task.js").Tab<import("../core/game.js").Game>} Tab */

/**
 * What a review adds to the list. A move that it has judged has a bar, and perhaps a sign above that.
 * @typedef {object} Plot
 * @property {{ note: object, links: number, sign?: "mistake" | "merit", said: string }[]} bars Each lasts as long as its `note`.
 * @property {(index: number) => void} visit
 */

const SIGNS = { mistake: "?", merit: "✓" };

/** @type {(tab: Tab, plot?: Plot) => View} */
function moveButtons({ state: { doc }, update }, plot) {
  const text = words.puyo.moves;
  const line = playableLine(doc.root);
  const most = Math.max(1, ...(plot?.bars.map(({ links }) => links) ?? []));
  return line.slice(1).map(({ step, standing }, index) => {
    const [move, forks, { chains }] = [index + 1, line[index].children.length > 1, standing];
    const [isCurrent, isInView, bar] = [move === doc.played, move === Math.max(doc.played, 1), plot?.bars[index]];
    // A line may have 1,000 moves, and a key changes only two of their buttons.
    return guard([standing, forks, isCurrent, isInView, words, bar?.note, bar?.sign, most], () => {
      const facts = [text.numbered({ move, step: describeStep(step) }), chains > 0 && text.fired({ chains })];
      const label = [...facts, bar?.said, forks && text.forks].filter(Boolean).join(words.page.betweenFacts);
      const drawn =
        bar &&
        html`<b>${bar.sign && SIGNS[bar.sign]}</b><i .style=${`--share: ${bar.links / most}`}>${bar.links || nothing}</i>`;
      return html`<button type="button" tabindex="-1" title=${label} aria-label=${label} aria-current=${isCurrent}
        ?data-fired=${chains > 0} ?data-forks=${forks} data-sign=${bar?.sign ?? nothing}
        @click=${() => (bar ? plot?.visit(index) : update(goToMove, move))}
        ${ref(isInView ? centerInList : undefined)}>${drawn}${move}</button>`;
    });
  });
}

/** @param {Tab} tab */
function variations(tab) {
  const text = words.puyo.moves;
  const { doc } = tab.state;
  const choices = variationsOf(doc);
  if (choices.length < 2) return nothing;
  const followed = playableLine(doc.root)[doc.played];
  return html`<div class="row" role="group" aria-label=${text.variations}>
    <span class="hint">${text.variations}</span>
    ${choices.map((node) =>
      button(
        [stepChip(node.step), wasPlayedFirst(doc, node.letter) ? html` <span>${text.first}</span>` : nothing],
        () => tab.update(chooseVariation, node.letter),
        { isPressed: node === followed },
      ),
    )}
    ${pictureButton(icon("bin"), text.remove, thenFocus(tab, deleteVariation))}
  </div>`;
}

/** @type {(tab: Tab, review?: { plot: Plot, findings: View }) => View} */
export function movesCard(tab, review) {
  const text = words.puyo.moves;
  const { update } = tab;
  const { root, queue, played, deal } = tab.state.doc;
  if (playableLine(root).length === 1) return nothing;
  return html`<section class="card stack" aria-label=${text.title}>
    <div class="spread tight">
      <h2 class="puyo-move-number">${(deal ? text.move : text.moveOf)({ played, steps: queue.length })}</h2>
      ${actionButton(tab, "nextMove", { picture: "forward", isAvailable: hasNextMove(tab.state.doc) })}
      ${button(isReplaying(tab.state) ? words.page.stop : text.replay, () => update(toggleReplay), { kind: "puyo-replay" })}
      ${pictureButton(icon("pencil"), words.puyo.actions.editFromHere, thenFocus(tab, editFromHere))}
    </div>
    <div class="puyo-moves" data-follows ?data-plotted=${Boolean(review)}>${moveButtons(tab, review?.plot)}</div>
    ${variations(tab)}${review?.findings}
  </section>`;
}
