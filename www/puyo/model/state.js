// The tab's one state object.
import { HEIGHT, WIDTH } from "./rows.js";

/** @import { Direction, Goal, Position, Step, Trigger } from "../../pkg/chainlab.js" */

/**
 * What undo restores and a draft keeps. It is replaced, never changed in place.
 * @typedef {object} Work
 * @property {string} id The draft that it is saved in.
 * @property {string[]} rows
 * @property {Step[]} queue
 * @property {Goal} [goal]
 * @property {"edit" | "play"} mode
 * @property {number} played How many steps of the queue play mode has gone through.
 * @property {Deal} [deal] Set while the queue is a random one, which grows as it is played.
 * @property {number} [exercise] The length of the chain whose trigger is to be found.
 * @property {Origin} [origin] Where it came from, until it is changed.
 */

/** @typedef {{ example: import("./examples.js").ExampleName } | { chains: number, colors: number, seed: number }} Origin */
/** @typedef {{ seed: number, colors: number }} Deal */
/** @typedef {{ column: number, child: Direction }} Aim */
/** @typedef {"paint" | "insert" | "delete"} Tool */
/** @typedef {"user" | "stock" | "address"} Source Stock can be had again, and an address holds its own link. */

/**
 * @typedef {object} Search
 * @property {"solutions" | "hint"} purpose
 * @property {string} subject What it is a search of.
 * @property {"running" | "complete" | "stopped" | "enough"} status
 * @property {Step[][]} solutions
 * @property {number} nodes
 * @property {number} progress
 */

/** @typedef {import("../../common/store.js").Store<State>} Store */

/**
 * @typedef {object} State
 * @property {Work} work
 * @property {Source} source
 * @property {Work[]} past
 * @property {Work[]} future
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
 * @property {Search} [search]
 * @property {boolean} isStorageFailing
 * @property {import("../../common/refusal.js").Message} [message]
 */

export const newId = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);

/**
 * A position with a queue opens ready to play.
 * @param {Position & Partial<Work>} contents
 * @returns {Work}
 */
export function createWork({ rows, queue = [], goal, mode, played = 0, deal, exercise, origin }) {
  return {
    id: newId(),
    rows,
    queue,
    goal,
    mode: mode ?? (queue.length ? "play" : "edit"),
    played,
    deal,
    exercise,
    origin,
  };
}

/**
 * @param {Work} work
 * @returns {Position}
 */
export const positionOf = ({ rows, queue, goal }) => (goal ? { rows, queue, goal } : { rows, queue });

/**
 * @param {Work} work
 * @returns {State}
 */
export function createState(work) {
  return {
    work,
    source: "user",
    past: [],
    future: [],
    brush: "R",
    tool: "paint",
    cursor: (HEIGHT - 1) * WIDTH,
    time: 0,
    target: 0,
    speed: 1,
    triggerDepth: 2,
    chosenTrigger: 0,
    showsGhosts: true,
    isStorageFailing: false,
  };
}
