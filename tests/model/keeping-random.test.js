// Random work in two browser tabs, against a model that knows only what was on screen.
import assert from "node:assert/strict";
import { test } from "node:test";
import { MAX_RECENT } from "../../www/common/keeping/library.js";
import { checkRequest } from "../../www/monopoly/model/settings.js";
import { togglePin } from "../../www/monopoly/model/state.js";
import { write_position } from "../../www/pkg/chainlab.js";
import { openDraft } from "../../www/puyo/io/drafts.js";
import { openText, typeField } from "../../www/puyo/io/importing.js";
import { readLink } from "../../www/puyo/io/link.js";
import { clearAll, editCell } from "../../www/puyo/model/editing.js";
import { example } from "../../www/puyo/model/examples.js";
import { isPlaced } from "../../www/puyo/model/lines.js";
import { chooseMode, drop, previousMove, steer } from "../../www/puyo/model/playing.js";
import { open, redo, undo } from "../../www/puyo/model/undo.js";
import { createProfile } from "./browser.js";
import { textOf } from "./puyo.js";

const SEEDS = 20;
const STEPS = 150;

/** What would be a loss: the field and the moves. */
const workIn = ({ rows, queue }) => [textOf(rows), ...queue.filter(isPlaced).flatMap(Object.values)].join(" ");

function screenOf({ showing, puyo, monopoly }) {
  if (showing === "puyo") {
    const { work } = puyo.state;
    return { work: workIn(work), mode: work.mode, played: work.played, next: work.mode === "play" && work.queue[0] };
  }
  const { result, pinned, view, naming } = monopoly.state;
  return { counts: result.summary.counts, pinned: pinned?.summary.counts, view, naming };
}

async function runSeed(seed) {
  let state = seed;
  function below(count) {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  }
  const pick = (choices) => choices[below(choices.length)];
  const row = () => Array.from({ length: 6 }, () => pick("RGBYO")).join("");
  const grid = () => (below(4) ? `${row()}\n${row()}\n${row()}` : "RGBRGB");

  /** Work that was made, and that nobody has gone on from since. */
  const owed = new Set();
  const edits = new Set();
  /** The screen that each visit last showed. */
  const visits = new Map();

  const ACTIONS = {
    puyo: {
      edit({ puyo }) {
        if (puyo.state.work.mode === "edit") {
          return puyo.update(editCell, { cell: 54 + below(24), tool: "paint", letter: pick("RGBYP") });
        }
        puyo.update(steer, { column: 1 + below(6) });
        puyo.update(drop);
      },
      look: ({ puyo }) => (below(2) ? puyo.update(chooseMode, pick(["edit", "play"])) : puyo.update(previousMove)),
      discard({ puyo }) {
        puyo.update(chooseMode, "edit");
        if (below(2)) puyo.update(clearAll);
        else puyo.update(typeField, "......", {});
      },
      open(tab) {
        const { update, library } = tab.puyo;
        return pick([
          () => update(openText, grid()),
          () => update(open, example(pick(["gtr", "sandwich"]))),
          () => update(openDraft, pick(library.list())),
          () => tab.follow(write_position({ rows: [row()] }, "chainlab")),
        ])();
      },
      retrace: ({ puyo }) => puyo.update(below(3) ? undo : redo),
    },
    monopoly: {
      look: ({ monopoly }) =>
        below(2) ? monopoly.update(togglePin) : monopoly.set({ view: pick(["rent", "board"]), naming: "uk_name" }),
      open: ({ monopoly }) =>
        monopoly.runner.start(checkRequest({ faces: 4, games: 9, turns: 9, options: { seed: below(1e9) } }), true),
    },
    any: {
      reload: (tab) => tab.reload(),
      switch: (tab) => tab.choose(tab.showing === "puyo" && below(3) === 0 ? "monopoly" : "puyo"),
      travel: (tab) => tab.go(pick([-1, -1, -2, 1].filter((steps) => tab.entries[tab.index + steps])) ?? 0),
    },
  };

  const profile = createProfile();
  const tabs = [await profile.open(), await profile.open()];
  const visitOf = (tab) => tab.entries[tab.index].state.visit;
  for (const tab of tabs) visits.set(visitOf(tab), screenOf(tab));

  for (let step = 0; step < STEPS; step++) {
    const [tab, other] = below(2) ? tabs : tabs.toReversed();
    const actions = { ...ACTIONS[tab.showing], ...ACTIONS.any };
    const name = "edit" in actions && below(4) === 0 ? "edit" : pick(Object.keys(actions));
    const what = `seed ${seed}, step ${step}: ${name}`;
    const [before, otherBefore, entry] = [screenOf(tab), screenOf(other), tab.index];
    await actions[name](tab);
    if (below(3)) tab.rest();
    await profile.settle();
    const after = screenOf(tab);

    assert.deepEqual(screenOf(other), otherBefore, what);
    if (name === "reload") assert.deepEqual(after, before, what);
    if (name === "travel") assert.deepEqual(after, visits.get(visitOf(tab)), what);
    if (["edit", "look", "discard", "reload"].includes(name)) assert.equal(tab.index, entry, what);
    if (name === "open") assert.equal(tab.index, entry + 1, what);
    visits.set(visitOf(tab), after);

    // Typing over one puyo is an edit, and so is undoing an edit: the work goes on from there.
    const isSmall = name === "discard" && !/[RGBYPO].*[RGBYPO]/.test(before.work.split(/ [RGBYP]{2} /)[0]);
    const isEdit = name === "edit" || isSmall;
    if (isEdit) edits.add(`${before.work}>${after.work}`).add(`${after.work}>${before.work}`);
    if (isEdit || (name === "retrace" && edits.has(`${before.work}>${after.work}`))) owed.delete(before.work);
    if (name === "edit" && after.work !== before.work) owed.add(after.work);

    const drafts = (tab.puyo ?? other.puyo)?.library.list() ?? [];
    const kept = new Set(drafts.map(({ content }) => workIn(readLink(content))));
    const recent = drafts.filter(({ isMade }) => !isMade).map(({ content }) => content);
    // What stays on screen is the tab's to hold. What comes or goes must be among the drafts.
    const hasLeft = ["open", "discard", "travel"].includes(name) && !isSmall;
    const justSeen = after.work === before.work ? [] : [after.work, hasLeft && before.work].filter(Boolean);
    if (drafts.length > 0) for (const work of [...owed, ...justSeen]) assert.ok(kept.has(work), `${what} lost ${work}`);
    assert.ok(recent.length <= MAX_RECENT && new Set(recent).size === recent.length, what);

    if (below(10) === 0 && after.counts?.[0] !== 110_054) {
      tab.rest();
      assert.deepEqual(screenOf(await createProfile().open(tab.hash)), after, `${what}, in an empty profile`);
    }
  }
}

test("no work is lost, no tab disturbs another, and the address says what is on screen", async () => {
  for (let seed = 1; seed <= SEEDS; seed++) await runSeed(seed);
});
