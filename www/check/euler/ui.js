// Project Euler 84: a box for a program's output, and the diagnosis beside it.
import { button, errorLine, hint, labelled, textArea, textBox } from "../../common/controls.js";
import { focusSoon } from "../../common/dom.js";
import { html, nothing } from "../../common/html.js";
import { words } from "../../common/language.js";
import { measured } from "../../common/measured.js";
import { startOver, type } from "../core/state.js";
import { differenceChart } from "./chart.js";
import { diagnosing, EXAMPLE, outcome, showsExample } from "./diagnosing.js";
import { refusesLength, typedOf } from "./problem.js";
import { describeReport } from "./wording.js";

/** @import { View } from "../../common/html.js" */
/** @import { ProblemUi, Tab } from "../core/state.js" */
/** @import { Outcome } from "./diagnosing.js" */
/** @import { Typed } from "./problem.js" */

/** @type {(tab: Tab, report: NonNullable<Outcome["report"]>, isExample: boolean) => View} */
function result(tab, report, isExample) {
  const { headline, causes, remark } = describeReport(report, report.faces);
  const { other_faces: faces } = report;
  const useFaces = () => tab.update(type, { faces: String(faces) });
  return html`<div class="stack" role="status">
      <h2 class="answer">${isExample ? words.check.euler.exampleExplained : headline}</h2>
      ${faces ? html`<p>${button(words.check.euler.useFaces({ faces }), useFaces, { kind: "primary" })}</p>` : nothing}
      ${causes.length > 0 ? html`<ul class="causes">${causes.map((cause) => html`<li>${cause}</li>`)}</ul>` : nothing}
    </div>
    ${measured(tab, "difference", (width) => differenceChart(report, width, isExample))}
    ${hint(remark)}`;
}

/** @param {Tab} tab */
function view(tab) {
  const { state, update } = tab;
  const text = words.check.euler;
  const typed = typedOf(state);
  const { report, refusal, typed: judged } = outcome.of(state);

  /** @param {keyof Typed} box */
  const binding = (box) => ({
    value: typed[box],
    set: (/** @type {string} */ value) =>
      refusesLength(tab, value) || update(type, { faces: typed.faces, [box]: value }),
  });
  /** @param {keyof Typed} box */
  const errorId = (box) => (refusal?.box === box ? "check-refusal" : undefined);
  /** @type {(box: keyof Typed, placeholder?: string) => View} */
  const numberBox = (box, placeholder) =>
    textBox(binding(box), { isNumeric: true, errorId: errorId(box), placeholder });

  function clear() {
    update(startOver, { counts: undefined, faces: typed.faces, visits: undefined });
    focusSoon(".check textarea");
  }

  const placeholder = `${text.placeholder}\n${EXAMPLE.counts}`;
  const box = textArea(binding("counts"), { rows: 12, placeholder, errorId: errorId("counts") });
  return html`<div class="columns narrow-first">
    <div class="card stack">
      <p class="help">${text.help}</p>
      ${labelled(text.output, box)}
      <div class="row settings">
        ${labelled(text.faces, numberBox("faces"))}
        ${report?.is_shares || "visits" in state.doc.fields ? labelled(text.visits, numberBox("visits", text.usualVisits)) : nothing}
        ${typed.counts ? button(words.check.clear, clear) : nothing}
      </div>
      ${errorLine(refusal?.wording, "check-refusal")}
    </div>
    <div class="card stack" aria-busy=${judged !== typed}>${report && judged ? result(tab, report, showsExample(judged)) : hint(judged ? text.waiting : text.working)}</div>
  </div>`;
}

/** @type {ProblemUi} */
export default { view, jobs: [diagnosing] };
