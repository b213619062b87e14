// The solver's buttons and findings.
import { button, hint, icon } from "../../../common/controls.js";
import { html, nothing } from "../../../common/html.js";
import { words } from "../../../common/language.js";
import { whenSeen } from "../../../common/when-seen.js";
import { nextStep } from "../../core/game.js";
import { replay } from "../../core/moves.js";
import { stepChip, stepPicture } from "../../widgets/chips.js";
import { describeStep } from "../../wording/describe.js";
import { askForHint, hinting, runningSearch, solving, toggleSolving } from "./solver.js";

/** @import { Step } from "../../../pkg/puyo.js" */
/** @import { State, Tab } from "./solver.js" */

const MAX_STEPS_SHOWN = 24;

/**
 * The first steps of a queue or a solution, and how many more there are.
 * @type {(steps: Step[], draw: (step: Step, index: number) => unknown) => unknown}
 */
function firstSteps(steps, draw) {
  const more = steps.length - MAX_STEPS_SHOWN;
  return [steps.slice(0, MAX_STEPS_SHOWN).map(draw), hint(more > 0 && words.puzzle.more({ more }))];
}

/** @param {State} state */
export function describeSolutions(state) {
  const { searching, unique, none, found } = words.puzzle;
  const { status, solutions } = solving.of(state);
  const count = solutions.length;
  if (!status || status === "running") return status && searching;
  if (status === "enough" || status === "stopped") return found[status]({ count });
  return count > 1 ? found.complete({ count }) : count ? unique : none;
}

/** @param {State} state */
export function describeHint(state) {
  const { hinted, searching, hintStopped, takeBack, none } = words.puzzle;
  const { status, solutions } = hinting.of(state);
  if (status === "enough") return hinted({ step: describeStep(solutions[0][state.doc.played]) });
  return status && { running: searching, stopped: hintStopped, takeBack, complete: none }[status];
}

/** @param {Tab} tab */
function findings(tab) {
  const { state } = tab;
  const text = words.puzzle;
  const [running, solved] = [runningSearch(state)?.of(state), solving.of(state)];
  const isUntried = nextStep(state.doc) && !solved.status && !hinting.of(state).status;
  const effort = running?.length
    ? text.trying({ count: running.nodes, length: running.length })
    : isUntried && text.help;
  const items = solved.solutions.map((steps) => {
    const chips = html`<span>${whenSeen(() => firstSteps(steps, stepChip))}</span>`;
    return html`<li>${button([html`<span class="visually-hidden">${text.play}</span>`, chips, icon("play")], () => tab.update(replay, steps))}</li>`;
  });
  return html`<p role="status" aria-label=${words.puyo.actions.hint}>${describeHint(state)}</p>
    <p role="status" aria-label=${text.search}>${describeSolutions(state)}</p>
    ${running ? html`<progress aria-label=${text.progress} value=${running.progress}></progress>` : nothing}
    <ol class="puyo-list stack tight puyo-scroller" aria-label=${text.solutions} ?hidden=${items.length === 0}>${items}</ol>
    ${hint(effort)}`;
}

/** @param {Tab} tab */
export function solverHelper(tab) {
  const { state, update } = tab;
  const text = words.puzzle;
  const ask = [
    button(words.puyo.actions.hint, () => update(askForHint), { isAvailable: Boolean(nextStep(state.doc)) }),
    button(runningSearch(state) ? words.page.stop : text.solve, () => update(toggleSolving)),
  ];
  return { title: text.title, ask, answer: findings(tab) };
}

/** @param {State} state */
export function stepsToCome({ doc: { queue, played } }) {
  // Played steps stay in the list, faded, so that the card keeps its height.
  const from = played - (played % MAX_STEPS_SHOWN);
  const pictures = firstSteps(
    queue.slice(from),
    (step, at) => html`<div ?data-played=${from + at < played}>${stepPicture(String(from + at + 1), step)}</div>`,
  );
  return html`<div class="puyo-steps row card" role="group" aria-label=${words.puzzle.toCome} ?hidden=${queue.length === 0}>${pictures}</div>`;
}
