// The ways to fire a field on which nothing pops.
import { pause } from "../../../common/jobs.js";
import { rememberEach } from "../../../common/remember.js";
import { defineSlice } from "../../../common/slice.js";
import { find_triggers } from "../../../pkg/puyo.js";
import { chainOf, landed, triggersOf } from "../../core/analysis.js";
import { changeView } from "../../core/doc.js";
import { isOver, lastFrame, seek } from "../../core/playback.js";
import { sceneAt } from "../../core/scene.js";
import { editField } from "./editing.js";
import { hidesTriggers, staysAfloat } from "./task.js";

/** @import { Trigger } from "../../../pkg/puyo.js" */
/** @import { Scene } from "../../core/scene.js" */
/** @import { State } from "./editing.js" */
/** @import { Field } from "./task.js" */

/** The deepest search that is quick enough to run on every edit. */
const INSTANT_DEPTH = 2;
/** A search waits for a pause in the editing, since cancelling one means starting a new worker. */
const QUIET_MILLISECONDS = 200;

export const finder = defineSlice(() => ({ depth: INSTANT_DEPTH, showsGhosts: true }));

/** For each field and depth: the triggers, once a worker has found them. */
const searchesOf = rememberEach((/** @type {string[]} */ rows) =>
  [[], find_triggers(rows, { max_added: 1 }), triggersOf(rows), undefined, undefined].map((found) => ({ found })),
);

/** @param {State} state */
const searchOf = (state) => searchesOf(state.doc.rows)[finder.of(state).depth];

/**
 * Triggers assume that floating puyo fall first, so Baekjoon's rule gets none.
 * @param {Field} doc
 */
const wantsTriggers = (doc) => chainOf(doc.rows).chains === 0 && !staysAfloat(doc) && !hidesTriggers(doc);

/** @param {State} state */
export const showTriggers = (state) => changeView(state, { waiting: { ...state.doc.waiting, offer: undefined } });

/** @param {State} state */
export const isSearching = (state) => wantsTriggers(state.doc) && !searchOf(state).found;

/**
 * While a worker searches deeper, the triggers of up to two puyo are listed.
 * @type {(state: State) => Trigger[] | undefined}
 */
export const listedTriggers = (state) =>
  wantsTriggers(state.doc) ? (searchOf(state).found ?? triggersOf(state.doc.rows)) : undefined;

export const chosen = defineSlice(() => ({ index: 0 }), listedTriggers);

/**
 * The trigger that is shown as ghosts. They stand on a field at rest, so floating puyo must have fallen.
 * @param {State} state
 */
export const shownTrigger = (state) =>
  finder.of(state).showsGhosts && isOver(state) ? listedTriggers(state)?.[chosen.of(state).index] : undefined;

/** @type {(state: State, index: number) => void} */
export function previewTrigger(state, index) {
  seek(state, lastFrame(state));
  chosen.set(state, { index });
  finder.set(state, { showsGhosts: true });
}

/** @type {(state: State, index?: number) => void} */
export function applyTrigger(state, index = chosen.of(state).index) {
  const trigger = listedTriggers(state)?.[index];
  if (trigger) editField(state, { rows: landed(state.doc.rows, trigger.added).rows });
}

/** @type {(state: State, scene: Scene) => Scene} */
export function withGhosts(state, scene) {
  const trigger = shownTrigger(state);
  if (!trigger) return hidesTriggers(state.doc) ? { ...scene, stalled: [] } : scene;
  const { rows, cells } = landed(state.doc.rows, trigger.added);
  return { ...sceneAt(chainOf(rows).frames, 0), ghosts: cells };
}

/** @type {import("../../../common/jobs.js").Job<import("../../core/task.js").Tab<Field>>} */
export const searchDeeper = {
  input: (state) => isSearching(state) && searchOf(state),
  async run({ state, update, pool }, signal) {
    const [search, input] = [searchOf(state), { rows: state.doc.rows, depth: finder.of(state).depth }];
    await pause(QUIET_MILLISECONDS, signal);
    search.found = await pool.run("triggers", input, { signal }).catch((error) => {
      if (!signal.aborted) update(finder.set, { depth: INSTANT_DEPTH });
      throw error;
    });
    update(chosen.reset);
  },
};
