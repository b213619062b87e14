// Saves runs in the history, and opens them. A URL can repeat any run, so this tab needs no drafts.
import { rememberLast } from "../../common/remember.js";
import { newId } from "../../common/storage.js";
import { checkRequest, EXAMPLE } from "../core/settings.js";
import { openRun } from "../core/state.js";
import { readUrl, urlProblem, writeRun, writeUrl } from "./url.js";

/** @import { Entry, History } from "../../common/history.js" */
/** @import { Run, State } from "../core/state.js" */

/** @type {(state: State, entry: Entry) => void} */
function open(state, { id, url, extra = {} }) {
  const { request, applyParams } = readUrl(url, state.questions);
  openRun(state, checkRequest(request), Boolean(extra.isSeedFixed ?? request.options.seed !== undefined), id);
  applyParams(state, extra);
}

/**
 * @param {import("../../common/store.js").Store<State>} store
 * @param {History} history
 * @returns {Omit<import("../../common/router.js").Routes, "set">}
 */
export function saveRuns({ state, update, subscribe }, history) {
  const extras = () => Object.assign({}, ...Object.values(state.questions).map(({ extra }) => extra?.(state)));
  const entryOf = rememberLast(
    /** @type {(run: Run, url: string, ...remembered: unknown[]) => Entry} */
    ({ id, isSeedFixed }, url) => ({ id, url, page: state.question, extra: { isSeedFixed, ...extras() } }),
  );
  subscribe(() => history.save(entryOf(state.run, writeUrl(state), ...Object.values(extras()))));
  return {
    openUrl: (url) => update(open, { id: newId(), url }),
    restore: (entry, page = "") =>
      update(() => {
        // Going back to another question leaves the run counting.
        if (entry.id !== state.run.id) open(state, entry);
        if (page in state.questions) Object.assign(state, { question: page, inspected: null, message: undefined });
      }),
    openDefault: () => update(open, { id: newId(), url: writeRun(EXAMPLE), extra: { isSeedFixed: false } }),
    explain: urlProblem,
  };
}
