// The tasks, each with the UI that is fetched when it is first opened. The first is the editor.
import { fetchCode } from "../../common/jobs.js";
import { editor } from "./editor/task.js";
import { learn } from "./learn/task.js";
import { match } from "./match/task.js";
import { picture } from "./picture/task.js";
import { plan } from "./practise/plan/task.js";
import { practise } from "./practise/task.js";
import { exercise } from "./puzzle/exercise/task.js";
import { stream } from "./puzzle/stream/task.js";
import { puzzle } from "./puzzle/task.js";

/** @import { Doc, Tab, Task, TaskUi } from "../core/task.js" */

/**
 * `tsc` refuses a UI that was written for another task's document.
 * @template {Doc} Own
 * @param {Task<Own>} task
 * @param {() => Promise<{ default: TaskUi<NoInfer<Own>> }>} load
 * @returns {[string, Tab["state"]["tasks"][string]]}
 */
export const withUi = (task, load) => [task.name, { ...task, load }];

export const TASKS = Object.fromEntries([
  withUi(editor, () => import("./editor/ui.js")),
  withUi(practise, () => import("./practise/ui.js")),
  withUi(plan, () => import("./practise/plan/ui.js")),
  withUi(puzzle, () => import("./puzzle/ui.js")),
  withUi(stream, () => import("./puzzle/stream/ui.js")),
  withUi(exercise, () => import("./puzzle/exercise/ui.js")),
  withUi(match, () => import("./match/ui.js")),
  withUi(learn, () => import("./learn/ui.js")),
  withUi(picture, () => import("./picture/ui.js")),
]);

export { WELCOME } from "./editor/examples.js";

/** @type {Tab["openPicture"]} */
export const openPicture = async (tab, file) => (await fetchCode(import("./picture/ui.js"))).openPicture(tab, file);
