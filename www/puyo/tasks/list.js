// The tasks. The first is the editor, and a later one may claim a link from those before it.
import { loadWords } from "../../common/language.js";
import { example } from "./build/examples.js";
import { exercise } from "./build/exercise/work.js";
import { build } from "./build/work.js";
import { plan } from "./practise/plan/work.js";
import { practise } from "./practise/work.js";
import { puzzle } from "./puzzle/work.js";

/** @type {<Task>(task: Promise<Task>) => Promise<Task>} */
const withCoachsWords = async (task) => (await Promise.all([task, loadWords("coach")]))[0];

/** @type {import("../core/state.js").State["kinds"]} */
export const TASKS = /** @type {never} */ ({
  build: { ...build, load: () => import("./build/task.js") },
  exercise: { ...exercise, load: () => import("./build/exercise/task.js") },
  practise: { ...practise, load: () => withCoachsWords(import("./practise/task.js")) },
  plan: { ...plan, load: () => withCoachsWords(import("./practise/plan/task.js")) },
  puzzle: { ...puzzle, load: () => import("./puzzle/task.js") },
});

export const FIRST_SETUP = example("stairs");
