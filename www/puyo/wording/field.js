// What is written on the field, and what a screen reader says of its cells.
import { words } from "../../common/language.js";
import { facts } from "../core/analysis.js";
import { EMPTY, HEIGHT, letterAt, xOf, yOf } from "../core/rows.js";
import { cellName } from "./describe.js";

export const markings = () => ({ deathCell: facts().death_cell, hiddenRow: words.puyo.field.hiddenRow });

/** @type {(scene: import("../core/scene.js").Scene, cell: number) => string} */
export function describeCell(scene, cell) {
  const { rows, fates, stalled, ghosts, held, marks, needed, prepared, pointed, unsure, starting } = scene;
  const { field } = words.puyo;
  const puyo = cellName(held?.includes(cell) ? EMPTY : letterAt(rows, cell));
  const mark = marks?.find((mark) => mark.cell === cell);
  const need = needed?.find((need) => need.cell === cell);
  const parts = [
    ghosts?.includes(cell) ? field.ghost({ puyo }) : puyo,
    fates?.[cell] && field.fate({ link: fates[cell] }),
    mark && (mark.isAdvice ? field.advised : field.trigger)({ puyo: cellName(mark.letter) }),
    need && (need.color ? field.needs({ puyo: cellName(need.color) }) : field.needsAny({ letter: need.letter })),
    prepared?.cells.includes(cell) && field.prepared,
    pointed?.includes(cell) && field.pointed,
    unsure?.includes(cell) && words.picture.unsureCell,
    starting?.includes(cell) && field.starting,
    stalled?.includes(cell) && field.stalled,
    field.place({ column: xOf(cell) + 1, row: HEIGHT - yOf(cell) }),
    yOf(cell) === 0 && field.hiddenRow,
    cell === facts().death_cell && field.deathCell,
  ];
  return parts.filter(Boolean).join(words.page.betweenFacts);
}
