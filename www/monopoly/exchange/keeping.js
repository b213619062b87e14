// Keeps runs in the URL and the history. A URL can repeat any run, so this tab needs no drafts.
import { createKeeper } from "../../common/keeping/keeper.js";
import { rememberLast } from "../../common/remember.js";
import { checkRequest, EXAMPLE, shortestRequest } from "../core/settings.js";
import { openRun } from "../core/state.js";
import { readUrl, urlProblem, writeRun, writeView } from "./url.js";

/** @import { Document, Snapshot } from "../../common/keeping/document.js" */
/** @import { Run, State } from "../core/state.js" */

/** A history entry's memo holds results that would be slow to count again. A memo of another version is ignored. */
const MEMO_VERSION = 1;

/** @type {(state: State, url: string, document: Document, memo?: { version?: number, isSeedFixed?: boolean }) => void} */
function open(state, url, document, memo = {}) {
  const { request, look } = readUrl(url, state.kinds);
  const known = memo.version === MEMO_VERSION ? memo : {};
  openRun(state, checkRequest(request), known.isSeedFixed ?? request.options.seed !== undefined, document);
  look(state, known);
}

/**
 * @param {import("../../common/store.js").Store<State>} store
 * @param {import("../../common/keeping/keeper.js").Browser} browser
 */
export function keepRuns(store, browser) {
  const { state, update } = store;
  const memos = () => Object.assign({}, ...Object.values(state.kinds).map((kind) => kind.memo?.(state)));
  const snapshotOf = rememberLast(
    /** @type {(run: Run, view: string, ...remembered: unknown[]) => Snapshot} */
    ({ document, settings, isSeedFixed }, view) => ({
      document,
      content: writeRun(shortestRequest(settings)),
      view,
      memo: { version: MEMO_VERSION, isSeedFixed, ...memos() },
    }),
  );
  return createKeeper(store, browser, {
    name: "monopoly",
    snapshot: () => (state.hasOpened ? snapshotOf(state.run, writeView(state), ...Object.values(memos())) : undefined),
    openUrl: (url, document) => update(open, url, document),
    restore: ({ content, view, document, memo }) => update(open, content + view, document, Object(memo)),
    openDefault: (document) => update(open, writeRun(EXAMPLE), document, { version: MEMO_VERSION, isSeedFixed: false }),
    explain: urlProblem,
  });
}
