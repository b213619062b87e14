// Where a game's pairs come from.
import { button, entriesOf, errorLine, form, hint, labelled, menu, textBox, tick } from "../../../common/controls.js";
import { html, nothing } from "../../../common/html.js";
import { words } from "../../../common/language.js";
import { Refusal } from "../../../common/refusal.js";
import { bind, catchRefusal } from "../../../common/slice.js";
import { readSeed } from "../../../common/typed-number.js";
import { facts } from "../../core/analysis.js";
import { randomPattern, randomSeed } from "../../core/deal.js";
import { changeView } from "../../core/doc.js";
import { linkNumbers } from "../../core/scene.js";
import { colorsField, preferenceTick, queueBox, seedField } from "../../widgets/form-controls.js";
import { isReachShown, showReach } from "./aids.js";
import { UNREVIEWED } from "./aim.js";
import { alwaysAdvise } from "./coach.js";
import { dealing, newGame, patternsFor } from "./games.js";

/** @import { Deal } from "../../core/deal.js" */
/** @import { State } from "./games.js" */
/** @import { Tab } from "./aim-view.js" */

const MAX_LISTED = 8;

/** @type {(tab: Tab, deal: Deal) => void} */
function play({ update, board }, deal) {
  update(newGame, deal);
  board.focus();
}

/** @param {Tab} tab */
function findPattern(tab) {
  const { wanted } = dealing.of(tab.state);
  dealing.set(tab.state, { candidates: [] });
  if (!wanted.trim()) return play(tab, randomPattern(tab.state.doc.opening));
  const candidates = patternsFor(wanted);
  if (candidates.length === 0) throw new Refusal((words) => words.puyo.pairs.noPattern);
  if (candidates.length === 1) play(tab, { pattern: candidates[0] });
  else tab.update(dealing.set, { candidates });
}

/** @param {Tab} tab */
function dealUniform(tab) {
  const { colors, seed, showsSeed } = dealing.of(tab.state);
  play(tab, { colors, seed: readSeed(seed) ?? randomSeed() });
  tab.update(dealing.set, { seed, showsSeed });
}

/** @param {Tab} tab */
function patternForm(tab) {
  const { state, update } = tab;
  const text = words.puyo.pairs;
  const { candidates, error } = dealing.of(state);
  const wanted = textBox(bind(tab, dealing, "wanted"), {
    placeholder: text.example,
    errorId: error && "puyo-pattern-error",
  });
  /** @type {[string | undefined, string][]} */
  const openings = facts().openings.map((shape) => [shape, shape]);
  /** @param {string} [opening] */
  const drill = (opening) => update(changeView, { opening });
  const listed = candidates.length > MAX_LISTED ? [] : candidates;
  return form(
    () => catchRefusal(tab, dealing, () => findPattern(tab)),
    html`${labelled(text.opening, menu([[undefined, text.anyOpening], ...openings], { value: state.doc.opening, set: drill }))}
      <div class="puyo-fields">${labelled(text.wanted, wanted)}<button>${text.deal}</button></div>
      ${errorLine(error, "puyo-pattern-error")}
      <div class="row" ?hidden=${candidates.length === 0}>
        <p class="hint" role="status">${text.several({ count: candidates.length })}</p>
        ${listed.map((pattern) => button(pattern, () => play(tab, { pattern })))}
      </div>`,
  );
}

/** @type {Record<"pattern" | "uniform" | "typed", (tab: Tab) => unknown>} */
const SOURCES = {
  pattern: patternForm,
  uniform: (tab) =>
    form(
      () => catchRefusal(tab, dealing, () => dealUniform(tab)),
      html`<div class="puyo-fields">${colorsField(tab, dealing)}<button>${words.puyo.pairs.deal}</button></div>
        ${seedField(tab, dealing)}`,
    ),
  typed: (tab) => queueBox(tab, { deal: undefined, opening: undefined, daily: undefined, ...UNREVIEWED }),
};

/** @param {Deal} deal */
function describeDeal(deal) {
  const text = words.puyo.pairs;
  return "seed" in deal
    ? text.dealing({ ...deal, seed: String(deal.seed) })
    : text.dealingPattern({ pattern: String(deal.pattern) });
}

/** @type {(state: State, isShown: boolean) => void} */
function turnReach(state, isShown) {
  showReach.choose(state, isShown);
  if (state.doc.hidesReach) changeView(state, { hidesReach: false });
}

/** @param {Tab} tab */
export function gameSheet(tab) {
  const { state, update } = tab;
  const { pairs: text, aids } = words.puyo;
  return html`${labelled(text.source, menu(entriesOf(text.sources), bind(tab, dealing, "source")))}
    ${SOURCES[dealing.of(state).source](tab)}${state.doc.deal ? hint(describeDeal(state.doc.deal)) : nothing}
    <div class="row">
      ${tick(aids.reach, { value: isReachShown(state), set: (isShown) => update(turnReach, isShown) })}
      ${preferenceTick(tab, aids.numbers, linkNumbers)}${preferenceTick(tab, words.practise.always, alwaysAdvise)}
    </div>`;
}
