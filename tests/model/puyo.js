// The Puyo tab, worked as a user would work it.
import "./no-dom.js";
import { nextStep } from "../../www/puyo/core/game.js";
import { advance, isMoving } from "../../www/puyo/core/playback.js";
import { drop, steer } from "../../www/puyo/core/playing.js";
import { onFloor } from "../../www/puyo/core/rows.js";
import { sceneOf } from "../../www/puyo/core/scene.js";
import { readWork } from "../../www/puyo/core/state.js";
import { open } from "../../www/puyo/core/undo.js";
import { changeTask } from "../../www/puyo/exchange/drafts.js";
import { chosenScope, sharesOf } from "../../www/puyo/exchange/sharing.js";
import { openText, setupOf, writeShared } from "../../www/puyo/exchange/url.js";
import { actionForKey, perform } from "../../www/puyo/input/actions.js";
import { startTab } from "../../www/puyo/shell/start.js";
import { generator, toggleGenerating } from "../../www/puyo/tasks/build/generate.js";
import { TASKS } from "../../www/puyo/tasks/list.js";
import { createPool, loadAll, textOfView, until } from "./support.js";

export * from "../puyo-fields.js";

export const rowsOf = (text) => onFloor(text ? text.split(" ") : []);
export const textOf = (rows) => rows.join(" ").replace(/^(\.{6} ?)+/, "");

/** Columns count from the left and rows from the floor, both from 1. */
export const cellAt = (column, row) => (13 - row) * 6 + column - 1;

const wordsIn = (markup) => markup.replace(/<[^>]*>/g, " ").replace(/\s+/g, " ");

const LOADED = await loadAll(TASKS);
const nothing = () => {};
const NO_BROWSER = { window: { addEventListener: nothing }, visits: { write: nothing } };

/** A tab that keeps nothing, on a field with a queue, a goal and a URL's parameters. */
export function puyoTab(field, { queue = [], goal, ...parameters } = {}, pool = createPool()) {
  const mode = queue.length > 0 ? "play" : "edit";
  return tabOn({ rows: rowsOf(field), queue, goal, parameters: { mode, ...parameters } }, pool);
}

export const gameTab = (parameters, pool) => puyoTab("", { mode: "play", pattern: "43", ...parameters }, pool);

/** A tab into which this text has been pasted. */
export function tabFrom(text) {
  const tab = puyoTab("");
  tab.update(openText, text);
  return tab;
}

export function tabOn(setup, pool = createPool()) {
  const tab = startPuyo(NO_BROWSER, pool);
  tab.open(setup);
  return tab;
}

export function startPuyo(browser, pool) {
  const tab = startTab({ browser, pool, redraw: nothing }, () => ({ focus: nothing }));
  const { state, update } = tab;
  Object.assign(state.loaded, LOADED);
  const task = () => state.loaded[state.work.task];
  function pressKey(name, isHeld) {
    const press = { key: name.split("+").at(-1), isShifted: /Shift/.test(name), isCommand: /Ctrl/.test(name) };
    perform(tab, actionForKey(state, { ...press, isOnField: true }), { key: press.key, isHeld });
  }
  return {
    ...tab,
    open: (setup) => update(open, readWork(state.kinds, setup)),
    choose: (name) => update(() => changeTask(tab, name)),

    /** Keys such as `G`, `Shift+R` and `Ctrl+Z`, pressed on the field. */
    press(...keys) {
      for (const name of keys) pressKey(name);
    },

    /** Presses a key, and holds it while the keyboard repeats it five times. */
    hold(name) {
      for (let count = 0; count <= 5; count++) pressKey(name, count > 0);
    },

    drag(cells, isSecondary = false) {
      const drag = task().startDrag?.(tab, isSecondary);
      for (const [column, row] of cells) drag?.enter(cellAt(column, row));
      drag?.release?.();
    },

    dropIn(...columns) {
      for (const column of columns) {
        if (nextStep(state.work)) update(steer, { column });
        update(drop);
      }
    },

    async generate(form) {
      update(generator.set, { seed: "1", ...form });
      update(toggleGenerating);
      await until(() => !generator.of(state).order);
    },

    /** Moves such as `3 up`: the axis's column, and where the child lies. */
    place(...moves) {
      for (const [column, child] of moves.map((move) => move.split(" "))) {
        update(steer, { column: Number(column), child });
        update(drop);
      }
      this.settle();
    },

    /** Plays placed steps, such as a solution's. */
    follow(steps) {
      this.place(...steps.map(({ column, child }) => `${column} ${child}`));
    },

    /** Lets whatever is moving come to its end. */
    settle() {
      while (isMoving(state)) update(advance);
    },

    /** The field on show once nothing moves, without its empty top rows or the pair in hand. Ghosts are in lower case. */
    shown() {
      this.settle();
      const { rows, ghosts = [], held = [] } = sceneOf(state);
      const letters = [...rows.join("")].map((letter, cell) =>
        held.includes(cell) ? "." : ghosts.includes(cell) ? letter.toLowerCase() : letter,
      );
      return textOf(letters.join("").match(/.{6}/g));
    },

    /** The markup of some of the places that the task fills. */
    markup: (...places) => textOfView(places.map((place) => task().view(tab)[place])),

    /** The words in the card beside the field. */
    result() {
      return wordsIn(this.markup("result"));
    },

    /** The words under the helper's buttons. */
    answer: () => wordsIn(textOfView(task().view(tab).helper.answer)).trim(),

    outcome() {
      this.settle();
      return this.markup("result").match(/puyo-badge (?:good|bad)">((?!All clear).*?) </)?.[1];
    },

    /** What Share would copy. */
    share(scope, format = "chainlab") {
      update(chosenScope.set, { scope });
      return writeShared(sharesOf(state).chosen.setup, format);
    },

    scopes: () => sharesOf(state).shares.map(({ scope }) => scope),
    url: () => writeShared(setupOf(state.kinds, state.work), "chainlab"),

    picture(scope) {
      update(chosenScope.set, { scope });
      return sharesOf(state).chosen.picture;
    },

    field: () => textOf(state.work.rows),
  };
}
