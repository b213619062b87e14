// The ways to fire a field on which nothing pops.
import { pause } from "../../../common/jobs.js";
import { definePart } from "../../../common/part.js";
import { rememberEach } from "../../../common/remember.js";
import { find_triggers } from "../../../pkg/puyo.js";
import { chainOf, landed, triggersOf } from "../../core/analysis.js";
import { isOver, lastFrame, seek } from "../../core/playback.js";
import { sceneAt } from "../../core/scene.js";
import { amend } from "../../core/undo.js";
import { edit } from "./editing.js";
import { hidesTriggers, staysAfloat } from "./work.js";

/** @import { Trigger } from "../../../pkg/puyo.js" */
/** @import { Scene } from "../../core/scene.js" */
/** @import { State } from "./editing.js" */
/** @import { Build } from "./work.js" */

/** The deepest search that is quick enough to run on every edit. */
const INSTANT_DEPTH = 2;
/** A search waits for a pause in the editing, since cancelling one means starting a new worker. */
const QUIET_MILLISECONDS = 200;

export const finder = definePart(() => ({ depth: INSTANT_DEPTH, showsGhosts: true }));

/** For each field and depth: the triggers, once a worker has found them. */
const searchesOf = rememberEach((/** @type {string[]} */ rows) =>
  [[], find_triggers(rows, { max_added: 1 }), triggersOf(rows), undefined, undefined].map((found) => ({ found })),
);

/** @param {State} state */
const searchOf = (state) => searchesOf(state.work.rows)[finder.of(state).depth];

/**
 * Triggers assume that floating puyo fall first, so Baekjoon's rule gets none.
 * @param {Build} work
 */
const wantsTriggers = (work) => chainOf(work.rows).chains === 0 && !staysAfloat(work) && !hidesTriggers(work);

/** @param {State} state */
export const showTriggers = (state) => amend(state, { waiting: { ...state.work.waiting, offer: undefined } });

/** @param {State} state */
export const isSearching = (state) => wantsTriggers(state.work) && !searchOf(state).found;

/**
 * While a worker searches deeper, the triggers of up to two puyo are listed.
 * @type {(state: State) => Trigger[] | undefined}
 */
export const listedTriggers = (state) =>
  wantsTriggers(state.work) ? (searchOf(state).found ?? triggersOf(state.work.rows)) : undefined;

export const chosen = definePart(() => ({ index: 0 }), listedTriggers);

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
  if (trigger) edit(state, { rows: landed(state.work.rows, trigger.added).rows });
}

/** @type {(state: State, scene: Scene) => Scene} */
export function withGhosts(state, scene) {
  const trigger = shownTrigger(state);
  if (!trigger) return hidesTriggers(state.work) ? { ...scene, stalled: [] } : scene;
  const { rows, cells } = landed(state.work.rows, trigger.added);
  return { ...sceneAt(chainOf(rows).frames, 0), ghosts: cells };
}

/** @type {import("../../../common/jobs.js").Job<import("../../core/task.js").Tab<Build>>} */
export const searchDeeper = {
  subject: (state) => isSearching(state) && searchOf(state),
  async run({ state, update, pool }, signal) {
    const [search, input] = [searchOf(state), { rows: state.work.rows, depth: finder.of(state).depth }];
    await pause(QUIET_MILLISECONDS, signal);
    search.found = await pool.run("triggers", input, { signal }).catch((error) => {
      if (!signal.aborted) update(finder.set, { depth: INSTANT_DEPTH });
      throw error;
    });
    update(chosen.reset);
  },
};
