// What each key does to the state. The `keys` entry of the language's file tells the user of them.
import { askCoach, togglePlayingOn, tryAdvice } from "./coaching.js";
import { applyTrigger, chooseBrush, editCell, editFromHere, mirrorField, shiftField } from "./editing.js";
import { stepBack, stepForward, togglePlayback } from "./playback.js";
import { drop, movePair, nextMove, previousMove, turnPair } from "./playing.js";
import { EMPTY, HEIGHT, LETTERS, OFFSETS, WIDTH, xOf, yOf } from "./rows.js";
import { newGame, startAgain, taskOf } from "./tasks.js";
import { redo, undo } from "./undo.js";
import { nextVariation } from "./variations.js";

/** @import { Direction } from "../../pkg/chainlab.js" */
/** @import { State } from "./state.js" */
/** @typedef {((state: State) => void) | undefined} Change */

/**
 * @typedef {object} Press
 * @property {string} key A letter in upper case, or a key's name.
 * @property {boolean} [isShifted]
 * @property {boolean} [isCommand] With Ctrl, or Cmd on a Mac.
 * @property {boolean} [isOnField]
 */

/** @type {Record<string, Change>} */
const PLAYBACK_KEYS = { K: togglePlayback, "[": stepBack, "]": stepForward, E: editFromHere };

/** @type {Record<string, Change>} */
const EDIT_KEYS = { M: mirrorField, T: (state) => applyTrigger(state, state.chosenTrigger) };

/** @type {Record<string, Change>} */
const PLAY_KEYS = {
  ArrowLeft: (state) => movePair(state, -1),
  ArrowRight: (state) => movePair(state, 1),
  ArrowUp: (state) => turnPair(state, 1),
  ArrowDown: drop,
  Z: (state) => turnPair(state, -1),
  X: (state) => turnPair(state, 1),
  ",": previousMove,
  Backspace: previousMove,
  ".": nextMove,
  R: startAgain,
  V: nextVariation,
};

/** @type {Record<string, Change>} */
const PRACTICE_KEYS = {
  N: (state) => newGame(state),
  C: askCoach,
  A: togglePlayingOn,
  1: (state) => tryAdvice(state, 0),
  2: (state) => tryAdvice(state, 1),
  3: (state) => tryAdvice(state, 2),
};

/** @type {Record<string, Direction | undefined>} */
const ARROWS = { ArrowLeft: "left", ArrowRight: "right", ArrowUp: "up", ArrowDown: "down" };

/** @type {Record<string, [right: number, down: number]>} */
const JUMPS = { Home: [-WIDTH, 0], End: [WIDTH, 0], PageUp: [0, -HEIGHT], PageDown: [0, HEIGHT] };

/**
 * @param {State} state
 * @param {[right: number, down: number]} offset
 */
function moveCursor(state, [right, down]) {
  const x = Math.max(0, Math.min(xOf(state.cursor) + right, WIDTH - 1));
  const y = Math.max(0, Math.min(yOf(state.cursor) + down, HEIGHT - 1));
  state.cursor = y * WIDTH + x;
}

/**
 * @param {Press} press
 * @returns {Change}
 */
function editingOnField({ key, isShifted }) {
  const direction = ARROWS[key];
  if (direction && isShifted) return (state) => shiftField(state, direction);
  const offset = direction ? OFFSETS[direction] : JUMPS[key];
  if (offset) return (state) => moveCursor(state, offset);
  if (key === " " || key === "Enter") {
    return (state) => editCell(state, { cell: state.cursor, tool: state.tool, letter: state.brush });
  }
  const letter = key === "Delete" || key === "Backspace" ? EMPTY : key;
  if (!LETTERS.includes(letter)) return undefined;
  const shiftedTool = letter === EMPTY ? "delete" : "insert";
  return (state) => editCell(state, { cell: state.cursor, tool: isShifted ? shiftedTool : "paint", letter });
}

/**
 * Gives nothing for a key that is not ours.
 * @param {State} state
 * @param {Press} press
 * @returns {Change}
 */
export function changeFor({ work }, press) {
  const { key, isShifted, isCommand, isOnField } = press;
  if (isCommand) return { Z: isShifted ? redo : undo, Y: redo }[key];
  if (key in PLAYBACK_KEYS) return PLAYBACK_KEYS[key];
  if (taskOf(work) === "practise" && key in PRACTICE_KEYS) return PRACTICE_KEYS[key];
  if (work.mode === "play") return isOnField && (key === " " || key === "Enter") ? drop : PLAY_KEYS[key];
  if (key in EDIT_KEYS) return EDIT_KEYS[key];
  if (isOnField) return editingOnField(press);
  return LETTERS.includes(key) ? (state) => chooseBrush(state, key) : undefined;
}
