// What there is to say of the field beyond its figures.
import { html } from "../../common/dom.js";
import { timelineOf } from "../model/analysis.js";
import { letterAt } from "../model/rows.js";
import { COLOR_NAMES, count, listed } from "./words.js";

/** @import { PageTimeline } from "../../pkg/chainlab.js" */

/** @param {PageTimeline} timeline */
function floating({ frames, chains, chains_as_given }) {
  if (frames[1]?.kind !== "fall") return undefined;
  if (chains === chains_as_given) return "Floating puyo fall first, as a step of their own.";
  return `Floating puyo fall first here, giving ${count(chains, "link")}. Read as given, the way Baekjoon solutions do, this field gives ${chains_as_given}.`;
}

/** @param {PageTimeline} timeline */
function stalling({ frames: [{ rows, stalled }], chains }) {
  if (chains === 0 || stalled.length === 0) return undefined;
  const colors = listed([...new Set(stalled.map(([cell]) => COLOR_NAMES[letterAt(rows, cell)]))]);
  return `The chain stops with ${count(stalled.length, "group")} of three, outlined in white: ${colors}.`;
}

/** @param {import("../model/store.js").Store} store */
export function remarksView({ watch }) {
  const element = html("div", { class: "puyo-remarks stack" });
  watch(
    ({ work, isStorageFailing }) => [work, isStorageFailing],
    (work, isStorageFailing) => {
      const isEditing = work.mode === "edit";
      const remarks = [
        work.note,
        isEditing && floating(timelineOf(work)),
        isEditing && stalling(timelineOf(work)),
        isEditing && work.queue.length > 0 && `A queue of ${count(work.queue.length, "step")} waits in Play.`,
        isStorageFailing && "This browser is not keeping your draft. To keep it, copy its link under Share.",
      ];
      element.replaceChildren(...remarks.flatMap((remark) => (remark ? html("p", {}, remark) : [])));
      element.hidden = !element.hasChildNodes();
    },
  );
  return element;
}
