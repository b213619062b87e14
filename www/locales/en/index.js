// All of a language's words. The page's types come from these, so `tsc` refuses a sentence that is not listed here.
import building from "./building.js";
import check from "./check.js";
import command from "./command.js";
import common from "./common.js";
import editor from "./editor.js";
import keys from "./keys.js";
import learn from "./learn.js";
import lessons from "./lessons.js";
import markov from "./markov.js";
import match from "./match.js";
import monopoly from "./monopoly.js";
import picture from "./picture.js";
import practise from "./practise.js";
import puyo from "./puyo.js";
import puzzle from "./puzzle.js";
import share from "./share.js";

export default {
  ...common,
  ...puyo,
  ...editor,
  ...learn,
  ...lessons,
  ...practise,
  ...puzzle,
  ...match,
  ...picture,
  ...share,
  ...keys,
  ...monopoly,
  ...markov,
  ...building,
  ...check,
  ...command,
};
