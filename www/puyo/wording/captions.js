// Captions for saved pictures, each true of the step that it stands under.
import { words } from "../../common/language.js";
import { shownTrigger, timelineOf } from "../model/analysis.js";
import { isAtRest } from "../model/playback.js";
import { describeChain, describeGoal } from "./describe.js";

/** @import { PageTimeline } from "../../pkg/chainlab.js" */
/** @import { State } from "../model/state.js" */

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
export function screenCaption(state) {
  const { work, time } = state;
  const { captions, moves, result } = words.puyo;
  const timeline = timelineOf(work);
  const trigger = shownTrigger(state);
  if (trigger) return captions.ghosts(trigger);
  if (work.mode === "edit" && work.exercise && !work.guess) return result.exercise({ chains: work.exercise });
  if (work.mode === "edit" || (timeline.chains > 0 && (!isAtRest(state) || timeline.all_clear))) {
    return frameCaption(timeline, Math.ceil(time));
  }
  return work.goal ? describeGoal(work.goal) : moves.move(work);
}
