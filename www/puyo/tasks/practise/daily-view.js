// The daily game, in which everyone is dealt the same pairs.
import { button } from "../../../common/controls.js";
import { dateOnly, paragraph } from "../../../common/format.js";
import { html, nothing } from "../../../common/html.js";
import { words } from "../../../common/language.js";
import { dateOf, openDailyGame } from "../../core/daily.js";
import { longestWith } from "../../core/own-games.js";
import { today } from "../../core/progress.js";
import { NOTHING } from "../../core/state.js";
import { copyResult } from "../../exchange/result.js";
import { followUp } from "../../widgets/figures.js";
import { writeDeal } from "./task.js";

/** @import { Tab } from "./aim-view.js" */

/**
 * Before the first move of dealt pairs: whose game this is, or a way to today's.
 * @param {Tab} tab
 */
export function dailyOffer(tab) {
  const { daily, deal, root } = tab.state.doc;
  if (!deal || root.size > 0) return nothing;
  const said = daily ? html`<p>${words.practise.daily.of({ date: dateOnly(daily) })}</p>` : nothing;
  return [said, daily === dateOf(today()) ? nothing : followUp(tab, words.puyo.daily.game, openDailyGame)];
}

/** @param {Tab} tab */
export function dailyCard(tab) {
  const { daily, deal, root } = tab.state.doc;
  const [text, chains] = [words.practise.daily, deal ? longestWith(tab.state, deal) : 0];
  if (!daily || (root.size === 0 && chains === 0)) return nothing;
  const data = { ...NOTHING, view: { task: "practise", ...writeDeal(deal), daily } };
  const share = () => copyResult(tab, text.result({ date: daily, chains }), data);
  return html`<div class="card spread">
    <p>${paragraph(text.of({ date: dateOnly(daily) }), chains > 0 && text.longest({ chains }))}</p>
    ${chains > 0 ? button(words.puyo.daily.share, share) : nothing}
  </div>`;
}
