// Practise: a game without a goal, on dealt pairs or a queue of the player's own.
import { unlessRefused } from "../../../common/refusal.js";
import { facts } from "../../core/analysis.js";
import { dealtQueue, firstPairs, randomPattern } from "../../core/deal.js";
import { GAME_KIND, previewOfGame, readGame, writeGame, writeOffer } from "../../core/game.js";
import { formatQueue } from "../../core/queue-text.js";

/** @import { Deal } from "../../core/deal.js" */
/** @import { Fields, Kind, LinkParameters, Setup } from "../../core/task.js" */

/** @typedef {import("../../core/game.js").Game & { opening?: string }} Practice New games keep to the opening's shape. */

/**
 * The deal that a link names, if the engine knows it and it gives the link's pairs.
 * @param {Setup} setup
 */
function dealIn({ queue, parameters }) {
  const [, colors, seed] = (parameters.deal?.match(/^(\d)\.(\d+)$/) ?? []).map(Number);
  const pattern = Number(parameters.pattern?.match(/^\d{1,5}$/));
  const deal = pattern ? { pattern } : colors ? { seed, colors } : undefined;
  const dealt = deal && unlessRefused(() => firstPairs(deal, queue.length));
  return dealt && formatQueue(dealt) === formatQueue(queue) ? deal : undefined;
}

/** @type {(deal?: Deal) => LinkParameters} */
export const writeDeal = (deal) =>
  deal && "seed" in deal ? { deal: `${deal.colors}.${deal.seed}` } : { pattern: deal && String(deal.pattern) };

/** @type {(setup: Setup, deal?: Deal) => Fields<Practice>} */
export function readPractice(setup, deal = dealIn(setup)) {
  const queue = deal && setup.queue.length === 0 ? dealtQueue(deal, 0) : setup.queue;
  const opening = facts().openings.find((shape) => shape === setup.parameters.opening);
  return { ...readGame({ ...setup, queue, goal: undefined }), deal, opening };
}

/** @type {Kind<Practice>} */
export const practise = {
  ...GAME_KIND,
  claims: ({ parameters }) => parameters.mode === "play",
  read: (setup) => readPractice(setup),
  adopt: (setup) => readPractice(setup, dealIn(setup) ?? (setup.queue.length > 0 ? undefined : randomPattern())),
  write(work) {
    const { deal, root, opening } = work;
    const setup = writeGame(work);
    const view = { ...setup.view, ...writeDeal(deal), opening };
    // Until a pair is played, the deal says it all, and a look at this task is no edit.
    return { ...setup, queue: deal && root.size === 0 ? [] : setup.queue, view };
  },
  handOver: ({ queue, deal, played, hidesOffer }) => ({
    queue: deal ? [] : queue.slice(played),
    parameters: { ...(played === 0 && writeDeal(deal)), ...writeOffer(hidesOffer) },
  }),
  preview(setup) {
    const { rows, moves } = previewOfGame(setup);
    return { rows, summary: ({ puyo }) => puyo.summaries.game({ moves }) };
  },
};
