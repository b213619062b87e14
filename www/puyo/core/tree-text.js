// Variations in a URL. Each is the number of steps that it shares with the line before it, and then its own letters.
// For the first, that line is the one being followed. A count at the end shows whether the URL was cut short.
import { Refusal, unlessRefused } from "../../common/refusal.js";
import { rememberEach } from "../../common/remember.js";
import { read_position, write_position } from "../../pkg/puyo.js";
import {
  followedPath,
  lineOf,
  MAX_MOVES,
  NUISANCE,
  PLACEMENTS,
  pathAlong,
  pathOf,
  shapeOf,
  sortedChildren,
} from "./tree.js";

/** @import { Position, Step } from "../../pkg/puyo.js" */
/** @import { Node, Shape } from "./tree.js" */

const MARK = "#puyo=";

/**
 * A position as the value of a URL parameter: its own URL, without `#puyo=`.
 * @param {Position} position
 */
export const writeInner = (position) => write_position(position, "chainlab").slice(MARK.length);

/** @param {string} [text] */
export const readInner = (text) => (text ? unlessRefused(() => read_position(MARK + text)) : undefined);

/** @param {Step[]} queue */
export const writeSteps = (queue) => writeInner({ rows: ["......"], queue });

/** @param {string} [text] */
export const readSteps = (text) => readInner(text)?.queue;

/** Gives nothing for a tree without variations. */
export const writeLines = rememberEach((/** @type {Node} */ root) => {
  const followed = lineOf(root);
  /** @type {string[]} */
  const pieces = [];
  /**
   * The nodes from the root down to the one being visited.
   * @type {Node[]}
   */
  const trail = [];
  let shared = 0;

  /** @param {Node} node */
  function visit(node) {
    if (node.children.length === 0 && node !== (followed.at(-1) ?? root)) {
      if (pieces.length === 0) shared = trail.findIndex((above, depth) => above !== followed[depth]);
      const letters = trail.slice(shared).map(({ letter }) => letter);
      pieces.push(shared + letters.join("").replace(/z+$/, ""));
      shared = trail.length;
    }
    // Elsewhere the children keep their order, since it records which of them was followed last.
    const isFollowed = node === (followed[trail.length - 1] ?? root);
    for (const child of isFollowed ? sortedChildren(node) : node.children) {
      shared = Math.min(shared, trail.length);
      trail.push(child);
      visit(child);
      trail.pop();
    }
  }

  visit(root);
  return pieces.length > 0 ? `${pieces.join("")}-${pieces.length}` : undefined;
});

/**
 * The queue's own moves, and after them the variations.
 * @param {Step[]} queue
 * @param {string} [text]
 * @returns {Shape[]}
 */
export function readLines(queue, text = "-0") {
  const damaged = new Refusal((words) => words.puyo.open.damagedLines);
  const tooMany = new Refusal((words) => words.puyo.open.tooManyMoves({ most: MAX_MOVES }));
  const [, body, count] = text.match(/^([\da-z]*)-(\d+)$/) ?? [];
  const pieces = [...(body ?? "").matchAll(/(\d+)([a-z]+)/g)];
  if (String(pieces.length) !== count || pieces.map(([piece]) => piece).join("") !== body) throw damaged;

  /** The root, and then the nodes of the last line that was read. */
  const trail = [{ letter: "", children: shapeOf(pathOf(queue)) }];
  for (let [shape] = trail[0].children; shape; [shape] = shape.children) trail.push(shape);
  let moves = pathOf(queue).replaceAll(NUISANCE, "").length;
  for (const [, shared, letters] of pieces) {
    if (Number(shared) >= trail.length) throw damaged;
    trail.length = Number(shared) + 1;
    for (const letter of letters) {
      const step = queue[trail.length - 1];
      if (!step || !("pair" in step ? PLACEMENTS : NUISANCE).includes(letter)) throw damaged;
      const { children } = trail[trail.length - 1];
      if (!children.some((child) => child.letter === letter)) {
        children.push({ letter, children: [] });
        if (letter !== NUISANCE && ++moves > MAX_MOVES) throw tooMany;
      }
      trail.push(...children.filter((child) => child.letter === letter));
    }
  }
  return trail[0].children;
}

/**
 * The line that was played first, as a variation is written. Gives nothing if that is the one being followed.
 * @type {(root: Node, first: string) => string | undefined}
 */
export function writeFirst(root, first) {
  const [path, followed] = [pathAlong(root, first), followedPath(root)];
  const shared = [...path].findIndex((letter, depth) => letter !== followed[depth]);
  return shared < 0 ? undefined : shared + path.slice(shared);
}

/** @type {(root: Node, text?: string) => string} */
export function readFirst(root, text = "") {
  const [, shared, letters] = text.match(/^(\d+)([a-z]+)$/) ?? [];
  return letters ? followedPath(root).slice(0, Number(shared)) + letters : "";
}
