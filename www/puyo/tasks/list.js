// The tasks. The first is the editor. If several claim a URL, the last of them opens it.
import { loadWords } from "../../common/language.js";
import { build } from "./build/work.js";
import { learn } from "./learn/work.js";
import { plan } from "./practise/plan/work.js";
import { practise } from "./practise/work.js";
import { exercise } from "./puzzle/exercise/work.js";
import { stream } from "./puzzle/stream/work.js";
import { puzzle } from "./puzzle/work.js";

/** @type {<Task>(file: import("../../locales/locale.js").File, task: Promise<Task>) => Promise<Task>} */
const withWords = async (file, task) => (await Promise.all([task, loadWords(file)]))[0];

/** @type {import("../core/state.js").State["kinds"]} */
export const TASKS = /** @type {never} */ ({
  build: { ...build, load: () => withWords("build", import("./build/task.js")) },
  practise: { ...practise, load: () => withWords("practise", import("./practise/task.js")) },
  plan: { ...plan, load: () => withWords("practise", import("./practise/plan/task.js")) },
  puzzle: { ...puzzle, load: () => withWords("puzzle", import("./puzzle/task.js")) },
  stream: { ...stream, load: () => withWords("puzzle", import("./puzzle/stream/task.js")) },
  exercise: { ...exercise, load: () => withWords("puzzle", import("./puzzle/exercise/task.js")) },
  learn: { ...learn, load: () => withWords("learn", import("./learn/task.js")) },
});

export { WELCOME as FIRST_SETUP } from "./build/examples.js";
