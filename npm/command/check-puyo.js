// `chainlab check puyo`: its options, its progress and its result.
import { availableParallelism } from "node:os";
import { paragraph } from "../../www/common/format.js";
import { words } from "../../www/common/language.js";
import { Refusal } from "../../www/common/refusal.js";
import { test_grids } from "../../www/pkg/puyo.js";
import { wholeOption } from "./input.js";
import { programOf } from "./program.js";
import { describeFailure, describeSilence } from "./report.js";
import { search } from "./search.js";

/** @import { Progress } from "./search.js" */

const USUAL_GRIDS = 200;
const USUAL_SECONDS = 5;
const MOST_SECONDS = 3600;
const MOST_JOBS = 256;

/** @type {(name: string, value: number, least: number, most: number) => number} */
function within(name, value, least, most) {
  if (value >= least && value <= most) return value;
  throw new Refusal((words) => words.command.outOfRange({ name, least, most }));
}

/** @param {string} text On a terminal, it replaces the previous line of progress. */
const showProgress = (text) => process.stderr.isTTY && process.stderr.write(`\r\x1b[K${text}`);

/** @type {import("./input.js").Subcommand} */
export const checkPuyo = {
  usage: "[--grids N] [--seed N] [--timeout SECONDS] [--jobs N] -- COMMAND…",
  operands: [1, Infinity],
  runsCommand: true,
  options: ["grids", "seed", "timeout", "jobs"],
  async run(command, options) {
    const grids = test_grids(wholeOption(options, "grids") ?? USUAL_GRIDS, { seed: wholeOption(options, "seed") });
    const jobs = within(
      "--jobs",
      wholeOption(options, "jobs") ?? Math.min(availableParallelism(), MOST_JOBS),
      1,
      MOST_JOBS,
    );
    const seconds = within("--timeout", Number(options.timeout ?? USUAL_SECONDS), 0.01, MOST_SECONDS);
    /** @param {Progress} progress */
    const onProgress = (progress) =>
      showProgress(
        "grid" in progress
          ? words.command.trying({ ...progress, grids: grids.length })
          : words.command.shrinking(progress),
      );

    const searching = search(grids, { program: programOf(command), jobs, timeout: 1000 * seconds, onProgress });
    const outcome = await searching.finally(() => showProgress(""));
    const { tried, silence, failure, wasUnsteady } = outcome;
    if (silence) throw new Refusal(() => describeSilence(silence, seconds));
    if (!failure) {
      const text = paragraph(words.command.passed({ grids: tried }), wasUnsteady && words.command.unsteady);
      return { text, json: { passed: true, grids: tried }, exitCode: 0 };
    }
    const json = {
      passed: false,
      grids: tried,
      rows: failure.rows,
      expected: failure.chains,
      got: failure.run.answer ?? null,
    };
    return { text: describeFailure(failure, outcome, seconds), json, exitCode: 1 };
  },
};
