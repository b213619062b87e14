// Turns keys into changes. views/keys-panel.js tells the user of them.
import {
  applyTrigger,
  chooseBrush,
  editCell,
  editFromHere,
  mirrorField,
  OFFSETS,
  shiftField,
} from "../model/editing.js";
import { redo, undo } from "../model/history.js";
import { stepBack, stepForward, togglePlayback } from "../model/playback.js";
import { drop, movePair, nextMove, previousMove, turnPair } from "../model/playing.js";
import { EMPTY, HEIGHT, WIDTH, xOf, yOf } from "../model/rows.js";
import { CELL_NAMES } from "./words.js";

/** @import { Direction } from "../../pkg/chainlab.js" */
/** @import { State } from "../model/state.js" */
/** @typedef {((state: State) => void) | undefined} Change */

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
  ".": nextMove,
};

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
 * @param {string} key
 * @param {boolean} isShifted
 * @returns {Change}
 */
function editingOnField(key, isShifted) {
  const direction = /** @type {Direction} */ (key.replace("Arrow", "").toLowerCase());
  const offset = OFFSETS[direction] ?? JUMPS[key];
  if (isShifted && direction in OFFSETS) return (state) => shiftField(state, direction);
  if (offset) return (state) => moveCursor(state, offset);
  if (key === " " || key === "Enter") {
    return (state) => editCell(state, { cell: state.cursor, tool: state.tool, letter: state.brush });
  }
  const letter = key === "Delete" || key === "Backspace" ? EMPTY : key;
  if (!(letter in CELL_NAMES)) return undefined;
  const shiftedTool = letter === EMPTY ? "delete" : "insert";
  return (state) => editCell(state, { cell: state.cursor, tool: isShifted ? shiftedTool : "paint", letter });
}

/**
 * @param {KeyboardEvent} event
 * @param {State} state
 * @returns {Change}
 */
function changeFor(event, { work }) {
  const { ctrlKey, metaKey, altKey, shiftKey } = event;
  const target = /** @type {Element} */ (event.target);
  const key = event.key.length === 1 ? event.key.toUpperCase() : event.key;
  // AltGr, which some layouts need for brackets, is reported as Ctrl with Alt.
  if ((ctrlKey || metaKey) && !altKey) return { Z: shiftKey ? redo : undo, Y: redo }[key];
  if ((altKey && !"[]".includes(key)) || target.matches("select") || (target.matches("input") && key.length > 1)) {
    return undefined;
  }
  const isOnField = target.matches("[role=gridcell]");
  if (key in PLAYBACK_KEYS) return PLAYBACK_KEYS[key];
  if (work.mode === "play") return isOnField && (key === " " || key === "Enter") ? drop : PLAY_KEYS[key];
  if (key in EDIT_KEYS) return EDIT_KEYS[key];
  if (isOnField) return editingOnField(key, shiftKey);
  return key in CELL_NAMES ? (state) => chooseBrush(state, key) : undefined;
}

/** @param {Event} event */
export function isTyping({ target }) {
  return target instanceof Element && target.matches("textarea, input[type=text], input[type=number]");
}

/**
 * @param {import("../model/store.js").Store} store
 * @param {HTMLElement} panel
 * @param {() => void} showHelp
 */
export function listenToKeys({ state, update }, panel, showHelp) {
  document.addEventListener("keydown", (event) => {
    if (panel.hidden || isTyping(event)) return;
    const change = event.key === "?" ? showHelp : changeFor(event, state);
    if (!change) return;
    event.preventDefault();
    update(change);
  });
}
