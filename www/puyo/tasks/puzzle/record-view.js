// How far the player has come in the puzzles.
import { entriesOf } from "../../../common/controls.js";
import { inFull } from "../../../common/format.js";
import { words } from "../../../common/language.js";
import { facts } from "../../core/analysis.js";
import { readProgress } from "../../core/progress.js";
import { ladder, recordCard, recordTable } from "../../widgets/record.js";

/** @type {(state: import("../../core/state.js").State) => Pick<import("../../core/task.js").Panels, "overview" | "glance">} */
export function puzzleRecord(state) {
  const [text, { level, solved, missed, days }] = [words.puzzle.record, readProgress(state)];
  const { max } = facts().limits.level;
  const glance = ladder(text.level({ level, max }), max, (step) => step <= level);
  const counts = entriesOf({ solved, missed, days: days.length }).map(([name, count]) => [text[name], inFull(count)]);
  return { glance, overview: recordCard(state, words.puyo.progress.title, [glance, recordTable(counts)]) };
}
