// The games in Practise that were the player's own, and the pairs on which they have seen advice.
import { dealName } from "./deal.js";
import { changeProgress, readProgress } from "./progress.js";

/** @import { HasSlices } from "../../common/slice.js" */
/** @import { Deal } from "./deal.js" */
/** @import { OwnGame } from "./progress.js" */

const GAMES_KEPT = 100;
const DEALS_REMEMBERED = 200;

/** @type {(games: OwnGame[], others: OwnGame[]) => OwnGame[]} The same pairs on the same day are one game, which keeps its longest chain. */
export function withGames(games, others) {
  /** @type {Map<string, OwnGame>} */
  const all = new Map();
  for (const game of [...games, ...others]) {
    const name = `${game.day} ${game.deal}`;
    if (game.chains > (all.get(name)?.chains ?? 0)) all.set(name, game);
  }
  return [...all.values()].sort((one, other) => one.day - other.day).slice(-GAMES_KEPT);
}

/** @type {(deals: string[], later: string[]) => string[]} */
export const withDeals = (deals, later) =>
  [...deals.filter((deal) => !later.includes(deal)), ...later].slice(-DEALS_REMEMBERED);

/** @type {(state: HasSlices, deal: Deal) => boolean} It holds in every browser tab, and however the pairs are dealt again. */
export const hasSeenAdvice = (state, deal) => readProgress(state).advised.includes(dealName(deal));

/** @type {(state: HasSlices, deal: Deal) => void} */
export function noteAdvice(state, deal) {
  if (hasSeenAdvice(state, deal)) return;
  changeProgress(state, { advised: withDeals(readProgress(state).advised, [dealName(deal)]) });
}

/** @type {(state: HasSlices, deal: Deal) => number} The longest chain of the player's own with these pairs, or 0. */
export const longestWith = (state, deal) =>
  Math.max(0, ...readProgress(state).games.flatMap((game) => (game.deal === dealName(deal) ? game.chains : [])));
