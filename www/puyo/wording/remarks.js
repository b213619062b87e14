// What there is to say of the field beyond its figures.
import { words } from "../../common/language.js";
import { readingsOf, timelineOf } from "../model/analysis.js";
import { letterAt } from "../model/rows.js";
import { cellName } from "./describe.js";

/** @import { PageTimeline } from "../../pkg/chainlab.js" */
/** @import { Origin, Work } from "../model/state.js" */

/** @param {Origin} origin */
function source(origin) {
  if ("isPlan" in origin) return words.puyo.remarks.plan;
  if ("example" in origin) return words.puyo.examples.notes[origin.example];
  return words.puyo.remarks.generated({ ...origin, seed: String(origin.seed) });
}

/** @param {Work} work */
function floating(work) {
  const { remarks } = words.puyo;
  if (readingsOf(work.rows)) return remarks.twoReadings;
  return timelineOf(work).frames[1]?.kind === "fall" && remarks.floating;
}

/** @param {PageTimeline} timeline */
function stalling({ frames: [{ rows, stalled }], chains }) {
  if (chains === 0 || stalled.length === 0) return undefined;
  const colors = [...new Set(stalled.map(([cell]) => cellName(letterAt(rows, cell))))];
  return words.puyo.remarks.stalled({ groups: stalled.length, colors });
}

/** @param {Work} work */
export function remarksOn(work) {
  const isEditing = work.mode === "edit";
  return [
    work.origin && source(work.origin),
    isEditing && floating(work),
    isEditing && !work.exercise && stalling(timelineOf(work)),
    isEditing && work.queue.length > 0 && words.puyo.remarks.queue({ steps: work.queue.length }),
  ].flatMap((remark) => remark || []);
}
