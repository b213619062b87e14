import { button } from "../../../../common/controls.js";
import { html } from "../../../../common/html.js";
import { words } from "../../../../common/language.js";
import { writeGame } from "../../../core/game.js";
import { hasNextMove, nextMove, previousMove } from "../../../core/moves.js";
import { fieldShare, movePicture } from "../../../exchange/sharing.js";
import { actionButton } from "../../../input/action-button.js";
import { linkTable, playbackBar } from "../../../widgets/chain.js";
import { figures, remarks, thenFocus } from "../../../widgets/figures.js";
import { movesCard } from "../../../widgets/moves.js";
import { upcoming } from "../../../widgets/pad.js";
import { writeAim } from "../task.js";
import { leavePlan } from "./task.js";

/** @type {import("../../../core/task.js").TaskUi<import("./task.js").Plan>} */
export default {
  actions: {
    previousMove: { change: previousMove, keys: ["ArrowLeft", ","], buttons: ["left", "L"], repeats: true },
    nextMove: { change: nextMove, keys: ["ArrowRight", "."], buttons: ["right", "R"], repeats: true },
    backToGame: { change: leavePlan, keys: ["Escape", "C"], buttons: ["X", "Y"] },
  },
  decorate: (_, scene) => ({ ...scene, stalled: [] }),

  shares(state) {
    const data = writeGame(state.doc);
    const reveals = () => words.share.reveals.plan;
    const shared = { ...data, view: { ...data.view, task: "practise", ...writeAim(state.doc.game), from: "plan" } };
    return [{ scope: "plan", data: shared, reveals, picture: movePicture(state, data) }, fieldShare(state)];
  },

  view(tab) {
    const { state } = tab;
    const { queue, played } = state.doc;
    const { actions } = words.puyo;
    return {
      rail: html`<div class="puyo-rail puyo-pad">
          ${actionButton(tab, "previousMove", { picture: "back", isAvailable: played > 0 })}
          ${actionButton(tab, "nextMove", { picture: "forward", isAvailable: hasNextMove(state.doc) })}
          ${button(actions.backToGame, thenFocus(tab, leavePlan), { kind: "primary puyo-wide" })}
        </div>
        ${upcoming(queue.slice(played))}`,
      result: figures(state, { goal: words.practise.planned({ played, steps: queue.length }) }),
      notes: remarks(words.puyo.remarks.plan),
      details: [movesCard(tab), playbackBar(tab), linkTable(tab)],
    };
  },
};
