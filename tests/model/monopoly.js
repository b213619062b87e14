// The Monopoly tab, worked as a user would work it.
import "./dom.js";
import { type, written } from "../../www/monopoly/core/form.js";
import { completeOptions } from "../../www/monopoly/core/settings.js";
import { writeCsv } from "../../www/monopoly/exchange/files.js";
import { counting, landingOf } from "../../www/monopoly/questions/landing/question.js";
import { startRun } from "../../www/monopoly/questions/landing/runner.js";
import { QUESTIONS } from "../../www/monopoly/questions/list.js";
import { createTab } from "../../www/monopoly/tab.js";
import { createPool, loadAll, noBrowser, until } from "./support.js";
import { textOfView } from "./views.js";

export const BARE_RING = { jail_ends_turn: true, chance: [], chest: [], go_to_jail: false, three_doubles: false };

const LOADED = await loadAll(QUESTIONS);
const readCsvLine = (line) => JSON.parse(`[${line.replace(/(?<=,)(?=,)/g, "null")}]`);

/** A tab that keeps nothing, opened on a URL's fields. */
export function monopolyTab(fields = "faces=6&games=1&turns=1&seed=1", cores = 2) {
  const tab = startMonopoly({ ...noBrowser(), pool: createPool(cores) });
  tab.openUrl(`#monopoly=1&${fields}`);
  return tab;
}

export function startMonopoly(context) {
  const tab = createTab(context);
  const { state, update } = tab;
  Object.assign(state.loaded, LOADED);
  const downloads = () => state.loaded[state.question].downloads(tab);
  const csv = () => writeCsv(downloads().rows());
  const counted = () => until(() => !counting.of(state).isRunning);
  return {
    ...tab,
    downloads,
    counted,
    landing: () => landingOf(state),
    answer: () => state.loaded[state.question].answer(state),
    markup: () => textOfView(tab.view()),
    pictureText: () =>
      downloads()
        .picture()
        .filter((piece) => typeof piece === "string"),
    csv,
    cells: () => csv().trimEnd().split("\r\n").map(readCsvLine),
    json: () => JSON.parse(JSON.stringify(downloads().json())),
    stop: () => update(counting.set, { isRunning: false }),

    /** Fills in the whole form, and presses Run. */
    start({ options, ...size }) {
      update(type, written({ ...size, ...completeOptions(options), seed: options.seed }));
      update(startRun);
    },

    run(request) {
      this.start(request);
      return counted();
    },
  };
}
