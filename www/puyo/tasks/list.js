// The tasks. The first is the editor. If several claim a URL, the last of them opens it.
import { build } from "./build/work.js";
import { learn } from "./learn/work.js";
import { plan } from "./practise/plan/work.js";
import { practise } from "./practise/work.js";
import { exercise } from "./puzzle/exercise/work.js";
import { stream } from "./puzzle/stream/work.js";
import { puzzle } from "./puzzle/work.js";

/** @type {import("../core/state.js").State["kinds"]} */
export const TASKS = /** @type {never} */ ({
  build: { ...build, load: () => import("./build/task.js") },
  practise: { ...practise, load: () => import("./practise/task.js") },
  plan: { ...plan, load: () => import("./practise/plan/task.js") },
  puzzle: { ...puzzle, load: () => import("./puzzle/task.js") },
  stream: { ...stream, load: () => import("./puzzle/stream/task.js") },
  exercise: { ...exercise, load: () => import("./puzzle/exercise/task.js") },
  learn: { ...learn, load: () => import("./learn/task.js") },
});

export { WELCOME as FIRST_SETUP } from "./build/examples.js";
