// The Puyo tab, worked as a user would work it.
import "./dom.js";
import { openData } from "../../www/puyo/core/doc.js";
import { nextStep } from "../../www/puyo/core/game.js";
import { advance } from "../../www/puyo/core/moves.js";
import { isMoving } from "../../www/puyo/core/playback.js";
import { drop } from "../../www/puyo/core/playing.js";
import { onFloor } from "../../www/puyo/core/rows.js";
import { sceneOf } from "../../www/puyo/core/scene.js";
import { steer } from "../../www/puyo/core/steering.js";
import { chooseTask } from "../../www/puyo/core/switching.js";
import { chosenScope, sharesOf } from "../../www/puyo/exchange/sharing.js";
import { dataOf, openText, writeShared } from "../../www/puyo/exchange/url.js";
import { actionForKey, perform } from "../../www/puyo/input/actions.js";
import { startTab } from "../../www/puyo/shell/start.js";
import { generator, toggleGenerating } from "../../www/puyo/tasks/editor/generate.js";
import { TASKS } from "../../www/puyo/tasks/list.js";
import { createPool, loadAll, noBrowser, until } from "./support.js";
import { textOfView } from "./views.js";

export * from "../puyo-fields.js";

export const rowsOf = (text) => onFloor(text ? text.split(" ") : []);
export const textOf = (rows) => rows.join(" ").replace(/^(\.{6} ?)+/, "");

/** Columns count from the left and rows from the floor, both from 1. */
export const cellAt = (column, row) => (13 - row) * 6 + column - 1;

const wordsIn = (markup) => markup.replace(/<[^>]*>/g, " ").replace(/\s+/g, " ");

const LOADED = await loadAll(TASKS);
const nothing = () => {};

/** A tab that keeps nothing, on a field with a queue, a goal and a URL's parameters. */
export function puyoTab(field, { queue = [], goal, ...parameters } = {}, pool = createPool()) {
  return tabOn({ rows: rowsOf(field), queue, goal, parameters }, pool);
}

export const gameTab = (parameters, pool) => puyoTab("", { task: "practise", pattern: "43", ...parameters }, pool);

/** A tab into which this text has been pasted. */
export function tabFrom(text) {
  const tab = puyoTab("");
  tab.update(openText, text);
  return tab;
}

export function tabOn(data, pool = createPool()) {
  const tab = startPuyo({ ...noBrowser(), pool });
  tab.open(data);
  return tab;
}

export function startPuyo(context) {
  const tab = startTab(context, () => ({ focus: nothing, paint: nothing, reward: nothing, showOff: nothing }));
  const { state, update } = tab;
  Object.assign(state.loaded, LOADED);
  const task = () => state.loaded[state.doc.task];
  function pressKey(name, isHeld) {
    const press = { key: name.split("+").at(-1), isShifted: /Shift/.test(name), isCommand: /Ctrl/.test(name) };
    perform(tab, actionForKey(state, { ...press, isOnField: true }), { key: press.key, isHeld });
  }
  return {
    ...tab,
    document: context.window.document,
    open: (data) => update(openData, data),
    choose: (name) => update(chooseTask, name),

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
        if (nextStep(state.doc)) update(steer, { column });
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

    /** The markup of the player's record, as this task shows it. */
    record(name) {
      this.choose(name);
      return this.markup(name === "match" ? "details" : "overview");
    },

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
      return writeShared(sharesOf(state).chosen.data, format);
    },

    scopes: () => sharesOf(state).shares.map(({ scope }) => scope),
    url: () => writeShared(dataOf(state.tasks, state.doc), "chainlab"),

    picture(scope) {
      update(chosenScope.set, { scope });
      return sharesOf(state).chosen.picture;
    },

    field: () => textOf(state.doc.rows),
  };
}
