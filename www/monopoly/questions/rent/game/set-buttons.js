// The buttons on the board that give a whole set in one tap.
import { box, GRID, INK, moved, SOFT_INK } from "../../../../common/chart.js";
import { svg } from "../../../../common/html.js";
import { words } from "../../../../common/language.js";
import { fitted } from "../../../charts/board-layout.js";
import { colorOf } from "../../../charts/squares.js";
import { groupName } from "../../../core/wording.js";
import { hasAll, tapDeeds } from "./players.js";
import { squaresOf } from "./wording.js";

const [TITLE, ROW, WIDEST] = [26, 42, 240];

/** @type {(tab: import("../../../core/question.js").Tab) => import("./board.js").Middle} */
export const setButtons = ({ state, update }) => ({
  height: TITLE + 2 * ROW,
  draw({ width, middle, room, isRing }) {
    const streets = state.board.flatMap(({ kind, group }) => (kind === "street" && group) || []);
    const groups = [...new Set([...streets, ...state.board.flatMap(({ group }) => group ?? [])])];
    const [columns, across] = isRing ? [2, Math.min(room, WIDEST)] : [5, room];
    const [step, height] = [across / columns, TITLE + (groups.length / columns) * ROW];
    const buttons = groups.map((group, index) => {
      const squares = squaresOf(state, group);
      const [isPressed, color, corner] = [hasAll(state, squares), colorOf(group), [step - 1, ROW - 1]];
      const place = [(index % columns) * step, TITLE + Math.floor(index / columns) * ROW];
      return svg`<g data-group=${group} role="button" tabindex="0" aria-pressed=${isPressed} transform="translate(${place.join()})"
        @click=${() => update(tapDeeds, squares)}>${[
          box([1, 1], corner, { fill: color, opacity: isPressed ? 0.4 : 0.12, rx: 6 }),
          box([7, ROW - 11], [step - 7, ROW - 6], { fill: color, rx: 2 }),
          fitted(groupName(state, group), [step / 2, 17], step - 8, { size: 12, fill: INK }),
          box([1, 1], corner, { isBand: true, stroke: isPressed ? INK : GRID, width: 1, rx: 6 }),
        ]}</g>`;
    });
    const title = fitted(words.building.game.wholeSet, [across / 2, TITLE / 2 + 2], across, {
      size: 12,
      fill: SOFT_INK,
    });
    return moved(`translate(${(width - across) / 2} ${middle - height / 2})`, title, buttons);
  },
});
