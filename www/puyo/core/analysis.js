// What the engine says of a field. Each field keeps its own answers, so going back to one costs nothing.
import { unlessRefused } from "../../common/refusal.js";
import { rememberEach, rememberLast } from "../../common/remember.js";
import {
  find_triggers,
  page_can_reach,
  page_facts,
  page_landing,
  page_timeline,
  page_without_trigger,
} from "../../pkg/puyo.js";
import { onFloor } from "./rows.js";

/** A field's chain as the game plays it: floating puyo fall first. */
export const chainOf = rememberEach((/** @type {string[]} */ rows) => page_timeline(rows));

/** A field on which nothing happens, even if it would pop. */
export const stillOf = rememberEach((/** @type {string[]} */ rows) => {
  const still = chainOf(onFloor([]));
  return { ...still, frames: [{ ...still.frames[0], rows }] };
});

/** As Baekjoon reads a field: floating puyo stay until something pops. */
export const chainAsGiven = rememberEach((/** @type {string[]} */ rows) => page_timeline(rows, { drop_first: false }));

/**
 * The length of the chain by the game's rule and by Baekjoon's, if the field has floating puyo.
 * @param {string[]} rows
 */
export function readingsOf(rows) {
  const floats = chainOf(rows).frames[1]?.kind === "fall";
  return floats ? { dropped: chainOf(rows).chains, asGiven: chainAsGiven(rows).chains } : undefined;
}

/** The ways to fire a field with one or two more puyo, best first. */
export const triggersOf = rememberEach((/** @type {string[]} */ rows) => find_triggers(rows));

/** The field with its trigger taken off, if taking one puyo off the top stops the chain. */
export const withoutTrigger = rememberEach((/** @type {string[]} */ rows) => {
  const rest = unlessRefused(() => page_without_trigger(rows));
  return rest && chainOf(rest).chains === 0 ? rest : undefined;
});

/** Whether a placed pair can get to its place. */
export const canReach = page_can_reach;

/** A settled field with a step or a trigger landed on it. */
export const landed = page_landing;

/** The engine's limits and constants, such as the death cell. */
export const facts = rememberLast(page_facts);
