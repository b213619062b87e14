// The board with each deed's owner and houses.
import {
  ACCENT,
  box,
  chart,
  GRID,
  INK,
  label,
  legend,
  moved,
  SOFT_INK,
  SURFACE,
  shape,
} from "../../../../common/chart.js";
import { html } from "../../../../common/html.js";
import { words } from "../../../../common/language.js";
import { widthOf } from "../../../../common/measure.js";
import { boardLayout, drawSquare, fitted } from "../../../charts/board-layout.js";
import { facts } from "../../../core/state.js";
import { housesName, playerMark, playerName } from "./wording.js";

/** @import { View } from "../../../../common/html.js" */
/** @import { Deed, Owner } from "../../../../pkg/monopoly.js" */
/** @import { Layout } from "../../../charts/board-layout.js" */
/** @import { Sized, State } from "../../../core/state.js" */

/** @typedef {{ height: number, draw: (layout: Layout) => View }} Middle What fills the board, or follows it on a phone. */

/** White text is legible on each. A deed also bears its owner's mark, so nothing rests on color alone. */
const PLAYER_COLORS = ["#5544d6", "#0b7a7a", "#a85d00", "#b0307c", "#2667ad", "#567312", "#8a4f3d", "#5f6470"];
const HOUSE = { width: 9, path: "M-4 4V-1L0-5 4-1V4Z", color: "#1f9d55" };
const HOTEL = { width: 18, path: "M-8 4V-2L-5-5H5L8-2V4Z", color: "#dc3a3a" };

/** @param {number} player */
export const playerDot = (player) =>
  html`<svg class="swatch" width="10" height="10" aria-hidden="true"
    ><circle cx="5" cy="5" r="5" fill=${PLAYER_COLORS[player]} /></svg>`;

/** @type {(kind: typeof HOUSE, isNew: boolean) => View} */
const building = ({ path, color }, isNew) =>
  shape(path, isNew ? { fill: SURFACE, stroke: ACCENT, width: 1.6 } : { fill: color });

/** @type {(deed: Deed, owner: number, planned: number, room: number) => View} The line under a deed's name. */
function ownerLine({ houses = 0, mortgaged }, owner, planned, room) {
  const [mark, start] = [playerMark(owner), -room / 2];
  const end = start + Math.max(13, widthOf(mark, 9, 700) + 6);
  const [kind, count] = planned === facts().hotel ? [HOTEL, 1] : [HOUSE, planned];
  const isNew = (/** @type {number} */ index) => (kind === HOTEL ? planned > houses : index >= houses);
  const step = Math.min(kind.width + 1, (room / 2 - end - 2) / count);
  return [
    box([start, -5], [end, 7], { fill: PLAYER_COLORS[owner], rx: 6 }),
    label(mark, [(start + end) / 2, 1], "middle", { size: 9, weight: 700, fill: "#ffffff" }),
    Array.from({ length: count }, (_, index) =>
      moved(`translate(${end + 2 + (index + 0.5) * step} 2)`, building(kind, isNew(index))),
    ),
    mortgaged
      ? fitted(words.building.mortgaged, [(end + 2 + room / 2) / 2, 1], room / 2 - end - 2, { size: 9, fill: INK })
      : [],
  ];
}

/**
 * @param {State & Sized} state
 * @param {{ players: Owner[], build?: Deed[], outlined?: number[], middle: Middle }} scene `build` is drawn hollow.
 */
export function gameBoard(state, { players, build = [], outlined = [], middle }) {
  const text = words.building;
  const layout = boardLayout(state.width, middle.height);

  /** @type {(square: number) => import("../../../charts/board-layout.js").Face} */
  function faceOf(square) {
    const owner = players.findIndex(({ deeds }) => deeds.some((deed) => deed.square === square));
    const deed = players[owner]?.deeds.find((deed) => deed.square === square);
    if (!state.board[square].group)
      return {
        paint: { fill: SURFACE, stroke: GRID, width: 0.5 },
        text: SOFT_INK,
        outline: "none",
        facts: [text.notForSale],
      };
    if (!deed) return { paint: { fill: GRID, opacity: 0.45 }, text: INK, outline: "none", facts: [text.unowned] };
    const { houses = 0, mortgaged } = deed;
    const planned = build.find((each) => each.square === square)?.houses ?? houses;
    const isOutlined = outlined.includes(square);
    return {
      paint: { fill: PLAYER_COLORS[owner], opacity: mortgaged ? 0.1 : 0.24 },
      text: INK,
      outline: isOutlined ? INK : "none",
      facts: [
        playerName(owner),
        mortgaged && text.mortgaged,
        houses > 0 && housesName(houses),
        planned > houses && text.planned({ buildings: housesName(planned) }),
        isOutlined && text.key.traded,
      ].flatMap((fact) => fact || []),
      below: (position, room) => moved(`translate(${position})`, ownerLine(deed, owner, planned, room)),
    };
  }

  const squares = state.board.map((_, square) => drawSquare(state, layout, square, faceOf(square)));
  return chart(text.board, layout.width, layout.height, ...squares, middle.draw(layout));
}

/** @type {(...more: ("planned" | "traded")[]) => Middle} Says what houses, hotels and any other marks look like. */
export const boardKey = (...more) => ({
  height: 48,
  draw({ width, middle, room, isRing }) {
    const marks = {
      house: building(HOUSE, false),
      hotel: building(HOTEL, false),
      planned: building(HOUSE, true),
      traded: box([-7, -5], [7, 5], { stroke: INK, width: 2, rx: 2 }),
    };
    /** @type {[string, View][]} */
    const entries = /** @type {const} */ (["house", "hotel", ...more]).map((name) => [
      words.building.key[name],
      marks[name],
    ]);
    // In the middle of the board, each entry has a line to itself.
    const { items, height } = legend(entries, isRing ? 0 : room);
    return moved(`translate(${isRing ? width / 2 - 48 : 2} ${middle - height / 2})`, items);
  },
});
