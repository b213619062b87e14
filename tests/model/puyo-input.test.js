import "./dom.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { steeredTo } from "../../www/puyo/core/steering.js";
import { actionForButton, actionForKey, actionsOf, rebind, rebinding } from "../../www/puyo/input/actions.js";
import { createGamepadReader } from "../../www/puyo/input/gamepad-reader.js";
import { keyOf } from "../../www/puyo/input/key-names.js";
import { gameTab, puyoTab } from "./puyo.js";
import { fixture } from "./support.js";

const nameFor = ({ state }, key) => actionForKey(state, { key })?.name;

test("a held key goes on moving, but drops, turns, deals and edits only once", () => {
  const tab = gameTab();
  for (const key of ["ArrowLeft", "X"]) tab.hold(key);
  assert.deepEqual(steeredTo(tab.state), { column: 1, child: "right" });
  for (const key of ["ArrowDown", " ", "Enter"]) tab.hold(key);
  assert.equal(tab.state.doc.played, 3);
  tab.hold(",");
  assert.equal(tab.state.doc.played, 0);
  const games = new Set();
  tab.subscribe(() => games.add(tab.state.doc.id));
  tab.hold("N");
  assert.equal(games.size, 1);

  const editor = puyoTab("RG....");
  for (const key of ["Shift+ArrowRight", "Shift+B", "M"]) editor.hold(key);
  assert.equal(editor.field(), "...GRB");
});

test("no key or button of a task does two things", () => {
  const tab = gameTab();
  for (const task of Object.keys(tab.state.tasks)) {
    const actions = actionsOf({ ...tab.state, doc: { task } });
    for (const device of ["keys", "buttons"]) {
      const all = actions.flatMap((action) => action[device] ?? []);
      assert.deepEqual(all, [...new Set(all)], task);
    }
  }
});

test("a gamepad's cross does what the arrow keys do", () => {
  const tab = gameTab();
  for (const way of ["Left", "Right", "Up", "Down"]) {
    assert.equal(actionForButton(tab.state, way.toLowerCase()).name, nameFor(tab, `Arrow${way}`));
  }
});

test("a key has one name under any layout or input method", () => {
  const events = {
    1: ["& Digit1", "Process Digit1", "Process Numpad1", "1 Digit1"],
    2: ["é Digit2"],
    Z: ["z KeyW", "ㅋ KeyZ"],
    "[": ["[ Digit5", "ü BracketLeft"],
  };
  for (const [name, spellings] of Object.entries(events)) {
    for (const [key, code] of spellings.map((text) => text.split(" "))) assert.equal(keyOf({ key, code }), name);
  }
});

test("a chosen key steers, gives up what it did, and is exchanged with another steering key", () => {
  const tab = gameTab();
  const choose = (name, key) => tab.update(rebinding.set, { name }) ?? tab.update(rebind, key);
  choose("moveLeft", "A");
  choose("turnLeft", "X");
  choose("drop", "Escape");
  const names = ["A", "ArrowLeft", "X", "Z", "ArrowUp", "ArrowDown"].map((key) => nameFor(tab, key));
  assert.deepEqual(names, ["moveLeft", undefined, "turnLeft", "turnRight", "turnRight", "drop"]);
  assert.deepEqual(actionsOf(tab.state).find(({ name }) => name === "playOn").keys, []);
});

test("the choice of a key waits through one that cannot steer, and ends at Esc or Tab", () => {
  const tab = gameTab();
  const waitsAfter = (key) => {
    tab.update(rebinding.set, { name: "drop" });
    tab.update(rebind, key);
    return rebinding.of(tab.state).name === "drop";
  };
  assert.deepEqual(["Enter", "F2", "Escape", "Tab", "S"].map(waitsAfter), [true, true, false, false, false]);
});

test("stored keys of version 1 steer, and damaged ones leave the usual keys", () => {
  const stored = JSON.parse(fixture("preferences-v1.json"));
  globalThis.localStorage = { getItem: (key) => JSON.stringify(stored[key]) };
  assert.equal(nameFor(gameTab(), "S"), "drop");
  for (const value of [null, "x", { drop: 5 }, { drop: "Tab" }]) {
    stored["chainlab.preference.puyo.keys"].value = value;
    assert.equal(nameFor(gameTab(), "ArrowDown"), "drop");
  }
  delete globalThis.localStorage;
});

/** What a run of frames, 100 ms apart, presses. Each is the buttons held and the stick; a repeat is in brackets. */
function pressesOf(frames, mapping = "standard") {
  const read = createGamepadReader();
  return frames
    .flatMap(([held, axes = [0, 0]], frame) => {
      const buttons = Array.from({ length: 17 }, (_, at) => ({ pressed: held.includes(at) }));
      return read([{ index: 0, mapping, axes, buttons }], 100 * frame).map(({ button, isHeld }) =>
        isHeld ? `(${button})` : button,
      );
    })
    .join(" ");
}

test("a gamepad's button is one press and then repeats as held, unless it was what revealed the pad", () => {
  assert.equal(pressesOf([[[]], ...Array(5).fill([[13]]), [[]], [[1]]]), "down (down) (down) B");
  assert.equal(pressesOf([...Array(5).fill([[9]]), [[]], [[9]]]), "start");
});

test("a stick that wobbles or rolls drops nothing more, and an unknown pad does nothing", () => {
  const stick = (...positions) => [[0, 0], ...positions].map((axes) => [[], axes]);
  assert.equal(pressesOf(stick([0, 0.65], [0, 0.55], [0, 0.65], [0, 0.1], [0, 0.9])), "down down");
  assert.equal(pressesOf(stick([-1, 0], [-0.3, 0.9], [1, 0])), "left right");
  assert.equal(pressesOf(stick([-1, -1], [-1, -1]), ""), "");
});
