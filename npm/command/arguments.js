// Parts the command line into the subcommand's name, its operands and its options.
import { parseArgs } from "node:util";

/** @import { Subcommand } from "./input.js" */
/** @typedef {{ name: string, rawName: string, value?: string }} Option */

const FLAGS = /** @type {const} */ ({
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
  json: { type: "boolean" },
});

/** @type {(args: string[], subcommands: Record<string, Subcommand>) => { name?: string, operands: string[], options: Option[] }} */
export function readArguments(args, subcommands) {
  const valued = Object.values(subcommands).flatMap(({ options }) => options.map((name) => [name, { type: "string" }]));
  // Strict parsing would refuse in English, and not know which options a subcommand takes.
  /** @param {string[]} args */
  const parse = (args) =>
    parseArgs({ args, options: { ...Object.fromEntries(valued), ...FLAGS }, strict: false, tokens: true });
  const { positionals, tokens } = parse(args);
  const name = Object.keys(subcommands).find((name) => name.split(" ").every((word, at) => positionals[at] === word));
  const length = name?.split(" ").length ?? 0;
  const first = tokens.filter(({ kind }) => kind === "positional")[length];
  const isBareCommand = name && subcommands[name].runsCommand && first && !args.includes("--");
  const read = parse(isBareCommand ? withDashes(args, first.index, subcommands[name]) : args);
  return {
    name,
    operands: read.positionals.slice(length),
    options: read.tokens.filter((token) => token.kind === "option"),
  };
}

/**
 * Puts back the `--` that PowerShell drops before a command. Only the subcommand's own options are taken from after it.
 * @type {(args: string[], start: number, subcommand: Subcommand) => string[]}
 */
function withDashes(args, start, { options }) {
  const valued = options.map((name) => `--${name}`);
  /** @type {(arg: string, at: number) => boolean} */
  const isOwn = (arg, at) =>
    at < start || [...valued, "--json", "--help"].includes(arg.split("=")[0]) || valued.includes(args[at - 1]);
  return [...args.filter(isOwn), "--", ...args.filter((arg, at) => !isOwn(arg, at))];
}
