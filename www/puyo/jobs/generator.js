import { generate_chain, page_without_trigger } from "../engine.js";
import { randomSeed } from "../model/deal.js";
import { chooseBrush } from "../model/editing.js";
import { open } from "../model/undo.js";

/** The longest chain that is made too quickly to be worth a worker. */
const INSTANT_LINKS = 8;

/**
 * Generates a chain, and opens it.
 * @param {import("../model/state.js").Store} store
 * @param {import("./offered.js").Pool} pool
 * @param {{ chains: number, colors: number, seed?: number, isExercise: boolean }} request
 * @param {AbortSignal} [signal]
 */
export async function generate({ update }, pool, { chains, colors, seed = randomSeed(), isExercise }, signal) {
  const origin = { chains, colors, seed };
  const { rows } =
    chains > INSTANT_LINKS ? await pool.run("generate", origin, { signal }) : generate_chain(chains, { colors, seed });
  const field = isExercise ? { rows: page_without_trigger(rows), exercise: chains } : { rows };
  update(open, { ...field, origin });
  if (isExercise) update(chooseBrush, "R");
}
