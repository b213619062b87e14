// A task owns its state. Changing task takes the field on screen along, and leaves the earlier work whole.

import { openText } from "../../www/puyo/exchange/url.js";
import { said } from "./support.js";
import "./dom.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { words } from "../../www/common/language.js";
import { read_position, solve_puzzle } from "../../www/pkg/puyo.js";
import { changeView, openData } from "../../www/puyo/core/doc.js";
import { changeStart } from "../../www/puyo/core/moves.js";
import { seek } from "../../www/puyo/core/playback.js";
import { formatQueue, typeQueue } from "../../www/puyo/core/queue-text.js";
import { sceneOf } from "../../www/puyo/core/scene.js";
import { steer } from "../../www/puyo/core/steering.js";
import { clearAll } from "../../www/puyo/tasks/editor/editing.js";
import { example } from "../../www/puyo/tasks/editor/examples.js";
import { listedTriggers, showTriggers } from "../../www/puyo/tasks/editor/triggers.js";
import { adviceOf } from "../../www/puyo/tasks/practise/coach.js";
import { dealing } from "../../www/puyo/tasks/practise/games.js";
import { watchPlan } from "../../www/puyo/tasks/practise/plan/task.js";
import { openOwn } from "../../www/puyo/tasks/puzzle/choosing.js";
import { exerciseData } from "../../www/puyo/tasks/puzzle/exercise/making.js";
import { EXAMPLE } from "../../www/puyo/tasks/puzzle/ui.js";
import { createProfile } from "./browser.js";
import { BAEKJOON, OPEN_STAIRS, pairs, puyoTab, STAIRS, tabOn } from "./puyo.js";
import { until } from "./support.js";

const withoutGhosts = (field) => field.replace(/[a-z]/g, ".").replace(/^(\.{6} ?)+/, "");
const madeDrafts = ({ puyo }) => puyo.drafts.list().flatMap(({ isMade, content }) => (isMade ? content : []));

/** The Puzzle button opens the stream, and a puzzle of one's own is a step further. */
function goTo(tab, task) {
  tab.choose(task);
  if (tab.state.doc.task === "stream") tab.update(openOwn);
}

async function tabWithGame() {
  const tab = await createProfile().open("#puyo=1.900e&mode=play&pattern=43");
  tab.puyo.dropIn(1, 2, 4, 5, 6, 1, 2, 4, 5, 6, 1, 2);
  tab.puyo.settle();
  return tab;
}

test("a game's field goes to Build, where an edit leaves the game whole and Back returns to it", async () => {
  const tab = await tabWithGame();
  const [field, game, drafts] = [withoutGhosts(tab.puyo.shown()), tab.puyo.url(), madeDrafts(tab)];
  tab.puyo.choose("editor");
  assert.equal(tab.puyo.field(), field);
  tab.puyo.drag([[3, 11]]);
  assert.deepEqual([tab.puyo.scopes(), madeDrafts(tab).slice(1)], [["field"], drafts]);
  await tab.go(-1);
  assert.equal(tab.puyo.url(), game);
});

test("a task that was only glanced away from goes on with its own work", async () => {
  const { puyo } = await tabWithGame();
  const game = puyo.url();
  for (const task of ["editor", "puzzle", "practise"]) puyo.choose(task);
  assert.equal(puyo.url(), game);

  const puzzle = tabOn(EXAMPLE);
  const before = puzzle.url();
  for (const task of ["practise", "puzzle"]) puzzle.choose(task);
  assert.equal(puzzle.url(), before);
});

test("any field goes to Practise and to Puzzle: an example, a generated chain, an empty one", async () => {
  const tab = puyoTab("");
  for (const prepare of [
    () => tab.open(example("gtr")),
    () => tab.generate({ chains: 3 }),
    () => tab.update(clearAll),
  ]) {
    for (const task of ["practise", "puzzle"]) {
      tab.choose("editor");
      await prepare();
      const field = tab.field();
      goTo(tab, task);
      assert.deepEqual([tab.state.doc.task, tab.field(), tab.outcome()], [task, field, undefined]);
    }
  }
});

test("a first visit's example stays in Build, but goes along once it is edited or chosen", async () => {
  const fieldsAfter = async (prepare) => {
    const tab = await createProfile().open();
    prepare(tab.puyo);
    const { puyo } = await tab.reload();
    return ["practise", "editor"].map((task) => puyo.choose(task) ?? puyo.field());
  };
  assert.deepEqual(await fieldsAfter(() => {}), ["", STAIRS]);
  assert.deepEqual(await fieldsAfter((puyo) => puyo.drag([[1, 1]], true)), [OPEN_STAIRS, OPEN_STAIRS]);
  assert.deepEqual(await fieldsAfter((puyo) => puyo.open(example("stairs"))), [STAIRS, STAIRS]);
});

test("after a look at any other task, Undo and Redo work on the last edit", () => {
  for (const route of [["learn"], ["puzzle"], ["practise"], ["learn", "puzzle"]]) {
    const tab = puyoTab("G.....");
    tab.drag([[2, 1]]);
    for (const task of [...route, "editor"]) tab.choose(task);
    tab.press("Ctrl+Z");
    assert.deepEqual([tab.state.doc.task, tab.field()], ["editor", "G....."], String(route));
    for (const task of [...route, "editor"]) tab.choose(task);
    tab.press("Ctrl+Y");
    assert.equal(tab.field(), "GR....", String(route));
  }
});

test("a change of task while a chain pops takes the field that the chain leaves", () => {
  const tab = puyoTab(OPEN_STAIRS, { queue: pairs("RP BY") });
  tab.dropIn(1);
  tab.choose("editor");
  assert.equal(tab.field(), "P.....");
});

test("the step of a chain that is on screen is the field that goes along", () => {
  const tab = puyoTab(BAEKJOON);
  tab.update(seek, 2);
  goTo(tab, "puzzle");
  assert.equal(tab.field(), "..G... .YYG.. .YYGG.");
});

test("a puzzle's queue and goal wait while its field is edited, but dealt pairs are not an author's", () => {
  const tab = tabOn(EXAMPLE);
  tab.choose("editor");
  tab.press("P");
  tab.choose("puzzle");
  const { queue, goal } = tab.state.doc;
  assert.deepEqual([tab.field(), queue, goal], [".BB... PGGRR.", EXAMPLE.queue, EXAMPLE.goal]);

  const dealt = puyoTab("G.....", { task: "practise", pattern: "43" });
  goTo(dealt, "puzzle");
  dealt.update(changeStart, { goal: { clear: "any" } });
  assert.deepEqual([dealt.field(), dealt.state.doc.queue, dealt.outcome()], ["G.....", [], undefined]);
});

test("a deal outlasts an edit of the first field, and the move outlasts a new pair or goal", () => {
  const tab = puyoTab("", { task: "practise", deal: "3.42" });
  const dealt = formatQueue(tab.state.doc.queue);
  tab.choose("editor");
  tab.drag([[1, 1]]);
  tab.choose("practise");
  assert.deepEqual([tab.field(), formatQueue(tab.state.doc.queue)], ["R.....", dealt]);

  const puzzle = puyoTab("", { queue: pairs("RG BY GG"), task: "puzzle" });
  puzzle.dropIn(1, 2);
  puzzle.update(typeQueue, "RG BY GG RR");
  puzzle.update(changeStart, { goal: { kind: "chain", n: 5 } });
  assert.equal(puzzle.state.doc.played, 2);
});

test("an exercise's field is practised without its answer, after a reload too, and is no puzzle there", async () => {
  const tab = await createProfile().open();
  tab.puyo.update(openData, exerciseData(4, 1));
  const field = tab.puyo.field();
  tab.puyo.press("E");
  tab.puyo.choose("practise");
  for (const { puyo } of [{ ...tab }, await tab.reload()]) {
    assert.deepEqual([puyo.field(), /in reach/.test(puyo.result()), sceneOf(puyo.state).marks], [field, false, []]);
    assert.deepEqual(puyo.scopes(), ["start", "field"]);
  }
  tab.puyo.press("N");
  assert.equal(tab.puyo.state.doc.hidesReach, false);
});

test("no way through the tasks shows the answer to an exercise or a puzzle until it is asked for", async () => {
  const exercise = (tab) => tab.follow(tabOn(exerciseData(4, 1)).share());
  const lastMove = async (tab) => {
    await tab.follow("#puyo=1.3o02h8.b21.1003z");
    const [[first, second]] = solve_puzzle(read_position(tab.hash)).solutions;
    for (const step of [first, second]) tab.puyo.update(steer, step) ?? tab.puyo.press("ArrowDown");
    tab.puyo.settle();
  };
  for (const start of [exercise, lastMove]) {
    for (const route of [["practise"], ["puzzle"], ["puzzle", "practise"], ["practise", "puzzle"]]) {
      const tab = await createProfile().open();
      await start(tab);
      for (const task of [...route, "editor"]) {
        goTo(tab.puyo, task);
        const { fates = [], marks = [], stalled = [] } = sceneOf((await tab.reload()).puyo.state);
        assert.deepEqual([fates.filter(Boolean), marks, stalled], [[], [], []], `${start.name} ${route} ${task}`);
      }
      tab.puyo.press("M");
      assert.equal(listedTriggers(tab.puyo.state), undefined);
      tab.puyo.update(showTriggers);
      assert.ok(listedTriggers(tab.puyo.state)[0].chains >= 3);
    }
  }
});

test("a change of task in the middle of a game says so", async () => {
  const { puyo } = await tabWithGame();
  const { played } = puyo.state.doc;
  puyo.choose("editor");
  assert.match(puyo.state.message.wording(words), new RegExp(`after move ${played}\\.`));
});

test("a new game is of the kind that the form shows", async () => {
  const { puyo } = await tabWithGame();
  for (const colors of [3, 5]) {
    puyo.update(dealing.set, { source: "uniform", colors });
    puyo.press("N");
    assert.equal(puyo.state.doc.deal.colors, colors);
  }
});

test("Back from the coach's plan returns to the game, which goes on in its own draft", async () => {
  for (const leave of [(tab) => tab.go(-1), (tab) => tab.puyo.press("Escape")]) {
    const tab = await tabWithGame();
    const [game, drafts] = [tab.puyo.url(), tab.puyo.drafts.list().length];
    tab.puyo.update(watchPlan, [{ pair: "RG", column: 1, child: "up" }]);
    await leave(tab);
    assert.equal(tab.puyo.url(), game);
    tab.puyo.dropIn(1);
    assert.equal(tab.puyo.drafts.list().length, drafts);
    tab.puyo.press("Ctrl+Z", "Ctrl+Z");
    assert.equal(tab.puyo.state.doc.task, "practise");
  }
});

test("in an exercise the first guess after a playback counts", () => {
  const tab = puyoTab(OPEN_STAIRS, { find: "5", guess: "R6" });
  tab.press("K");
  tab.settle();
  tab.drag([[1, 9]]);
  assert.equal(tab.outcome(), "Found it!");
});

test("after Edit from here, Back returns to the original", async () => {
  for (const tab of [await createProfile().open(), await tabWithGame()]) {
    const original = tab.puyo.url();
    tab.puyo.update(seek, 2);
    tab.puyo.press("E");
    assert.notEqual(tab.puyo.url(), original);
    await tab.go(-1);
    assert.equal(tab.puyo.url(), original);
  }
});

test("the coach's plan is only looked at: no key, reload or draft loses the game behind it", async () => {
  const tab = await tabWithGame();
  tab.puyo.press("C");
  await until(() => adviceOf(tab.puyo.state));
  const [game, drafts] = [tab.puyo.url(), tab.puyo.drafts.list().map(({ content }) => content)];
  const [{ plan }] = adviceOf(tab.puyo.state);
  tab.puyo.update(watchPlan, plan);
  const end = tab.puyo.shown();
  assert.equal(tab.puyo.state.doc.played, plan.length);
  tab.puyo.press("ArrowDown", "X");
  tab.puyo.drag([[3, 3]]);
  const { puyo } = await tab.reload();
  assert.deepEqual([puyo.shown(), puyo.drafts.list().map(({ content }) => content)], [end, drafts]);
  assert.match(puyo.markup("rail"), /Back to my game/);
  puyo.press("Escape");
  assert.equal(puyo.url(), game);
  puyo.dropIn(1);
  assert.equal(puyo.drafts.list().length, drafts.length);
});

test("an opening drill outlasts a reload and new games", async () => {
  const tab = await tabWithGame();
  tab.puyo.update(changeView, { opening: "AABB" });
  const { puyo } = await tab.reload();
  for (let game = 0; game < 5; game++) {
    puyo.press("N");
    assert.match(formatQueue(puyo.state.doc.queue), /^(.)\1 (?!\1)(.)\2/);
  }
});

test("a released URL with a game under Build keeps it for Practise, and an edit leaves it behind whole", async () => {
  const url = "#puyo=1.900.q0dk&lines=0bc1d-2&mode=edit&move=1";
  const tab = await createProfile().open(url);
  assert.deepEqual([tab.puyo.state.doc.task, tab.puyo.url()], ["editor", url.replace("mode=edit", "task=editor")]);
  tab.puyo.choose("practise");
  assert.equal(tab.puyo.url(), url.replace("mode=edit", "task=practise"));
  await tab.go(-1);
  tab.puyo.drag([[6, 1]]);
  assert.doesNotMatch(tab.puyo.url(), /lines|move/);
  assert.ok(tab.puyo.drafts.list().some(({ content }) => url.startsWith(content) && content.includes("lines")));
});

test("a field that takes the place of a task's work says where that went", async () => {
  const { puyo } = await createProfile().open("#puyo=1.1&task=practise&pattern=43");
  puyo.dropIn(1);
  puyo.update(openText, "RRG...");
  puyo.choose("practise");
  assert.match(said(puyo.state), /Your earlier work is under “Open”/);
});
