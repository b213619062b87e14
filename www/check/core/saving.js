// Remembers each problem's last edit, from any browser tab, for the next visit.
import { readPreference, savePreference } from "../../common/preferences.js";
import { unlessRefused } from "../../common/refusal.js";
import { askToKeepStorage } from "../../common/storage.js";
import { fieldsFor, readUrl, writeUrl } from "./url.js";

/** @import { Doc } from "./state.js" */

const NAME = "check.last";

export const lastEdit = () => unlessRefused(() => readUrl(String(readPreference(NAME))));

/** @type {(problem: Doc["problem"]) => Doc["fields"]} What was last typed for the problem that is not this one. */
export const besides = (problem) => fieldsFor(problem === "euler" ? "baekjoon" : "euler", lastEdit()?.fields);

/** @param {Doc} doc */
export function remember({ problem, fields }) {
  savePreference(NAME, writeUrl({ problem, fields: { ...besides(problem), ...fieldsFor(problem, fields) } }));
  askToKeepStorage();
}
