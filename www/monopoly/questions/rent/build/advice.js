// The engine's advice on what the user should build.
import { page_building_advice } from "../../../../pkg/monopoly.js";
import { token } from "../../../core/my-game.js";
import { answering } from "../../../core/settings.js";
import { playersOf } from "../game/players.js";
import { choices } from "../question.js";

const advise = answering(
  (
    faces,
    rules,
    /** @type {import("../../../../pkg/monopoly.js").Owner[]} */ players,
    /** @type {number | undefined} */ place,
    /** @type {number} */ turns,
    /** @type {number} */ reserve,
  ) => page_building_advice(faces, players, { place, turns }, { ...rules, reserve }),
);

/** @param {import("../../../core/state.js").State} state */
export function adviceOf(state) {
  const { within, reserve } = choices.of(state);
  const advice = advise(state.run.settings, playersOf(state), token.of(state).from, within, reserve);
  return { ...advice, step: advice.steps[advice.chosen], next: advice.steps.at(advice.chosen + 1) };
}
