// The tree of moves. Each node keeps where the game stands, so no line is ever played again from the start. A tree is
// never changed in place: a change copies the nodes above it, and shares all the others with the tree before.
import { rememberEach } from "../../common/remember.js";
import { page_landing, page_play_on } from "../../pkg/puyo.js";
import { WIDTH } from "./rows.js";

/** @import { Direction, Goal, Standing, Step } from "../../pkg/puyo.js" */

/**
 * @typedef {object} Node
 * @property {string} letter Its move. The letters from the root down are a node's path.
 * @property {Step} step As it is placed.
 * @property {Standing} standing A URL may hold a move that is out of reach or after the game's end. It is not played.
 * @property {Node[]} children The first is the one being followed.
 * @property {number} size How many moves it and its descendants hold.
 */

/** @typedef {{ letter: string, children: Shape[] }} Shape Moves that are yet to be played out. */
/** @typedef {{ rows: string[], queue: Step[], goal?: Goal }} Start The field, and a queue without placements. */

/** @type {Direction[]} */
export const CLOCKWISE = ["up", "right", "down", "left"];
/** A letter for each placement: six columns for each direction. URLs hold these letters, so they must not change. */
export const PLACEMENTS = "abcdefghijklmnopqrstuvwx";
export const NUISANCE = "z";
/** Small enough that the whole tree fits a URL, and that a key is answered at once. */
export const MAX_MOVES = 5000;

/** @param {Step} step */
export const isPlaced = (step) => "column" in step && step.column !== undefined;

/** @type {(step: Step) => Step} */
export const unplaced = (step) => ("pair" in step ? { pair: step.pair } : step);

/**
 * The path of these steps, up to the first pair that is not placed.
 * @param {Step[]} steps
 */
export function pathOf(steps) {
  const letters = steps.map((step) => {
    if ("nuisance" in step) return NUISANCE;
    return step.column && step.child ? PLACEMENTS[CLOCKWISE.indexOf(step.child) * WIDTH + step.column - 1] : " ";
  });
  return letters.join("").split(" ")[0];
}

/** @type {(step: Step, letter: string) => Step} */
export function placed(step, letter) {
  const at = PLACEMENTS.indexOf(letter);
  return "pair" in step ? { ...step, column: (at % WIDTH) + 1, child: CLOCKWISE[Math.floor(at / WIDTH)] } : step;
}

/** @type {(path: string) => Shape[]} */
export const shapeOf = (path) =>
  [...path].reduceRight((children, letter) => [{ letter, children }], /** @type {Shape[]} */ ([]));

/** @type {(node: Omit<Node, "children" | "size">, children: Node[]) => Node} */
function withChildren(node, children) {
  const own = node.letter && node.letter !== NUISANCE ? 1 : 0;
  return { ...node, children, size: children.reduce((sum, { size }) => sum + size, own) };
}

/**
 * Plays out the moves that follow a node. A drop of nuisance needs no move, so it is added by itself.
 * @param {Start} start
 * @param {Omit<Node, "children" | "size">} parent
 * @param {number} depth The parent's depth.
 * @param {Shape[]} shapes
 * @param {number} kept Moves from this step on are left out.
 * @returns {Node[]}
 */
function playOut(start, parent, depth, shapes, kept) {
  const next = start.queue[depth];
  if (!next) return [];
  const moves = depth < kept ? shapes : [];
  const { rows, carried } = parent.standing;
  return ("nuisance" in next ? [{ letter: NUISANCE, children: moves[0]?.children ?? [] }] : moves).map((shape) => {
    const step = placed(next, shape.letter);
    const standing = page_play_on({ rows, queue: [step], goal: start.goal }, carried);
    const node = { letter: shape.letter, step, standing };
    return withChildren(node, playOut(start, node, depth + 1, shape.children, kept));
  });
}

/**
 * Throws if the engine would not take the goal or a move.
 * @param {Start} start
 * @param {Shape[]} shapes The first moves, or the children of another tree's root.
 * @param {number} [kept]
 */
export function growTree(start, shapes, kept = Infinity) {
  const standing = page_play_on({ rows: start.rows, goal: start.goal });
  const root = { letter: "", step: { nuisance: [] }, standing };
  return withChildren(root, playOut(start, root, 0, shapes, kept));
}

/**
 * A node's children in a fixed order, whichever is being followed.
 * @param {Node} node
 */
export const sortedChildren = ({ children }) => children.toSorted((one, other) => (one.letter < other.letter ? -1 : 1));

/** The line being followed, without the root. */
export const lineOf = rememberEach((/** @type {Node} */ root) => {
  const line = [];
  for (let [node] = root.children; node; [node] = node.children) line.push(node);
  return line;
});

/** The root, and then that line as far as it can be played. */
export const playableLine = rememberEach((/** @type {Node} */ root) => [
  root,
  ...lineOf(root).filter(({ standing }) => standing.is_played),
]);

/** @param {Node} root */
export const followedPath = (root) => pathOf(lineOf(root).map(({ step }) => step));

/**
 * The queue, placed as far as the line being followed goes.
 * @param {{ root: Node, queue: Step[] }} game
 */
export const placedQueue = ({ root, queue }) => queue.map((step, index) => lineOf(root)[index]?.step ?? step);

/** @type {(root: Node, path: string) => Node[]} The nodes of a path, as far as the tree has it. */
export function nodesAlong(root, path) {
  /** @type {Node[]} */
  const nodes = [];
  for (const letter of path) {
    const node = (nodes.at(-1) ?? root).children.find((child) => child.letter === letter);
    if (!node) break;
    nodes.push(node);
  }
  return nodes;
}

/**
 * Follows a path as far as the tree has it, and then the moves last followed. Gives the whole path.
 * @type {(root: Node, path: string) => string}
 */
export function pathAlong(root, path) {
  let along = "";
  for (let { children } = root; children.length > 0; ) {
    const node = children.find(({ letter }) => letter === path[along.length]) ?? children[0];
    [along, children] = [along + node.letter, node.children];
  }
  return along;
}

/**
 * The child that has this move, or one that lands the same, as a pair of one color does when it is upside down.
 * @type {(node: Node, letter: string) => Node | undefined}
 */
function childFor({ children, standing }, letter) {
  /** @param {Step} step */
  const landing = (step) => page_landing(standing.rows, step).rows.join();
  return (
    children.find((child) => child.letter === letter) ??
    children.find(({ step, standing }) => standing.is_played && landing(step) === landing(placed(step, letter)))
  );
}

/**
 * The tree with this path as the line being followed, adding moves as needed. If nothing changes, it is the same
 * object.
 * @param {Start} start
 * @param {Node} node
 * @param {string} path
 * @returns {Node}
 */
export function following(start, node, path, depth = 0) {
  if (depth === path.length) return node;
  const known = childFor(node, path[depth]);
  const [first] = known
    ? [following(start, known, path, depth + 1)]
    : playOut(start, node, depth, shapeOf(path.slice(depth)), Infinity);
  if (first === node.children[0]) return node;
  return withChildren(node, [first, ...node.children.filter((child) => child !== known)]);
}

/**
 * The tree without the followed line's move at this depth, from 1, and all that follows it.
 * @type {(node: Node, depth: number) => Node}
 */
export function pruned(node, depth) {
  const [first, ...others] = node.children;
  return withChildren(node, depth > 1 ? [pruned(first, depth - 1), ...others] : others);
}
