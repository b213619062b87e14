// The subcommands that are one call of the engine.
import { describeReport } from "../../www/check/euler/wording.js";
import { Refusal } from "../../www/common/refusal.js";
import * as monopoly from "../../www/pkg/monopoly.js";
import { resolve_chain } from "../../www/pkg/puyo.js";
import { readText, wholeNumber, wholeOption } from "./input.js";

/** @import { Subcommand } from "./input.js" */

const EXIT_CODES = /** @type {const} */ ({ agrees: 0, explained: 1, differs: 1, too_few: 2 });

/** @type {Subcommand} */
export const checkMonopoly = {
  usage: "--faces N [--visits N] [FILE]",
  operands: [0, 1],
  options: ["faces", "visits"],
  async run([file], options) {
    const [faces, visits] = ["faces", "visits"].map((name) => wholeOption(options, name));
    if (faces === undefined) throw new Refusal((words) => words.command.noFaces);
    const report = monopoly.page_diagnosis(faces, await readText(file), { visits });
    const { headline, causes, remark } = describeReport(report, faces);
    const text = [headline, ...causes.map((cause) => `- ${cause}`), remark].join("\n");
    return { text, json: report.diagnosis, exitCode: EXIT_CODES[report.diagnosis.verdict] };
  },
};

/** @type {Subcommand} */
export const count = {
  usage: "[FILE]",
  operands: [0, 1],
  options: [],
  async run([file]) {
    const chain = resolve_chain(await readText(file));
    return { text: String(chain.chains), json: chain, exitCode: 0 };
  },
};

/** @type {Subcommand} */
export const simulate = {
  usage: "FACES GAMES TURNS [--seed N]",
  operands: [3, 3],
  options: ["seed"],
  run(operands, options) {
    const [faces, games, turns] = ["faces", "games", "turns"].map((name, index) => wholeNumber(name, operands[index]));
    const simulation = monopoly.simulate(faces, games, turns, { seed: wholeOption(options, "seed") });
    return { text: simulation.modal, json: simulation, exitCode: 0 };
  },
};
