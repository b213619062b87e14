// Telling others how the day's puzzle or game went.
import { copy } from "../../common/copying.js";
import { pageUrl } from "../../common/export.js";
import { words } from "../../common/language.js";
import { writeShared } from "./url.js";

/** @type {(tab: import("../core/task.js").Tab, result: string, data: import("../core/task.js").UrlData) => Promise<void>} */
export async function copyResult(tab, result, data) {
  const text = `${result}\n${pageUrl(writeShared(data, "chainlab"))}`;
  const isCopied = await copy(tab, text);
  const wording = isCopied ? () => words.puyo.daily.copied : () => words.puyo.daily.notCopied({ text });
  tab.set({ message: { wording, isError: !isCopied } });
}
