// The Progress sheet.
import { entriesOf, hint, numbersIn } from "../../common/controls.js";
import { inFull } from "../../common/format.js";
import { html, nothing } from "../../common/html.js";
import { words } from "../../common/language.js";
import { facts } from "../core/analysis.js";
import { openDailyGame } from "../core/daily.js";
import { openData } from "../core/doc.js";
import { isProgressStored, nextOpponent, readProgress } from "../core/progress.js";
import { NOTHING } from "../core/state.js";
import { backupControls } from "../exchange/backup-controls.js";
import { describeAim, describeBest } from "../wording/aim.js";
import { followUp } from "./figures.js";
import { trend } from "./trend.js";

/** @import { Tab } from "../core/task.js" */

/** @param {string[][]} rows */
const table = (rows) =>
  html`<dl class="puyo-progress">${rows.map(([name, value]) => html`<dt>${name}</dt><dd>${value}</dd>`)}</dl>`;

/** @param {[string, import("../core/progress.js").Best]} entry */
function bestRow([key, best]) {
  const [aim, form] = key.split(".");
  const { forms } = words.puyo;
  const name = form && (Object.entries(forms).find(([known]) => known === form)?.[1] ?? forms.painted);
  return [[describeAim(aim), name].filter(Boolean).join(words.page.betweenFacts), describeBest(aim, best)];
}

/** @param {Tab} tab */
function matchRecord(tab) {
  const [text, progress] = [words.match, readProgress(tab.state)];
  const rows = numbersIn(facts().limits.opponent).flatMap(([level]) =>
    progress.matches[level] ? [[text.level({ level }), text.record.result(progress.matches[level])]] : [],
  );
  const level = nextOpponent(progress);
  const play = followUp(tab, text.playLevel({ level }), (state) => {
    openData(state, { ...NOTHING, parameters: { task: "match", opponent: String(level) } });
    state.sheet = {};
  });
  return html`<h2>${text.record.title}</h2>${rows.length > 0 ? table(rows) : hint(text.record.none)}${play}`;
}

/** @param {Tab} tab */
function ownGames(tab) {
  const [text, { games, bests }] = [words.puyo.progress, readProgress(tab.state)];
  const rows = Object.entries(bests).map(bestRow);
  return html`<h2>${text.trend.title}</h2>${trend(games)}${followUp(tab, words.puyo.daily.game, openDailyGame)}
    ${rows.length > 0 ? html`<h2>${text.bests}</h2>${table(rows)}` : nothing}`;
}

/** @param {Tab} tab */
export function progressSheet(tab) {
  const { state } = tab;
  const text = words.puyo.progress;
  const { lessons, level, solved, missed, days } = readProgress(state);
  const counts = { lessons: lessons.length, level, solved, missed, days: days.length };
  return html`${table(entriesOf(counts).map(([name, count]) => [text.counts[name], inFull(count)]))}
    ${ownGames(tab)}${matchRecord(tab)}${hint(!isProgressStored(state) && text.notKept)}${backupControls(tab)}`;
}
