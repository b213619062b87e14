import { paragraph, percent, roughly } from "../../../common/format.js";
import { nothing } from "../../../common/html.js";
import { words } from "../../../common/language.js";
import { isQuick } from "../../core/settings.js";
import { describeDecks, fullName } from "../../core/wording.js";
import { countMissing } from "./counting.js";
import { fileName, resultJson, resultRows } from "./files.js";
import { comparison, counting, hasResult, landingOf, missing } from "./question.js";
import { progress, startRun } from "./runner.js";
import { tableCaption, tableChart } from "./table.js";
import { chartsOf, landingView } from "./view.js";
import { describeResult } from "./wording.js";

/** @import { Sized } from "../../core/state.js" */

/** @type {import("../../core/question.js").QuestionUi} */
export default {
  jobs: [countMissing],
  runner: { start: ({ update }) => update(startRun), progress },
  isChanging: (state) => counting.of(state).isRunning,

  answer(state) {
    const { headline } = words.monopoly;
    const { result, isRunning } = landingOf(state);
    if (!result) return isRunning ? headline.throwing : headline.empty;
    const [first, second, third] = result.ranking.map((square) =>
      headline.place({ name: fullName(state, square), share: percent(result.summary.probabilities[square], 2) }),
    );
    return headline.answer[result.settings.options.unit]({ first, second, third });
  },

  notice(state) {
    if (counting.of(state).isRunning) return undefined;
    const { longRun, longPin } = words.monopoly.url;
    const { run, pin } = missing(state);
    /** @type {(settings: typeof run, sentence: typeof longRun) => string | false} */
    const ifLong = (settings, sentence) =>
      settings !== null && !isQuick(settings) && sentence({ turns: roughly(settings.games * settings.turns) });
    return paragraph(ifLong(run, longRun), ifLong(pin, longPin));
  },

  view(tab) {
    const state = landingOf(tab.state);
    return hasResult(state) ? landingView(tab, state) : nothing;
  },

  downloads(tab) {
    const state = landingOf(tab.state);
    if (!hasResult(state)) return undefined;
    const { pin } = words.monopoly;
    const pinned = comparison(state);
    const charts = chartsOf(state) ?? [tableCaption(state), tableChart];
    return {
      caption: describeResult(state.result),
      picture: () => [
        ...describeDecks(state, state.result.settings),
        ...(pinned ? [pin.captioned({ what: describeResult(pinned) }), ...describeDecks(state, pinned.settings)] : []),
        ...charts.map((piece) =>
          typeof piece === "string" ? piece : (/** @type {Sized} */ paper) => piece({ ...state, ...paper }),
        ),
      ],
      fileName: fileName(state.result),
      rows: () => resultRows(state),
      json: () => resultJson(state),
      hasDice: true,
      isPartial: [state.result, state.pinned].some((each) => each && !each.isComplete),
    };
  },
};
