// Baekjoon 11559: twelve grids to try, and what each wrong answer shows.
import { button, disclosure, errorLine, hint, textBox } from "../../common/controls.js";
import { copy, copyNews } from "../../common/copying.js";
import { focusSoon, isComposing } from "../../common/dom.js";
import { html, nothing } from "../../common/html.js";
import { words } from "../../common/language.js";
import { defineSlice } from "../../common/slice.js";
import { judge, typeAnswer } from "./answers.js";
import { paste, replaceAnswers } from "./problem.js";
import { describeCause } from "./suspect.js";

/** @import { View } from "../../common/html.js" */
/** @import { ProblemUi, Tab } from "../core/state.js" */
/** @typedef {ReturnType<typeof judge>} Judgment */

const SIGNS = { open: "", unreadable: "?", right: "✓", wrong: "✗" };
const COMMAND = "chainlab check puyo -- python3 main.py";
const PREVIEWED_GRID = 6;

/** Whether the user opened or closed each grid's explanation, by the grid's number. */
const opened = defineSlice(() => /** @type {Record<number, boolean | undefined>} */ ({}));

/** @param {KeyboardEvent} event */
function goOnAtEnter(event) {
  const { key, target, repeat } = event;
  if (key !== "Enter" || repeat || isComposing(event) || !(target instanceof HTMLInputElement)) return;
  const next = target.closest("li")?.nextElementSibling?.querySelector("input");
  next?.focus();
  next?.select();
}

function showExplanations() {
  document.querySelector(".check details")?.scrollIntoView({ block: "center" });
  focusSoon(".check summary", { preventScroll: true });
}

/** @param {string[]} rows */
const gridText = (rows) =>
  html`<code class="cells" translate="no">${rows.map(
    (row) =>
      html`${[...row].map((cell) => (cell === "." ? cell : html`<b .style="color: var(--${cell})">${cell}</b>`))}${"\n"}`,
  )}</code>`;

/** @type {(tab: Tab, mark: Judgment["marks"][number]) => View} */
function gridCard(tab, { grid, typed, status }) {
  const text = words.check.baekjoon;
  const { number } = grid;
  const hintId = `check-mark-${number}`;
  // A phone's keyboard may insert what was copied as if it were typed.
  const set = (/** @type {string} */ value) =>
    (!typed && paste(tab, { text: value })) || tab.update(typeAnswer, grid, value);
  const errorId = status === "unreadable" ? "check-unreadable" : undefined;
  const news = copyNews(tab.state, grid.text);
  return html`<li class=${status}>
    <p>
      <b>${number}</b>
      <span class="mark spread tight" ?hidden=${news}>
        <span aria-hidden="true">${SIGNS[status]}</span>
        <span class="roomy" id=${hintId}>${status === "right" || status === "wrong" ? text.marks[status] : ""}</span>
      </span>
      <span aria-live="polite">${news}</span>
    </p>
    ${button(gridText(grid.rows), () => copy(tab, grid.text), { title: text.copyGrid({ number }) })}
    ${textBox({ value: typed, set }, { label: text.answerTo({ number }), hintId, errorId })}
  </li>`;
}

/** @param {Judgment["cause"]} cause */
function causeView(cause) {
  const { heading, sentences } = describeCause(cause);
  if (sentences.length === 0) return hint(heading);
  return html`<div><p class="hint">${heading}</p><ul class="causes">${sentences.map((each) => html`<li>${each}</li>`)}</ul></div>`;
}

/** @param {Judgment["marks"][number]["grid"]} grid What a right program does, link by link. */
function rightSteps(grid) {
  const text = words.check.baekjoon;
  const steps = [grid.rows, ...grid.afterLinks].map(
    (rows, link) =>
      html`<figure><figcaption>${link ? text.afterLink({ link }) : text.start}</figcaption>${gridText(rows)}</figure>`,
  );
  return html`<p>${text.shouldHappen({ what: text.topics[grid.topic] })}</p><div class="row steps">${steps}</div>`;
}

/** @param {Judgment} judgment What an explanation looks like, until there is an answer to judge. */
function preview({ marks, answered }) {
  const { grid } = marks[PREVIEWED_GRID - 1];
  return answered > 0
    ? nothing
    : html`<div class="part stack"><h3>${words.check.baekjoon.preview(grid)}</h3>${rightSteps(grid)}</div>`;
}

/** @type {(tab: Tab, judgment: Judgment, wrong: Judgment["wrong"][number]) => View} */
function explanation({ state, update }, { wrong }, { grid, answer }) {
  const text = words.check.baekjoon;
  const { number, chains } = grid;
  const title = answer === undefined ? text.noAnswer({ number, chains }) : text.wrongAnswer({ number, chains, answer });
  const isOpen = opened.of(state)[number] ?? grid === wrong[0].grid;
  const set = (/** @type {boolean} */ value) => value !== isOpen && update(opened.set, { [number]: value });
  const content = html`${rightSteps(grid)}<p><a class="button" href=${grid.url}>${text.watch}</a></p>`;
  return disclosure(title, { value: isOpen, set }, content);
}

/** @param {Judgment} judgment */
function verdict({ marks, answered, wrong, cause }) {
  const text = words.check.baekjoon;
  if (answered === 0) return hint(text.noneYet);
  const right = answered === marks.length ? text.allRight : text.rightSoFar({ answered, grids: marks.length });
  if (wrong.length === 0) return html`<h2>${right}</h2>${hint(answered === marks.length && text.allRightMeans)}`;
  return html`<h2>${text.someWrong({ wrong: wrong.length, answered })}</h2>
    ${answered === marks.length ? causeView(cause) : hint(text.suspects.unfinished)}`;
}

/** @param {Tab} tab */
function commandHelp(tab) {
  const text = words.check.baekjoon;
  return html`<div class="part stack"><h3>${text.moreGrids}</h3><p>${text.deeper}</p>
    <div class="spread"><code translate="no">${COMMAND}</code>
      ${button(copyNews(tab.state, COMMAND) || text.copy, () => copy(tab, COMMAND))}</div>
    ${hint(text.install.parts({ command: html`<code translate="no">npm install --global .</code>` }))}</div>`;
}

/** @param {Tab} tab */
function view(tab) {
  const text = words.check.baekjoon;
  const judgment = judge(tab.state.doc.fields);
  const { marks, wrong } = judgment;
  const isAnyUnreadable = marks.some(({ status }) => status === "unreadable");

  function clear() {
    tab.update(replaceAnswers, []);
    focusSoon(".check .grids input");
  }

  return html`<div class="columns long-first">
    <div class="card stack">
      <p class="help">${text.help}</p>
      <ol class="grids" @keydown=${goOnAtEnter}>${marks.map((mark) => gridCard(tab, mark))}</ol>
      <div class="spread">
        ${isAnyUnreadable ? errorLine((words) => words.check.baekjoon.unreadable, "check-unreadable") : hint(text.moreHelp)}
        ${marks.some(({ typed }) => typed) ? button(words.check.clear, clear) : nothing}
      </div>
    </div>
    <div class="card stack">
      <div class="verdict">
        ${wrong.length > 0 ? button(text.seeWhy, showExplanations) : nothing}
        <div class="stack" role="status">${verdict(judgment)}</div>
      </div>
      ${wrong.map((each) => explanation(tab, judgment, each))}${preview(judgment)}${commandHelp(tab)}
    </div>
  </div>`;
}

/** @type {ProblemUi} */
export default { view };
