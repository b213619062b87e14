// One mistake of a review, at each stage of putting it right.
import { button } from "../../../common/controls.js";
import { html } from "../../../common/html.js";
import { words } from "../../../common/language.js";
import { followUp, thenFocus } from "../../widgets/figures.js";
import { describeStep } from "../../wording/describe.js";
import { tryMove } from "./coach.js";
import { endRetry, nextMistake, tryAgain } from "./retry.js";
import { describeMistake, describeRetry } from "./wording.js";

/** @import { View } from "../../../common/html.js" */
/** @import { Tab } from "./aim-view.js" */
/** @import { Retry } from "./retry.js" */

/** @type {(tab: Tab, retry: Retry) => View} */
function betterMove({ state: { doc }, update }, retry) {
  const { better } = retry.mistake;
  const look = { kind: "puyo-reason", title: words.practise.tryIt({ place: describeStep(better) }), isPressed: true };
  return button(describeRetry(doc, retry), () => update(tryMove, better), look);
}

/** @type {(tab: Tab, retry: Retry) => { said: View, buttons: View }} */
export function retryView(tab, retry) {
  const { doc } = tab.state;
  const { status, isRevealed, isLast, index, attempt } = retry;
  const text = words.practise.retry;
  const again = followUp(tab, text.again, (state) => tryAgain(state));
  const reveal = followUp(tab, text.reveal, (state) => tryAgain(state, true));
  const next = followUp(tab, isLast ? text.done : text.next, nextMistake);
  const playOn = button(text.playOn, thenFocus(tab, endRetry), { kind: "primary" });
  const [move, tried] = [text.move({ move: index + 1 }), attempt && describeRetry(doc, retry, attempt)];
  const [head, sentence, ...choices] = {
    seen: [move, describeMistake(doc, retry), again, next],
    trying: isRevealed ? [move, text.better, next] : [move, text.yourTurn, reveal, next],
    bettered: [text.bettered, tried, playOn, isLast ? [] : next],
    failed: [text.failed, tried, again, reveal],
  }[status];
  return {
    said: html`<b class=${status}>${head}</b> ${sentence}`,
    buttons: [
      status === "trying" && isRevealed ? betterMove(tab, retry) : [],
      html`<div class="row tight filled">${choices}</div>`,
    ],
  };
}
