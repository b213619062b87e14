// The tab's side of keeping work. Each run is a document, which its link repeats, so the tab needs no drafts.
import { createKeeper } from "../../common/keeping/keeper.js";
import { rememberLast } from "../../common/remember.js";
import { checkRequest, EXAMPLE, shortestRequest } from "../model/settings.js";
import { openRun } from "../model/state.js";
import { linkProblem, readLink, writeRun, writeView } from "./link.js";

/** @import { Document, Snapshot } from "../../common/keeping/document.js" */
/** @import { Browser } from "../../common/keeping/keeper.js" */
/** @import { Result } from "../model/result.js" */
/** @import { State, Store } from "../model/state.js" */

/**
 * A long run would take minutes to repeat, and a stopped one cannot be, so a history entry keeps its results. Those of
 * another version are counted again from the link.
 * @typedef {{ version: number, isSeedFixed: boolean, result: Result | null, pinned: Result | null }} Memo
 */
const MEMO_VERSION = 1;

/**
 * @param {Store} store
 * @param {Browser} browser
 * @param {{ resume: () => unknown }} runner
 */
export function keepRuns(store, browser, runner) {
  const { state, update } = store;

  const snapshotOf = rememberLast(
    /** @type {(run: NonNullable<State["run"]>, view: string, result: Result | null, pinned: Result | null) => Snapshot} */
    ({ document, settings, isSeedFixed }, view, result, pinned) => ({
      document,
      content: writeRun(shortestRequest(settings)),
      view,
      memo: { version: MEMO_VERSION, isSeedFixed, result, pinned },
    }),
  );

  /**
   * @param {string} link
   * @param {Document} document
   * @param {Partial<Memo>} [memo]
   */
  function open(link, document, memo = {}) {
    const { request, pin, look } = readLink(link);
    const {
      isSeedFixed = request.options.seed !== undefined,
      result = null,
      pinned = null,
    } = memo.version === MEMO_VERSION ? memo : {};
    const settings = result?.settings ?? checkRequest(request);
    update(openRun, { document, settings, isSeedFixed }, { ...look, pin, result, pinned });
    runner.resume();
  }

  return createKeeper(store, browser, {
    name: "monopoly",
    snapshot() {
      const { run, result, pinned, isRunning } = state;
      const counted = !isRunning && result?.settings === run?.settings ? result : null;
      return run && snapshotOf(run, writeView(state), counted, pinned);
    },
    openLink: (link, document) => open(link, document),
    restore: ({ content, view, document, memo }) => open(content + view, document, Object(memo)),
    openDefault: (document) => open(writeRun(EXAMPLE), document, { version: MEMO_VERSION, isSeedFixed: false }),
    explain: linkProblem,
  });
}
