// The lesson that builds the game a rule at a time.
import { entriesOf, segmented } from "../../../common/controls.js";
import { words } from "../../../common/language.js";
import { changeRules } from "../../core/form.js";
import { hasRules, presetRules } from "../../core/presets.js";

/** @import { PresetName } from "../../core/presets.js" */
/** @import { State } from "../../core/state.js" */

/**
 * Gives only the rules that the lesson is about, so that the others stay as the user set them.
 * @param {State} state
 * @param {PresetName} rung
 */
export function rulesOnRung({ run }, rung) {
  const { chance, chest, go_to_jail, three_doubles } = presetRules(rung, run.settings.options.edition);
  return { chance, chest, go_to_jail, three_doubles };
}

/** @param {import("../../core/question.js").Tab} tab */
export function ladder({ state, update }) {
  const { lesson, ladder: names } = words.monopoly.chain;
  const rungs = entriesOf(names);
  return segmented(lesson, rungs, {
    value: rungs.find(([rung]) => hasRules(state.run.settings.options, rulesOnRung(state, rung)))?.[0],
    set: (rung) => update(changeRules, rulesOnRung(state, rung)),
  });
}
