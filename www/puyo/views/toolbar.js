import { button, select, setAvailable, setPressed } from "../../common/controls.js";
import { html } from "../../common/dom.js";
import { icon, pictureButton } from "../../common/icons.js";
import { words } from "../../common/language.js";
import { example } from "../model/examples.js";
import { chooseTask, newGame, startAgain, taskOf } from "../model/tasks.js";
import { open, redo, undo } from "../model/undo.js";

/** @import { ExampleName } from "../model/examples.js" */

const TASKS = /** @type {const} */ (["build", "practise", "puzzle"]);

/**
 * @param {import("../model/state.js").Store} store
 * @param {import("../board/board.js").Board} board
 */
export function toolbarView({ state, update, watch }, board) {
  const text = words.puyo.toolbar;
  const { label, prompt, names } = words.puyo.examples;
  /** @param {(state: import("../model/state.js").State) => void} change */
  function thenFocus(change) {
    update(change);
    board.focus();
  }
  const tasks = TASKS.map((task) => button(text.tasks[task], () => thenFocus(() => chooseTask(state, task))));
  const games = [
    pictureButton(icon("plus"), text.newGame, () => thenFocus(newGame), "N"),
    pictureButton(icon("first"), text.samePairs, () => thenFocus(startAgain), "R"),
  ];
  for (const game of games) game.append(html("span", {}, game.getAttribute("aria-label")));
  const examples = select({ "": prompt, ...names }, { "aria-label": label, onchange: openExample });
  examples.options[0].disabled = true;
  const undoButton = pictureButton(icon("undo"), text.undo, () => update(undo), "Ctrl+Z");
  const redoButton = pictureButton(icon("redo"), text.redo, () => update(redo), "Ctrl+Y");

  function openExample() {
    update(open, example(/** @type {ExampleName} */ (examples.value)));
    // In play mode the arrows belong to the pair, not to this menu.
    if (state.work.mode === "play") board.focus();
  }

  watch(
    ({ work, past, future }) => [work, past.length, future.length],
    (work, undoable, redoable) => {
      setPressed(tasks, TASKS.indexOf(taskOf(work)));
      examples.hidden = taskOf(work) === "practise";
      for (const game of games) game.hidden = !examples.hidden;
      examples.value = work.origin && "example" in work.origin ? work.origin.example : "";
      setAvailable(undoButton, undoable > 0);
      setAvailable(redoButton, redoable > 0);
    },
  );
  const taskSwitch = html("div", { class: "segmented", role: "group", "aria-label": text.task }, ...tasks);
  return html("div", { class: "puyo-toolbar" }, taskSwitch, examples, ...games, undoButton, redoButton);
}
