// Learn: one position of a lesson, played as a game.
import { firstPairs } from "../../core/deal.js";
import { GAME_TASK, readGame, writeGame } from "../../core/game.js";
import { readProgress } from "../../core/progress.js";
import { formatQueue } from "../../core/queue-text.js";
import { onFloor } from "../../core/rows.js";
import { CLOCKWISE, unplaced } from "../../core/tree.js";
import { LESSONS } from "./lessons.js";

/** @import { Step } from "../../../pkg/puyo.js" */
/** @import { Task, UrlData } from "../../core/task.js" */
/** @import { LessonName, Stage } from "./lessons.js" */
/** @typedef {{ lesson: LessonName, stage: number }} StageId The stage counts from 0. */
/** @typedef {import("../../core/game.js").Game & StageId & { task: "learn" }} Lesson */

/** Enough pairs to build a chain several times over. */
const PAIRS_DEALT = 60;

export const LESSON_NAMES = /** @type {LessonName[]} */ (Object.keys(LESSONS));

/** @param {StageId} id */
export const stageAt = ({ lesson, stage }) => LESSONS[lesson][stage];

/** @type {(stage: Stage) => Step[]} */
export const solutionOf = ({ moves }) =>
  (moves?.split(" ") ?? []).map(([axis, child, column, way]) => ({
    pair: axis + child,
    column: Number(column),
    child: CLOCKWISE.find((direction) => direction.startsWith(way)),
  }));

/** @type {(stage: Stage) => import("../../../pkg/puyo.js").Goal | undefined} */
function goalOf({ links, colors, digs }) {
  if (colors) return { kind: "colors_at_once", n: colors, at_least: true };
  return links ? { kind: "chain", n: links, at_least: true } : digs ? { clear: "nuisance" } : undefined;
}

/** @type {(id: StageId) => UrlData} */
export function stageData(id) {
  const stage = stageAt(id);
  const { field, pattern } = stage;
  return {
    rows: onFloor(field?.split(" ") ?? []),
    queue: pattern ? firstPairs({ pattern }, PAIRS_DEALT) : solutionOf(stage).map(unplaced),
    goal: goalOf(stage),
    parameters: { task: "learn", lesson: writeStage(id) },
  };
}

/** @param {StageId} id */
const writeStage = ({ lesson, stage }) => `${lesson}.${stage + 1}`;

/**
 * The lesson that a URL names. If that lesson now has another position, the URL opens as an ordinary puzzle or game.
 * @type {(data: UrlData) => StageId | undefined}
 */
function stageIn(data) {
  const [name, number] = data.parameters.lesson?.split(".") ?? [];
  const lesson = LESSON_NAMES.find((known) => known === name);
  const id = lesson && { lesson, stage: Number(number) - 1 };
  if (!id || !stageAt(id)) return undefined;
  /** @param {UrlData} data */
  const textOf = ({ rows, queue, goal }) => JSON.stringify([rows, formatQueue(queue), goal]);
  return textOf(data) === textOf(stageData(id)) ? id : undefined;
}

/** @type {(id: StageId, data?: UrlData) => Lesson} */
export const lessonAt = (id, data = stageData(id)) => ({ ...readGame(data), ...id, task: "learn" });

/** @type {Task<Lesson>} */
export const learn = {
  ...GAME_TASK,
  name: "learn",
  isTemporary: () => true,
  read(data) {
    const id = stageIn(data);
    return id && lessonAt(id, data);
  },
  start(_, state) {
    const { lessons } = readProgress(state);
    return lessonAt({ lesson: LESSON_NAMES.find((name) => !lessons.includes(name)) ?? LESSON_NAMES[0], stage: 0 });
  },
  write(doc) {
    const data = writeGame(doc);
    return { ...data, view: { ...data.view, lesson: writeStage(doc) } };
  },
};
