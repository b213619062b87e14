// The plain sentence that answers the question on screen.
import { percent } from "../../common/format.js";
import { words } from "../../common/language.js";
import { forecastsOf, rentOf, spreadOf, transitionsOf } from "../model/exact.js";
import { hasResult } from "../model/state.js";
import { cash, describeBuilding, describeWait, groupName } from "./rent.js";
import { fullName } from "./squares.js";

/** @import { Opened, Shown } from "../model/state.js" */

/** @param {Shown} state */
function landing(state) {
  const { ranking, summary, settings } = state.result;
  const [first, second, third] = ranking.slice(0, 3).map((square) =>
    words.monopoly.headline.place({
      name: fullName(state, square),
      share: percent(summary.probabilities[square], 2),
    }),
  );
  return words.monopoly.headline.answer[settings.options.unit]({ first, second, third });
}

/** @param {Opened} state */
function next(state) {
  const text = words.monopoly.next;
  const [one, other] = forecastsOf(state);
  const values = { name: fullName(state, one.square), turns: state.ahead, share: percent(one.anyMark, 1) };
  if (Object.keys(state.marks).length === 0) return other ? text.unmarkedFromJail : text.unmarked(values);
  return other ? text.fromJail({ ...values, waiting: percent(other.anyMark, 1) }) : text.from(values);
}

/** @param {Opened} state */
function rent(state) {
  const { run, opponents } = state;
  const { best, hotel } = rentOf(run.settings, opponents);
  const [{ group, houses, cost, payback }] = best;
  const text = words.monopoly.rent;
  const set = groupName(state, group);
  const values = { cost: cash(state, cost), wait: describeWait(payback), opponents };
  return text.answer({
    ...values,
    set: houses > 0 ? text.built({ set, buildings: describeBuilding(houses, hotel) }) : set,
  });
}

/** @param {Opened} state */
export function describeAnswer(state) {
  const { view, run, step } = state;
  const { chain, headline } = words.monopoly;
  if (view === "next") return next(state);
  if (view === "rent") return rent(state);
  if (view === "chain")
    return chain.answer({ turns: step, distance: percent(spreadOf(run.settings).distances[step], 1) });
  if (view === "matrix") return chain.matrixHelp({ states: transitionsOf(run.settings).states.length });
  return hasResult(state) ? landing(state) : state.isRunning ? headline.throwing : headline.empty;
}
