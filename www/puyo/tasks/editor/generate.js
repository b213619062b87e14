// Making a chain of a chosen length.
import { defineSlice } from "../../../common/slice.js";
import { readSeed } from "../../../common/typed-number.js";
import { generate_chain } from "../../../pkg/puyo.js";
import { randomSeed, USUAL_COLORS } from "../../core/deal.js";
import { openData } from "../../core/doc.js";

/** @import { Tab } from "../../core/task.js" */

/** The longest chain that is made too quickly to be worth a worker. */
const INSTANT_LINKS = 8;

export const generator = defineSlice(() => ({
  chains: 6,
  colors: USUAL_COLORS,
  seed: "",
  showsSeed: false,
  /** @type {{ chains: number, colors: number, seed: number } | undefined} What is being made. */
  order: undefined,
}));

/**
 * Starts generating, or stops. Throws if the seed cannot be read.
 * @param {Tab["state"]} state
 */
export function toggleGenerating(state) {
  const { chains, colors, seed, order } = generator.of(state);
  if (order) return generator.set(state, { order: undefined });
  const fresh = { chains, colors, seed: readSeed(seed) ?? randomSeed() };
  // Throws if the engine would not take the seed.
  generate_chain(1, { seed: fresh.seed });
  generator.set(state, { order: fresh });
}

/** @type {import("../../../common/jobs.js").Job<Tab>} */
export const generate = {
  input: (state) => generator.of(state).order,
  async run({ state, update, pool }, signal) {
    const { order } = generator.of(state);
    if (!order) return;
    const { chains, colors, seed } = order;
    try {
      const { rows } = await (chains > INSTANT_LINKS
        ? pool.run("generate", order, { signal })
        : generate_chain(chains, { colors, seed }));
      update(openData, { rows, queue: [], parameters: { from: `${chains}.${colors}.${seed}` } });
    } finally {
      if (generator.of(state).order === order) update(generator.set, { order: undefined });
    }
  },
};
