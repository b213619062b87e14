// Learn: one position of a lesson, played as a game.
import { firstPairs } from "../../core/deal.js";
import { GAME_KIND, readGame, writeGame } from "../../core/game.js";
import { readProgress } from "../../core/progress.js";
import { formatQueue } from "../../core/queue-text.js";
import { onFloor } from "../../core/rows.js";
import { CLOCKWISE, unplaced } from "../../core/tree.js";
import { LESSONS } from "./lessons.js";

/** @import { Step } from "../../../pkg/puyo.js" */
/** @import { Fields, Kind, Setup } from "../../core/task.js" */
/** @import { LessonName, Stage } from "./lessons.js" */
/** @typedef {{ lesson: LessonName, stage: number }} Place The stage counts from 0. */
/** @typedef {import("../../core/game.js").Game & Place} Lesson */

/** Enough pairs to build a chain several times over. */
const PAIRS_DEALT = 60;

export const LESSON_NAMES = /** @type {LessonName[]} */ (Object.keys(LESSONS));

/** @param {Place} place */
export const stageAt = ({ lesson, stage }) => LESSONS[lesson][stage];

/** @type {(stage: Stage) => Step[]} */
export const solutionOf = ({ moves }) =>
  (moves?.split(" ") ?? []).map(([axis, child, column, way]) => ({
    pair: axis + child,
    column: Number(column),
    child: CLOCKWISE.find((direction) => direction.startsWith(way)),
  }));

/** @type {(place: Place) => Setup} */
export function setupAt(place) {
  const stage = stageAt(place);
  const { field, pattern, links, digs } = stage;
  return {
    rows: onFloor(field?.split(" ") ?? []),
    queue: pattern ? firstPairs({ pattern }, PAIRS_DEALT) : solutionOf(stage).map(unplaced),
    goal: links ? { kind: "chain", n: links, at_least: true } : digs ? { clear: "nuisance" } : undefined,
    parameters: { mode: "play", lesson: writePlace(place) },
  };
}

/** @param {Place} place */
const writePlace = ({ lesson, stage }) => `${lesson}.${stage + 1}`;

/**
 * The lesson that a URL names. If that lesson now has another position, the URL opens as an ordinary puzzle or game.
 * @type {(setup: Setup) => Place | undefined}
 */
function placeIn(setup) {
  const [name, number] = setup.parameters.lesson?.split(".") ?? [];
  const lesson = LESSON_NAMES.find((known) => known === name);
  const place = lesson && { lesson, stage: Number(number) - 1 };
  if (!place || !stageAt(place) || setup.parameters.mode !== "play") return undefined;
  /** @param {Setup} setup */
  const textOf = ({ rows, queue, goal }) => JSON.stringify([rows, formatQueue(queue), goal]);
  return textOf(setup) === textOf(setupAt(place)) ? place : undefined;
}

/** @type {(setup: Setup) => Fields<Lesson>} */
const read = (setup) => ({ ...readGame(setup), .../** @type {Place} */ (placeIn(setup)) });

/** @type {Kind<Lesson>} */
export const learn = {
  ...GAME_KIND,
  claims: (setup) => Boolean(placeIn(setup)),
  isTemporary: () => true,
  read,
  adopt(_, state) {
    const { lessons } = readProgress(state);
    return read(setupAt({ lesson: LESSON_NAMES.find((name) => !lessons.includes(name)) ?? LESSON_NAMES[0], stage: 0 }));
  },
  write(work) {
    const setup = writeGame(work);
    return { ...setup, view: { ...setup.view, lesson: writePlace(work) } };
  },
  handOver: () => ({ queue: [], parameters: {} }),
  preview: ({ rows }) => ({ rows, summary: ({ puyo }) => puyo.toolbar.tasks.learn }),
};
