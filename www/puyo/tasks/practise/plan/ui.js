import { button } from "../../../../common/controls.js";
import { html } from "../../../../common/html.js";
import { words } from "../../../../common/language.js";
import { rememberEach } from "../../../../common/remember.js";
import { plannedFates } from "../../../core/advice.js";
import { standingOf, writeGame } from "../../../core/game.js";
import { hasNextMove, nextMove, previousMove } from "../../../core/moves.js";
import { isOver } from "../../../core/playback.js";
import { placedQueue } from "../../../core/tree.js";
import { fieldShare, movePicture } from "../../../exchange/sharing.js";
import { actionButton } from "../../../input/action-button.js";
import { linkTable, playbackBar } from "../../../widgets/chain.js";
import { figures, remarks, thenFocus } from "../../../widgets/figures.js";
import { movesCard } from "../../../widgets/moves.js";
import { upcoming } from "../../../widgets/pad.js";
import { writeAim } from "../task.js";
import { leavePlan } from "./task.js";

/** @import { Scene } from "../../../core/scene.js" */
/** @import { Plan } from "./task.js" */

/** @type {(standing: object, plan: Plan) => number[]} */
const fatesAt = rememberEach((_, plan) => plannedFates(placedQueue(plan).slice(plan.played), standingOf(plan).rows));

/**
 * Between its moves, each puyo has the number of its link in the chain that ends the plan.
 * @type {(state: import("../../../core/state.js").State<Plan>, scene: Scene) => Scene}
 */
function withPlannedLinks(state, scene) {
  const { doc } = state;
  const fates = isOver(state) && hasNextMove(doc) ? fatesAt(standingOf(doc), doc) : scene.fates;
  return { ...scene, fates, stalled: [] };
}

/** @type {import("../../../core/task.js").TaskUi<Plan>} */
export default {
  actions: {
    previousMove: { change: previousMove, keys: ["ArrowLeft", ","], buttons: ["left", "L"], repeats: true },
    nextMove: { change: nextMove, keys: ["ArrowRight", "."], buttons: ["right", "R"], repeats: true },
    backToGame: { change: leavePlan, keys: ["Escape", "C"], buttons: ["X", "Y"] },
  },
  decorate: withPlannedLinks,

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
