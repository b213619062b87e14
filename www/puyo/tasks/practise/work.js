// Practise: a game without a goal, on dealt pairs or a queue of the player's own.
import { readPreference } from "../../../common/preferences.js";
import { unlessRefused } from "../../../common/refusal.js";
import { rememberLast } from "../../../common/remember.js";
import { facts } from "../../core/analysis.js";
import { dealtQueue, firstPairs, randomPattern } from "../../core/deal.js";
import { GAME_KIND, previewOfGame, readGame, writeGame, writeHidden } from "../../core/game.js";
import { LARGEST } from "../../core/progress.js";
import { formatQueue } from "../../core/queue-text.js";
import { COLORS } from "../../core/rows.js";
import { readInner } from "../../core/tree-text.js";

/** @import { Deal } from "../../core/deal.js" */
/** @import { Fields, Kind, UrlParameters, Setup } from "../../core/task.js" */

/**
 * A new game keeps the aim, the form and the opening. A form is a name, or a painted field as `writeInner` writes it.
 * `isHelped` is set once the coach has played a move.
 * @typedef {import("../../core/game.js").Game & { aim: string, form?: string, opening?: string, isHelped: boolean }} Practice
 */

export const AIMS = ["3", "5", "8", "10", LARGEST];
export const AIM_PREFERENCE = "puyo.aim";
const FIRST_AIM = "5";

/** A form as the engine takes it, or nothing if the text is not one. It is cached, since every redraw asks for it. */
export const readForm = rememberLast((/** @type {string | undefined} */ form) => {
  const named = facts().forms.find((name) => name === form);
  if (named) return named;
  const rows = readInner(form)?.rows;
  return rows?.some((row) => [...row].some((letter) => COLORS.includes(letter))) ? rows : undefined;
});

/**
 * The deal that a URL names, if it really gives the URL's pairs.
 * @param {Setup} setup
 */
function dealIn({ queue, parameters }) {
  const [, colors, seed] = (parameters.deal?.match(/^(\d)\.(\d+)$/) ?? []).map(Number);
  const pattern = Number(parameters.pattern?.match(/^\d{1,5}$/));
  const deal = pattern ? { pattern } : colors ? { seed, colors } : undefined;
  const dealt = deal && unlessRefused(() => firstPairs(deal, queue.length));
  return dealt && formatQueue(dealt) === formatQueue(queue) ? deal : undefined;
}

/** @type {(deal?: Deal) => UrlParameters} */
export const writeDeal = (deal) =>
  deal && "seed" in deal ? { deal: `${deal.colors}.${deal.seed}` } : { pattern: deal && String(deal.pattern) };

/** @type {(work: Practice) => UrlParameters} */
export const writeAim = ({ aim, form }) => ({ aim: aim === FIRST_AIM ? undefined : aim, form });

/** @type {(setup: Setup, deal?: Deal) => Fields<Practice>} */
export function readPractice(setup, deal = dealIn(setup)) {
  const queue = deal && setup.queue.length === 0 ? dealtQueue(deal, 0) : setup.queue;
  const { aim, form, opening, helped } = setup.parameters;
  return {
    ...readGame({ ...setup, queue, goal: undefined }),
    deal,
    aim: AIMS.find((known) => known === aim) ?? FIRST_AIM,
    form: readForm(form) && form,
    opening: facts().openings.find((shape) => shape === opening),
    isHelped: helped === "1",
  };
}

/** @type {Kind<Practice>} */
export const practise = {
  ...GAME_KIND,
  claims: ({ parameters }) => parameters.mode === "play",
  read: (setup) => readPractice(setup),
  adopt(setup) {
    const parameters = { ...setup.parameters, aim: String(readPreference(AIM_PREFERENCE)) };
    return readPractice(
      { ...setup, parameters },
      dealIn(setup) ?? (setup.queue.length > 0 ? undefined : randomPattern()),
    );
  },
  write(work) {
    const { deal, root, opening, isHelped } = work;
    const setup = writeGame(work);
    const view = { ...setup.view, ...writeDeal(deal), ...writeAim(work), opening, helped: isHelped ? "1" : undefined };
    // Until a pair is played the queue is left out, so that only opening Practise does not make a draft.
    return { ...setup, queue: deal && root.size === 0 ? [] : setup.queue, view };
  },
  handOver: ({ queue, deal, played, hidesReach }) => ({
    queue: deal ? [] : queue.slice(played),
    parameters: { ...(played === 0 && writeDeal(deal)), ...writeHidden(hidesReach) },
  }),
  preview(setup) {
    const { rows, moves } = previewOfGame(setup);
    return { rows, summary: ({ puyo }) => puyo.summaries.game({ moves }) };
  },
};
