// What a saved picture has under its field: the steps to come, the goal and a caption.
import { wrapped } from "../../common/measure.js";
import { HEIGHT, WIDTH } from "../core/rows.js";
import { fillCells, HIDDEN_ROW, LINE_ROOM, MARKING, write } from "./field-art.js";
import { CELL, drawSprites, WHITE } from "./puyo-art.js";

/** @import { Step } from "../../pkg/puyo.js" */
/** @import { Canvas } from "./stamp.js" */

const TEXT_SIZE = 36;
/** In cells. A step is a cell wide, until there are too many for one row. */
const [MARGIN, LINE_HEIGHT, STEP_HEIGHT] = [0.2, 0.52, 2.15];
const MOST_STEPS_A_ROW = 10;

/**
 * Draws a step's number, and under it the pair or the nuisance for each column. The origin is the middle of its top
 * edge.
 * @type {(canvas: Canvas, step: Step, number: number) => void}
 */
function drawStep(canvas, step, number) {
  const letters = "pair" in step ? [step.pair[1], step.pair[0]] : ["O"];
  drawSprites(
    canvas,
    letters.map((letter, place) => ({ letter, x: 0, y: 85 + 76 * place, scale: 0.8 })),
  );
  canvas.fillStyle = MARKING;
  write(canvas, String(number), 0, 20, 34, 0.9 * CELL);
  if (!("nuisance" in step)) return;
  canvas.fillStyle = WHITE;
  for (const half of [0, 1]) {
    write(canvas, step.nuisance.slice(3 * half, 3 * half + 3).join(" "), 0, 145 + 34 * half, 30, 0.9 * CELL);
  }
}

/**
 * Gives the footer's height in cells, and a function that draws it. Call that after `drawScene`, which sets the scale.
 * @param {Omit<import("../core/task.js").Picture, "scene">} picture
 */
export function footerOf({ steps = [], goal, caption }) {
  const goalLines = goal ? wrapped(goal, LINE_ROOM, TEXT_SIZE, 700) : [];
  // A caption keeps to one line, so that an animation keeps its size.
  const lines = [...goalLines, ...(caption ? [caption] : [])];
  const perRow = Math.min(steps.length, MOST_STEPS_A_ROW);
  const size = Math.min(1, LINE_ROOM / CELL / perRow);
  const stepsHeight = Math.ceil(steps.length / MOST_STEPS_A_ROW) * STEP_HEIGHT * size;
  const filled = stepsHeight + lines.length * LINE_HEIGHT;
  const rows = filled && filled + 2 * MARGIN;

  /** @param {Canvas} canvas */
  function draw(canvas) {
    fillCells(canvas, HIDDEN_ROW, 0, HEIGHT, WIDTH, rows);
    for (const [index, step] of steps.entries()) {
      const x = WIDTH / 2 + ((index % perRow) - (perRow - 1) / 2) * size;
      const y = HEIGHT + MARGIN + Math.floor(index / perRow) * STEP_HEIGHT * size;
      canvas.save();
      canvas.transform(size, 0, 0, size, x * CELL, y * CELL);
      drawStep(canvas, step, index + 1);
      canvas.restore();
    }
    canvas.fillStyle = WHITE;
    for (const [index, line] of lines.entries()) {
      write(
        canvas,
        line,
        (WIDTH * CELL) / 2,
        (HEIGHT + MARGIN + stepsHeight + (index + 0.5) * LINE_HEIGHT) * CELL,
        TEXT_SIZE,
      );
    }
  }

  return { rows, draw };
}
