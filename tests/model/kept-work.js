// Work to keep, and what was kept of it.
import { readUrl } from "../../www/puyo/exchange/url.js";
import { createProfile } from "./browser.js";
import { textOf, urlTo } from "./puyo.js";

export const KEY = "chainlab.puyo.draft.";
export const keptFields = ({ puyo }) => puyo.drafts.list().map(({ content }) => textOf(readUrl(content).rows));
export const firstRow = ({ puyo }) => ({ draft: puyo.drafts.list()[0] });

export async function tabWithWork(profile = createProfile()) {
  const tab = await profile.open(urlTo("BB...."));
  tab.puyo.drag([[6, 1]]);
  return tab;
}
