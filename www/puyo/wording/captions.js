// Captions for saved pictures, each true of the step that it stands under.
import { words } from "../../common/language.js";
import { isOver, timelineOf } from "../core/playback.js";
import { describeChain } from "./describe.js";

/** @import { PageTimeline } from "../../pkg/chainlab.js" */
/** @import { State } from "../core/state.js" */

/**
 * @param {PageTimeline} timeline
 * @param {number} frame
 */
export function frameCaption(timeline, frame) {
  const { chains, frames, links, all_clear } = timeline;
  const { captions } = words.puyo;
  const { link } = frames[frame];
  if (link === 0) return describeChain(timeline);
  if (frame === frames.length - 1) return (all_clear ? captions.allClear : captions.after)(timeline);
  return captions.during({ link, chains, score: links.slice(0, link).reduce((sum, { score }) => sum + score, 0) });
}

/** @param {State} state */
export const chainCaption = (state) => frameCaption(timelineOf(state), state.playback.frame);

/**
 * In a game, a chain is the news only while it pops, or if it leaves nothing.
 * @param {State} state
 * @param {string} otherwise
 */
export function gameCaption(state, otherwise) {
  const { chains, all_clear } = timelineOf(state);
  return chains > 0 && (!isOver(state) || all_clear) ? chainCaption(state) : otherwise;
}
