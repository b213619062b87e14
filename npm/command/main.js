#!/usr/bin/env node
// The `chainlab` command. It exits with 0 if all agrees, 1 if something does not, and 2 if it could not tell.
import { createRequire } from "node:module";
import { LANGUAGES, useWords, words } from "../../www/common/language.js";
import { isEngineRefusal, Refusal, wordingOf } from "../../www/common/refusal.js";
import "../monopoly/node.js";
import "../puyo/node.js";
import { checkMonopoly, count, simulate } from "./answers.js";
import { readArguments } from "./arguments.js";
import { checkPuyo } from "./check-puyo.js";

/** @import { Result, Subcommand } from "./input.js" */

/** @type {Record<string, Subcommand>} */
const SUBCOMMANDS = { "check puyo": checkPuyo, "check monopoly": checkMonopoly, count, simulate };
/** The engine's arguments that go by another name here. */
const LABELS = { count: "--grids", seed: "--seed", visits: "--visits" };

/**
 * @param {string[]} args
 * @returns {Promise<Omit<Result, "json">>}
 */
async function run(args) {
  const { name, operands, options } = readArguments(args, SUBCOMMANDS);
  /** @param {string} flag */
  const has = (flag) => options.some(({ name }) => name === flag);
  if (has("help")) return { text: words.command.help, exitCode: 0 };
  if (has("version")) return { text: createRequire(import.meta.url)("../../package.json").version, exitCode: 0 };

  if (!name) {
    const typed = args.slice(0, 2).join(" ");
    throw new Refusal(({ command }) => (typed ? `${command.unknownCommand({ typed })}\n\n` : "") + command.help);
  }
  const subcommand = SUBCOMMANDS[name];
  const usage = words.command.usage({ usage: `chainlab ${name} ${subcommand.usage}` });
  for (const option of options.filter(({ name }) => name !== "json")) {
    const { unknownOption, noValue } = words.command;
    const fault = !subcommand.options.includes(option.name) ? unknownOption : option.value === undefined && noValue;
    if (fault) throw new Refusal(() => `${fault({ name: option.rawName })}\n${usage}`);
  }
  const [fewest, most] = subcommand.operands;
  if (operands.length < fewest || operands.length > most) throw new Refusal(() => usage);
  const result = await subcommand.run(operands, Object.fromEntries(options.map(({ name, value }) => [name, value])));
  return has("json") ? { ...result, text: JSON.stringify(result.json) } : result;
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
const language = LANGUAGES.find((code) => code === locale.split("-")[0]) ?? LANGUAGES[0];
// The package ships only these of the page's words.
const files = await Promise.all(
  ["common", "check", "command"].map((file) => import(`../../www/locales/${language}/${file}.js`)),
);
useWords(language, Object.assign({}, ...files.map((file) => file.default)));
try {
  const { text, exitCode } = await run(process.argv.slice(2));
  console.log(text);
  process.exitCode = exitCode;
} catch (error) {
  console.error(explain(error));
  process.exitCode = 2;
}
