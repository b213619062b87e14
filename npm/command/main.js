#!/usr/bin/env node
// The `chainlab` command. It exits with 0 if all agrees, 1 if something does not, and 2 if it could not tell.
import { parseArgs } from "node:util";
import { LANGUAGES, loadLanguage, loadWords, words } from "../../www/common/language.js";
import { isEngineRefusal, Refusal, wordingOf } from "../../www/common/refusal.js";
import "../node.js";
import { checkMonopoly, count, simulate } from "./answers.js";
import { checkPuyo } from "./check-puyo.js";

/** @import { Result, Subcommand } from "./input.js" */

/** @type {Record<string, Subcommand>} */
const SUBCOMMANDS = { "check puyo": checkPuyo, "check monopoly": checkMonopoly, count, simulate };
const FLAG = /** @type {const} */ ({ type: "boolean" });
/** The engine's arguments that go by another name here. */
const LABELS = { count: "--grids", seed: "--seed", visits: "--visits" };

/**
 * @param {string[]} args
 * @returns {Promise<Omit<Result, "json">>}
 */
async function run(args) {
  const valued = Object.values(SUBCOMMANDS).flatMap(({ options }) => options.map((name) => [name, { type: "string" }]));
  const options = { ...Object.fromEntries(valued), help: { ...FLAG, short: "h" }, json: FLAG };
  // Strict parsing would refuse in English, and not know which options a subcommand takes.
  const { values, positionals, tokens } = parseArgs({ args, options, strict: false, tokens: true });
  const { help, json, ...given } = /** @type {Record<string, string>} */ (values);
  if (help) return { text: words.command.help, exitCode: 0 };

  const name = Object.keys(SUBCOMMANDS).find((name) => name.split(" ").every((word, at) => positionals[at] === word));
  if (!name) {
    const typed = args.slice(0, 2).join(" ");
    throw new Refusal(({ command }) => (typed ? `${command.unknownCommand({ typed })}\n\n` : "") + command.help);
  }
  const subcommand = SUBCOMMANDS[name];
  const usage = words.command.usage({ usage: `chainlab ${name} ${subcommand.usage}` });
  for (const token of tokens) {
    if (token.kind !== "option" || token.name === "json") continue;
    const { unknownOption, noValue } = words.command;
    const fault = !subcommand.options.includes(token.name) ? unknownOption : token.value === undefined && noValue;
    if (fault) throw new Refusal(() => `${fault({ name: token.rawName })}\n${usage}`);
  }
  const operands = positionals.slice(name.split(" ").length);
  const [fewest, most] = subcommand.operands;
  if (operands.length < fewest || operands.length > most) throw new Refusal(() => usage);
  const result = await subcommand.run(operands, given);
  return json ? { ...result, text: JSON.stringify(result.json) } : result;
}

/** @param {unknown} error */
function explain(error) {
  if (error instanceof Refusal || isEngineRefusal(error)) {
    const argument = isEngineRefusal(error) && !/^(counts|grid)$/.test(error.argument ?? "") && error.argument;
    const problem = wordingOf(error)(words);
    return argument ? words.command.about({ name: Reflect.get(LABELS, argument) ?? argument, problem }) : problem;
  }
  // Anything else is a bug in chainlab, so it is printed with its stack.
  return error;
}

const { locale } = new Intl.NumberFormat().resolvedOptions();
await loadLanguage(LANGUAGES.find((code) => code === locale.split("-")[0]) ?? LANGUAGES[0]);
await Promise.all([loadWords("check"), loadWords("command")]);
try {
  const { text, exitCode } = await run(process.argv.slice(2));
  console.log(text);
  process.exitCode = exitCode;
} catch (error) {
  console.error(explain(error));
  process.exitCode = 2;
}
