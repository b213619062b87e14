// Keeps the work in the URL and the history. The URL holds all of it, so this tab needs no drafts.
import { CHECK_VERSION, urlToCheck } from "../../common/check-url.js";
import { createKeeper } from "../../common/keeping/keeper.js";
import { Refusal } from "../../common/refusal.js";
import { rememberEach } from "../../common/remember.js";
import { change, PROBLEMS } from "./state.js";

/** @import { Document } from "../../common/keeping/document.js" */
/** @import { Kind, State, Tab, Work } from "./state.js" */

const snapshotOf = rememberEach((/** @type {Work} */ { document, problem, fields }) => ({
  document,
  content: urlToCheck({ ...fields, problem }),
  view: "",
}));

/**
 * Refuses a malformed URL. Its values are not checked here: they go into the boxes as if they had been typed.
 * @type {(url: string, problems: Kind[]) => Omit<Work, "document">}
 */
function readUrl(url, problems) {
  // Some mail programs percent-encode the separators.
  const query = url.includes("&") ? url : url.replace(/%3D|%26/gi, decodeURIComponent);
  const entries = [...new URLSearchParams(query.slice(1))];
  const { check: version, problem: name, ...fields } = Object.fromEntries(entries);
  if (Number(version) > CHECK_VERSION) throw new Refusal((words) => words.check.url.newer);
  const problem = PROBLEMS.find((known) => known === name);
  const names = Object.keys(fields);
  const isWhole =
    entries.length === names.length + 2 && names.every((name) => problems.some(({ fields }) => fields.includes(name)));
  if (version !== String(CHECK_VERSION) || !problem || !isWhole) throw new Refusal((words) => words.check.url.damaged);
  return { problem, fields };
}

/** @type {(tab: Tab, browser: import("../../common/keeping/keeper.js").Browser) => import("../../common/keeping/keeper.js").Keeper} */
export function keepWork(tab, browser) {
  /** @type {(url: string, document: Document) => void} */
  const openUrl = (url, document) => tab.update(change, { ...readUrl(url, Object.values(tab.state.kinds)), document });
  return createKeeper(tab, browser, {
    name: "check",
    snapshot: () => tab.state.work && snapshotOf(tab.state.work),
    openUrl,
    restore: ({ content, document }) => openUrl(content, document),
    openDefault: (document) => tab.update(change, { document }),
  });
}

/**
 * The URL of the problem on screen. It leaves out what was typed for the other one, which the user cannot see.
 * @type {(work: Work, shown: Kind) => string}
 */
export function urlToShare({ problem, fields }, shown) {
  const own = Object.entries(fields).filter(([name]) => shown.fields.includes(name));
  return urlToCheck({ ...Object.fromEntries(own), problem });
}
