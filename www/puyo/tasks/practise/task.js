// Practise: a game without a goal, on dealt pairs or a queue of the player's own.
import { readPreference } from "../../../common/preferences.js";
import { unlessRefused } from "../../../common/refusal.js";
import { rememberLast } from "../../../common/remember.js";
import { facts } from "../../core/analysis.js";
import { dailyPattern, readDate } from "../../core/daily.js";
import { dealName, dealtQueue, firstPairs, randomPattern } from "../../core/deal.js";
import { GAME_TASK, previewOfGame, readGame, writeGame, writeHidden } from "../../core/game.js";
import { AIM_PREFERENCE, LARGEST } from "../../core/progress.js";
import { formatQueue } from "../../core/queue-text.js";
import { COLORS } from "../../core/rows.js";
import { readInner } from "../../core/tree-text.js";

/** @import { Deal } from "../../core/deal.js" */
/** @import { Task, UrlParameters, UrlData } from "../../core/task.js" */

/**
 * A new game keeps the aim, the form and the opening. A form is a name, or a painted field as `writeInner` writes it.
 * @typedef {object} Practising
 * @property {"practise"} task
 * @property {string} aim
 * @property {string} [form]
 * @property {string} [opening]
 * @property {string} [daily] The date whose game it is.
 * @property {"coach" | "url"} [helped] Why it is not the player's own: they saw advice in it, or a URL came with its moves.
 * @property {string} [review] The path of the line that was reviewed.
 * @property {number} [retry] The move of that line that is being put right, from 0.
 */
/** @typedef {import("../../core/game.js").Game & Practising} Practice */

export const AIMS = ["3", "5", "8", "10", LARGEST];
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
 * @param {UrlData} data
 */
function dealIn({ queue, parameters }) {
  const [, colors, seed] = (parameters.deal?.match(/^(\d)\.(\d+)$/) ?? []).map(Number);
  const pattern = Number(parameters.pattern?.match(/^\d{1,5}$/));
  const deal = pattern ? { pattern } : colors ? { seed, colors } : undefined;
  const dealt = deal && unlessRefused(() => firstPairs(deal, queue.length));
  return dealt && formatQueue(dealt) === formatQueue(queue) ? deal : undefined;
}

/** @type {(deal?: Deal) => UrlParameters} */
export const writeDeal = (deal) => ({ [deal && "seed" in deal ? "deal" : "pattern"]: deal && dealName(deal) });

/** @type {(doc: Practice) => UrlParameters} */
export const writeAim = ({ aim, form }) => ({ aim: aim === FIRST_AIM ? undefined : aim, form });

/** @type {(data: UrlData, deal?: Deal) => Practice} */
export function readPractice(data, deal = dealIn(data)) {
  const queue = deal && data.queue.length === 0 ? dealtQueue(deal, 0) : data.queue;
  const { aim, form, opening, helped, review, retry = "" } = data.parameters;
  const daily = readDate(data.parameters.daily);
  return {
    ...readGame({ ...data, queue, goal: undefined }),
    task: "practise",
    deal,
    aim: AIMS.find((known) => known === aim) ?? FIRST_AIM,
    form: readForm(form) && form,
    opening: facts().openings.find((shape) => shape === opening),
    daily: daily && writeDeal(deal).pattern === String(dailyPattern(daily)) ? daily : undefined,
    helped: helped === "1" ? "coach" : helped === "url" ? helped : undefined,
    review,
    retry: /^\d+$/.test(retry) ? Number(retry) : undefined,
  };
}

/** @type {Task<Practice>} */
export const practise = {
  ...GAME_TASK,
  name: "practise",
  read: readPractice,
  start(data) {
    const parameters = { ...data.parameters, aim: String(readPreference(AIM_PREFERENCE)) };
    return readPractice({ ...data, parameters }, dealIn(data) ?? (data.queue.length > 0 ? undefined : randomPattern()));
  },
  write(doc) {
    const { deal, root, opening, daily, helped, review, retry } = doc;
    const data = writeGame(doc);
    const view = {
      ...data.view,
      ...writeDeal(deal),
      ...writeAim(doc),
      opening,
      daily,
      helped: helped === "coach" ? "1" : helped,
      review,
      retry: retry?.toString(),
    };
    // Until a pair is played the queue is left out, so that only opening Practise does not make a draft.
    return { ...data, queue: deal && root.size === 0 ? [] : data.queue, view };
  },
  handOver: ({ queue, deal, played, hidesReach }) => ({
    queue: deal ? [] : queue.slice(played),
    parameters: { ...(played === 0 && writeDeal(deal)), ...writeHidden(hidesReach) },
  }),
  preview(data) {
    const { rows, moves } = previewOfGame(data);
    return { rows, summary: ({ puyo }) => puyo.summaries.game({ moves }) };
  },
};
