// `tsc` fails if any of these mistakes stops being an error.
import { editor } from "../../www/puyo/tasks/editor/task.js";
import { withUi } from "../../www/puyo/tasks/list.js";
import { plan } from "../../www/puyo/tasks/practise/plan/task.js";
import { practise } from "../../www/puyo/tasks/practise/task.js";
import { exercise } from "../../www/puyo/tasks/puzzle/exercise/task.js";
import { puzzle } from "../../www/puyo/tasks/puzzle/task.js";

// @ts-expect-error Another game's UI.
withUi(plan, () => import("../../www/puyo/tasks/practise/ui.js"));
// @ts-expect-error The UI of a document that has no field which this one lacks.
withUi(exercise, () => import("../../www/puyo/tasks/editor/ui.js"));
// @ts-expect-error A game's UI for a painted field.
withUi(editor, () => import("../../www/puyo/tasks/puzzle/ui.js"));

/** @type {typeof puzzle} */
// @ts-expect-error Another task's reader.
export const misread = { ...puzzle, read: practise.read };

/** @type {typeof puzzle} */
// @ts-expect-error Another task's name.
export const misnamed = { ...puzzle, name: "practise" };
