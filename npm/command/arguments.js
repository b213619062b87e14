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
  const known = { ...Object.fromEntries(valued), ...FLAGS };
  const { positionals, tokens } = parseArgs({ args, options: known, strict: false, tokens: true });
  const given = tokens.filter((token) => token.kind === "option");
  const name = Object.keys(subcommands).find((name) => name.split(" ").every((word, at) => positionals[at] === word));
  if (!name) return { operands: [], options: given };

  const { runsCommand, options } = subcommands[name];
  const operands = tokens.filter(({ kind }) => kind === "positional").slice(name.split(" ").length);
  // PowerShell drops `--`, so once a command has begun, any option that is not the subcommand's is the command's.
  const own = [...options, "json", "help"].map((option) => `--${option}`);
  const foreign = given.filter(
    ({ index, rawName }) => runsCommand && index > operands[0]?.index && !own.includes(rawName),
  );
  const places = [...operands, ...foreign].map(({ index }) => index);
  const values = foreign.filter(({ inlineValue }) => inlineValue === false).map(({ index }) => index + 1);
  return {
    name,
    operands: args.filter((_, index) => places.includes(index) || values.includes(index)),
    options: given.filter((option) => !foreign.includes(option)),
  };
}
