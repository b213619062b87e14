// How near this game is to its aim, and how the player's own games have gone.
import { html, nothing } from "../../../common/html.js";
import { words } from "../../../common/language.js";
import { soFar, timelineOf } from "../../core/playback.js";
import { LARGEST, readProgress } from "../../core/progress.js";
import { ladder, recordCard, recordTable } from "../../widgets/record.js";
import { isReachShown } from "./aids.js";
import { progressOf } from "./aim.js";
import { describeAim, describeBest } from "./aim-wording.js";
import { trend } from "./trend.js";

/** @import { State } from "./games.js" */

/** The largest chain has no end, so its ladder starts with this many steps and grows. */
const STEPS_WITHOUT_AIM = 10;

/** @param {State} state It is lit by the chain on screen, or else by the one in reach. */
export function aimLadder(state) {
  const { doc } = state;
  const fired = soFar(timelineOf(state), state.playback.frame).chains;
  const links = fired || (isReachShown(state) ? progressOf(doc).reach : 0);
  const steps = Math.max(links, doc.aim === LARGEST ? STEPS_WITHOUT_AIM : Number(doc.aim));
  const caption = words.puyo.steps.captioned({ caption: words.practise.aims.label, step: describeAim(doc.aim) });
  return ladder(caption, steps, (step) => step <= links);
}

/** @param {[string, import("../../core/progress.js").Best]} entry */
function bestRow([key, best]) {
  const [aim, form] = key.split(".");
  const { forms } = words.puyo;
  const name = form && (Object.entries(forms).find(([known]) => known === form)?.[1] ?? forms.painted);
  return [[describeAim(aim), name].filter(Boolean).join(words.page.betweenFacts), describeBest(aim, best)];
}

/** @param {State} state */
export function practiceRecord(state) {
  const [text, { games, bests }] = [words.puyo.progress, readProgress(state)];
  const rows = Object.entries(bests).map(bestRow);
  const record = recordCard(
    state,
    text.title,
    html`<h3>${text.trend.title}</h3>${trend(games)}${rows.length > 0 ? [html`<h3>${text.bests}</h3>`, recordTable(rows)] : nothing}`,
  );
  return html`<div class="puyo-record stack card"><h2>${words.practise.thisGame}</h2>${aimLadder(state)}</div>${record}`;
}
