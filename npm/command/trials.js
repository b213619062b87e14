// Tries a program on grids, several at once, but believes a failure only if it also happens alone.

/** @import { TestGrid } from "../../www/pkg/puyo.js" */
/** @import { Program, Run } from "./program.js" */
/** @typedef {TestGrid & { run: Run }} Trial */

/** @param {Trial} trial */
export const fails = ({ chains, run }) => run.answer !== chains;

/** @param {TestGrid} grid */
export const countPuyo = ({ rows }) => rows.join("").replaceAll(".", "").length;

/** @param {TestGrid} grid */
const inputOf = ({ rows }) => `${rows.join("\n")}\n`;

export class Trials {
  /** @type {Map<string, Trial>} The latest trial of each grid, by its input. */
  #latest = new Map();
  #program;
  #jobs;
  /** A grid failed once, and then passed alone. */
  wasUnsteady = false;

  /**
   * @param {Program} program
   * @param {number} jobs
   */
  constructor(program, jobs) {
    this.#program = program;
    this.#jobs = jobs;
  }

  get all() {
    return [...this.#latest.values()];
  }

  /** @type {(grid: TestGrid, timeout: number) => Promise<Trial>} */
  async run(grid, timeout) {
    const input = inputOf(grid);
    const trial = { ...grid, run: await this.#program(input, timeout) };
    this.#latest.set(input, trial);
    return trial;
  }

  /** @type {(grid: TestGrid, timeout: number) => Promise<Trial>} */
  async runOnce(grid, timeout) {
    return this.#latest.get(inputOf(grid)) ?? this.run(grid, timeout);
  }

  /**
   * The first of these grids that the program fails, with its index. No grid is begun once `goesOn` says no.
   * @param {TestGrid[]} grids
   * @param {number} timeout
   * @param {(index: number) => boolean} goesOn
   * @returns {Promise<{ index: number, trial: Trial } | undefined>}
   */
  async firstFailure(grids, timeout, goesOn) {
    let [next, found] = [0, grids.length];
    const work = async () => {
      for (let index = next++; index < found && goesOn(index); index = next++) {
        if (fails(await this.runOnce(grids[index], timeout))) found = Math.min(found, index);
      }
    };
    await Promise.all(Array.from({ length: this.#jobs }, work));
    if (found === grids.length) return undefined;

    const first = await this.runOnce(grids[found], timeout);
    // Even alone, a program may have been late only because the machine was busy.
    const trial = this.#jobs === 1 && first.run.end !== "hung" ? first : await this.run(grids[found], timeout);
    if (trial.run.answer !== first.run.answer) this.#stopRunningCopies(trial);
    return fails(trial) ? { index: found, trial } : this.firstFailure(grids, timeout, goesOn);
  }

  /**
   * Copies may share a scratch file, or slow each other down, so nothing that they answered together is kept.
   * @param {Trial} alone
   */
  #stopRunningCopies(alone) {
    if (this.#jobs > 1) this.#latest = new Map([[inputOf(alone), alone]]);
    this.#jobs = 1;
    this.wasUnsteady = true;
  }
}
