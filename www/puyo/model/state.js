// The tab's one state object.
import { newDocument } from "../../common/keeping/document.js";
import { dealtQueue } from "./deal.js";
import { isPlaced } from "./lines.js";
import { EMPTY_ROW, HEIGHT, onFloor, WIDTH } from "./rows.js";

/** @import { AddedPuyo, Direction, Goal, Position, Step, Suggestion, Trigger } from "../../pkg/chainlab.js" */
/** @import { Deal } from "./deal.js" */

/**
 * What undo restores and a draft keeps. It is replaced, never changed in place.
 * @typedef {object} Work
 * @property {import("../../common/keeping/document.js").Document} document
 * @property {string[]} rows
 * @property {Step[]} queue
 * @property {string[]} [lines] The variations besides the queue's own, as lines.js writes them.
 * @property {Goal} [goal]
 * @property {boolean} [awaitsGoal] It is being made into a puzzle.
 * @property {"edit" | "play"} mode
 * @property {number} played How many steps of the queue play mode has gone through.
 * @property {Deal} [deal] Where random pairs come from. They grow as they are played.
 * @property {number} [exercise] The length of the chain whose trigger is to be found.
 * @property {AddedPuyo} [guess] At that trigger.
 * @property {Step[]} [answer] The moves that a puzzle's link came with.
 * @property {boolean} [isAsGiven] Floating puyo stay until something pops, as Baekjoon reads a field.
 * @property {Origin} [origin] Where it came from, until it is changed.
 */

/** @typedef {{ example: import("./examples.js").ExampleName } | { chains: number, colors: number, seed: number } | { isPlan: true }} Origin */
/** @typedef {Record<"coach" | "offer" | "numbers", boolean>} Aids What is shown without being asked for. */
/** @typedef {{ column: number, child: Direction }} Aim */
/** @typedef {"paint" | "insert" | "delete"} Tool */
/** @typedef {Position & Partial<Work>} Contents */

/**
 * @typedef {object} Search
 * @property {string} subject What it is a search of.
 * @property {"running" | "complete" | "stopped" | "enough" | "elsewhere"} status The last: only without the moves made.
 * @property {Step[][]} solutions
 * @property {number} nodes
 * @property {number} length Of the solutions being looked for.
 * @property {number} progress Through that length.
 */

/** @typedef {import("../../common/store.js").Store<State>} Store */

/**
 * @typedef {object} State
 * @property {Work} work
 * @property {boolean} hasOpened Until then, the work is a placeholder.
 * @property {Work[]} past
 * @property {Work[]} future
 * @property {Work[]} ahead The steps that Back has left. Redo would write their early states over the later ones.
 * @property {object} [gesture] The drag or spell of typing that made the last change.
 * @property {string} brush
 * @property {Tool} tool
 * @property {number} cursor The cell that the keyboard is on.
 * @property {Aim} [aim] Where the pair in hand has been steered.
 * @property {number} time The frame shown; a fraction is part of the way to the next.
 * @property {number} target The frame that playback is heading for.
 * @property {number} speed
 * @property {number} [replayWait] While moves replay by themselves: milliseconds until the next.
 * @property {number} triggerDepth
 * @property {{ rows: string[], depth: number, found: Trigger[] }} [deepTriggers] The worker's last answer.
 * @property {number} chosenTrigger
 * @property {boolean} showsGhosts
 * @property {Search} [solving]
 * @property {Search} [hinting]
 * @property {number} sheet The one that is open in the drawer.
 * @property {Aids} aids
 * @property {string} [opening] The shape of the first two pairs that new games drill.
 * @property {string} [askedFor] The question on which the player asked for advice.
 * @property {{ question: string, moves: Suggestion[] }} [advice] The coach's last answer.
 * @property {Work} [playsOn] The work from which the coach is to make the next move.
 * @property {import("./review.js").Review} [review]
 * @property {boolean} isStorageFailing
 * @property {import("../../common/refusal.js").Message} [message]
 */

/** @param {Work} work */
export const isPlan = ({ origin }) => origin !== undefined && "isPlan" in origin;

/** @param {Work} work */
export const isBlank = ({ rows, queue, goal, deal }) =>
  rows.every((row) => row === EMPTY_ROW) && !goal && (deal ? !queue.some(isPlaced) : queue.length === 0);

/**
 * A position with a queue opens ready to play.
 * @param {Contents} contents
 * @returns {Work}
 */
export function createWork({ document = newDocument(), queue = [], mode, played = 0, ...rest }) {
  const work = { ...rest, document, queue, mode: mode ?? (queue.length ? "play" : "edit"), played };
  return work.mode === "play" && work.deal && queue.length === 0 ? { ...work, queue: dealtQueue(work.deal, 0) } : work;
}

/**
 * @param {Contents} work
 * @returns {Position}
 */
export const positionOf = ({ rows, queue, goal }) => (goal ? { rows, queue, goal } : { rows, queue });

/** @returns {State} */
export function createState() {
  return {
    work: createWork({ rows: onFloor([]) }),
    hasOpened: false,
    past: [],
    future: [],
    ahead: [],
    brush: "R",
    tool: "paint",
    cursor: (HEIGHT - 1) * WIDTH,
    time: 0,
    target: 0,
    speed: 1,
    triggerDepth: 2,
    chosenTrigger: 0,
    showsGhosts: true,
    sheet: 0,
    aids: { coach: false, offer: true, numbers: true },
    isStorageFailing: false,
  };
}
