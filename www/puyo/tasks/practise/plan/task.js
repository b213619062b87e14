import { button, icon, pictureButton } from "../../../../common/controls.js";
import { html } from "../../../../common/html.js";
import { words } from "../../../../common/language.js";
import { writeGame } from "../../../core/game.js";
import { hasNextMove, nextMove, previousMove } from "../../../core/moves.js";
import { isOver } from "../../../core/playback.js";
import { fieldShare } from "../../../exchange/sharing.js";
import { linkTable, transport } from "../../../widgets/chain.js";
import { figures, remarks, thenFocus } from "../../../widgets/figures.js";
import { movesCard } from "../../../widgets/moves.js";
import { upcoming } from "../../../widgets/pad.js";
import { gameCaption } from "../../../wording/describe.js";
import { leavePlan } from "./work.js";

/** @type {import("../../../core/task.js").Task<import("./work.js").Plan>} */
export default {
  keys: {
    ",": previousMove,
    ArrowLeft: previousMove,
    ".": nextMove,
    ArrowRight: nextMove,
    Escape: leavePlan,
    C: leavePlan,
  },
  decorate: (_, scene) => ({ ...scene, stalled: [] }),
  caption: (state) => gameCaption(state, words.puyo.moves.move(state.work)),

  shares(state) {
    const setup = writeGame(state.work);
    const reveals = () => words.puyo.share.reveals.plan;
    return [{ scope: "plan", setup: { ...setup, view: { ...setup.view, from: "plan" } }, reveals }, fieldShare(state)];
  },

  view(tab) {
    const { state, update } = tab;
    const { queue, played } = state.work;
    const { moves, result, keys, coach } = words.puyo;
    return {
      rail: html`<div class="puyo-rail puyo-pad">
          ${pictureButton(icon("back"), moves.previous, () => update(previousMove), { isAvailable: played > 0 })}
          ${pictureButton(icon("forward"), moves.next, () => update(nextMove), { isAvailable: hasNextMove(state.work) })}
          ${button(result.sequels.backToGame, thenFocus(tab, leavePlan), { kind: "primary puyo-wide" })}
        </div>
        ${upcoming(queue.slice(played))}`,
      result: figures(state, { hasPopped: isOver(state), task: coach.planned({ played, steps: queue.length }) }),
      details: [remarks(words.puyo.remarks.plan), transport(tab), movesCard(tab), linkTable(tab)],
      keys: keys.watching,
    };
  },
};
