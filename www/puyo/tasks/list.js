// The tasks. The first is the editor, and a later one may claim a link from those before it.
import { loadWords } from "../../common/language.js";
import { example } from "./build/examples.js";
import { exercise } from "./build/exercise/work.js";
import { build } from "./build/work.js";
import { plan } from "./practise/plan/work.js";
import { practise } from "./practise/work.js";
import { puzzle } from "./puzzle/work.js";

/** @type {<Task>(file: import("../../locales/locale.js").File, task: Promise<Task>) => Promise<Task>} */
const withWords = async (file, task) => (await Promise.all([task, loadWords(file)]))[0];

/** @type {import("../core/state.js").State["kinds"]} */
export const TASKS = /** @type {never} */ ({
  build: { ...build, load: () => withWords("build", import("./build/task.js")) },
  exercise: { ...exercise, load: () => withWords("build", import("./build/exercise/task.js")) },
  practise: { ...practise, load: () => withWords("practise", import("./practise/task.js")) },
  plan: { ...plan, load: () => withWords("practise", import("./practise/plan/task.js")) },
  puzzle: { ...puzzle, load: () => withWords("puzzle", import("./puzzle/task.js")) },
});

export const FIRST_SETUP = example("stairs");
