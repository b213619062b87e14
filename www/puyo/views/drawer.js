// The tools that are not needed all the time: a strip of names, and one sheet open under it.
import { button } from "../../common/controls.js";
import { html } from "../../common/dom.js";
import { taskOf } from "../model/tasks.js";

/** @import { Child } from "../../common/dom.js" */
/** @import { Task } from "../model/tasks.js" */

/**
 * It gets a `toggle` event when it has been opened or closed.
 * @param {string} title
 * @param {Child[]} children
 */
export const sheet = (title, ...children) =>
  html("section", { class: "stack", "aria-label": title, hidden: true }, ...children);

/**
 * @param {import("../model/state.js").Store} store
 * @param {Record<Task, HTMLElement[]>} own Each task's sheets. It opens on the first.
 * @param {HTMLElement[]} shared
 */
export function drawerView({ state, watch }, own, shared) {
  const sheets = [...new Set([...Object.values(own).flat(), ...shared])];
  const tabs = sheets.map((sheet) => button(sheet.getAttribute("aria-label"), () => open(sheet)));

  /** @param {HTMLElement} chosen */
  function open(chosen) {
    state.sheet = sheets.indexOf(chosen);
    for (const [index, sheet] of sheets.entries()) {
      tabs[index].setAttribute("aria-expanded", String(sheet === chosen));
      sheet.hidden = sheet !== chosen;
      sheet.dispatchEvent(new Event("toggle"));
    }
  }

  watch(
    ({ work }) => [taskOf(work)],
    (task) => {
      for (const [index, sheet] of sheets.entries()) tabs[index].hidden = ![...own[task], ...shared].includes(sheet);
      open(tabs[state.sheet]?.hidden === false ? sheets[state.sheet] : own[task][0]);
    },
  );
  return {
    element: html("div", { class: "puyo-drawer card" }, html("div", { class: "puyo-strip" }, ...tabs), ...sheets),
    /** @param {HTMLElement} sheet */
    reveal(sheet) {
      open(sheet);
      tabs[sheets.indexOf(sheet)].focus();
    },
  };
}
