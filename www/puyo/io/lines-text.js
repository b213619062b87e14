// Variations in a link. Each line is the number of steps that it shares with the one before, and then its own.
import { Refusal } from "../../common/refusal.js";
import { play_position } from "../engine.js";
import { along, lineOf, othersThan, sharedSteps } from "../model/lines.js";

/** @import { Step } from "../../pkg/chainlab.js" */

/**
 * The count at the end shows whether the link is whole.
 * @param {string[]} lines
 * @param {Step[]} queue
 */
export function writeLines(lines, queue) {
  const pieces = lines.map((line, index) => {
    const shared = sharedSteps(line, lines[index - 1] ?? lineOf(queue));
    return shared + line.slice(shared);
  });
  return `${pieces.join("")}-${lines.length}`;
}

/**
 * @param {string} text
 * @param {Step[]} queue
 */
export function readLines(text, queue) {
  const whole = text.replace(/\.+$/, "");
  let last = lineOf(queue);
  const lines = [...whole.matchAll(/(\d+)([a-z]+)/g)].map(([, shared, own]) => {
    last = last.slice(0, Number(shared)) + own;
    return last;
  });
  if (writeLines(lines, queue) !== whole || lines.some((line) => lineOf(along(line, queue)) !== line)) {
    throw new Refusal((words) => words.puyo.open.damagedLines);
  }
  // Throws at a pair that lies off the field.
  for (const line of lines) play_position({ rows: ["......"], queue: along(line, queue).slice(0, line.length) });
  return othersThan(lineOf(queue), lines);
}
