// Random work in every task and in two browser tabs, against a model that knows only what was on screen.
// A new task joins by a way into it under `open`, and by its own edit under `EDITS`.
import "./no-dom.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { MAX_RECENT } from "../../www/common/keeping/library.js";
import { LANGUAGES, loadLanguage } from "../../www/common/language.js";
import { chooseQuestion } from "../../www/monopoly/core/form.js";
import { chooseView } from "../../www/monopoly/core/state.js";
import { writeUrl } from "../../www/monopoly/exchange/url.js";
import { sortBy, togglePin } from "../../www/monopoly/questions/landing/look.js";
import { generate_puzzle, write_position } from "../../www/pkg/puyo.js";
import { changeStart, deleteVariation, replay } from "../../www/puyo/core/moves.js";
import { seek } from "../../www/puyo/core/playback.js";
import { formatQueue, typeQueue } from "../../www/puyo/core/queue-text.js";
import { sceneOf } from "../../www/puyo/core/scene.js";
import { isTemporary } from "../../www/puyo/core/state.js";
import { isPlaced } from "../../www/puyo/core/tree.js";
import { amend, openSetup } from "../../www/puyo/core/undo.js";
import { openDraft } from "../../www/puyo/exchange/drafts.js";
import { openText, readUrl, setupOf, writeUrl as writePuyoUrl } from "../../www/puyo/exchange/url.js";
import { chooseBrush } from "../../www/puyo/input/brush.js";
import { clearAll } from "../../www/puyo/tasks/build/editing.js";
import { example } from "../../www/puyo/tasks/build/examples.js";
import { TASKS } from "../../www/puyo/tasks/list.js";
import { watchPlan } from "../../www/puyo/tasks/practise/plan/work.js";
import { openOwn } from "../../www/puyo/tasks/puzzle/choosing.js";
import { exerciseSetup } from "../../www/puyo/tasks/puzzle/exercise/making.js";
import { streamSetup } from "../../www/puyo/tasks/puzzle/stream/work.js";
import { EXAMPLE } from "../../www/puyo/tasks/puzzle/task.js";
import { createProfile } from "./browser.js";
import { pairs, tabOn } from "./puyo.js";
import { replaceChance, seededRandom } from "./support.js";

const SEEDS = Number(process.env.SEEDS ?? 12);
const STEPS = 150;

/** What would be a loss. */
const workIn = ({ showing, puyo }) =>
  showing === "puyo" &&
  !isTemporary(puyo.state, puyo.state.work) &&
  writePuyoUrl(setupOf(TASKS, puyo.state.work)).content;
const isBlank = (work) => work === write_position({ rows: ["......"] }, "chainlab");

/** What is on screen, in no language. */
function placeOf({ showing, puyo, monopoly }) {
  if (showing === "puyo")
    return { task: puyo.state.work.task, url: puyo.url(), scene: JSON.stringify(sceneOf(puyo.state)) };
  const { result, pinned } = monopoly.landing();
  return { url: writeUrl(monopoly.state), counts: result.summary.counts, pinned: pinned?.summary.counts };
}

const screenOf = (puyo) => [placeOf({ showing: "puyo", puyo }), puyo.markup("result", "notes", "details")];

function actionsFor({ below, pick }) {
  const row = () => Array.from({ length: 6 }, () => pick("RGBYO")).join("");
  const column = () => 1 + below(6);
  const paint = (puyo) => puyo.update(chooseBrush, pick("RGBYP")) ?? puyo.drag([[column(), 1 + below(4)]]);
  const onlyIn = (task, action) => (tab) => tab.puyo.state.work.task === task && action(tab.puyo);
  const EDITS = {
    build: (puyo) => (below(5) ? paint(puyo) : puyo.press("M")),
    exercise: paint,
    learn: (puyo) => puyo.dropIn(column()),
    stream: (puyo) => puyo.dropIn(column()),
    practise: (puyo) => (below(8) ? puyo.dropIn(column()) : puyo.update(deleteVariation)),
    plan: (puyo) => puyo.press("ArrowDown") ?? puyo.drag([[3, 3]]),
    puzzle: (puyo) =>
      pick([
        () => puyo.dropIn(column()),
        () => puyo.dropIn(column()),
        () => puyo.update(typeQueue, `${formatQueue(puyo.state.work.queue)} ${pick(["RG", "BB", "0,1,0,0,0,1"])}`),
        () => puyo.update(changeStart, { goal: { kind: "chain", n: 1 + below(3) } }),
      ])(),
  };
  const imagined = () => pairs("RG BY").map((step) => ({ ...step, column: column(), child: "up" }));
  return {
    puyo: {
      edit: ({ puyo }) => EDITS[puyo.state.work.task](puyo),
      look: (tab) =>
        pick([
          () => "root" in tab.puyo.state.work && tab.puyo.press(pick([",", ",", ".", "Escape"])),
          onlyIn("practise", (puyo) => puyo.update(watchPlan, imagined())),
          onlyIn("puzzle", (puyo) => puyo.update(replay)),
        ])(tab),
      discard: onlyIn("build", (puyo) => puyo.update(clearAll)),
      task({ puyo }) {
        if (below(4) === 0) puyo.update(seek, below(4));
        if (puyo.state.work.task === "stream" && below(2)) return puyo.update(openOwn);
        return below(5) ? puyo.choose(pick(["learn", "build", "practise", "puzzle"])) : puyo.press("E");
      },
      open: (tab) =>
        pick([
          ({ update }) => update(openText, below(4) ? `${row()}\n${row()}\n${row()}` : "RGBRGB"),
          ({ open }) => open(pick([example("gtr"), EXAMPLE])),
          ({ update }) => update(openText, `#puyo=1.900e&mode=play&pattern=${1 + below(99)}`),
          ({ update, library }) => update(openDraft, pick(library.list())),
          ({ update }) =>
            below(2) ? update(openSetup, exerciseSetup(2, below(99))) : update(openText, "#puyo=1.900e&find=1"),
          ({ update }) =>
            update(openSetup, streamSetup(generate_puzzle(3, { seed: below(99) }).position, { level: 3 })),
          () => tab.follow(write_position({ rows: [row()] }, "chainlab")),
        ])(tab.puyo),
      retrace: ({ puyo }) => puyo.press(below(3) ? "Ctrl+Z" : "Ctrl+Y"),
    },
    monopoly: {
      look: ({ monopoly: { state, update } }) =>
        pick([
          () => update(togglePin),
          () => update(sortBy, pick(["name", "exact"])),
          () => update(chooseQuestion, pick(Object.keys(state.kinds))),
          () => update(chooseView, pick(state.kinds[state.question].views)),
        ])(),
      open: ({ monopoly }) => monopoly.run({ faces: 4, games: 9, turns: 9, options: { seed: below(1e9) } }),
    },
    any: {
      language: () => loadLanguage(pick(LANGUAGES)),
      reload: (tab) => tab.reload(),
      switch: (tab) => tab.choose(tab.showing === "puyo" && below(4) === 0 ? "monopoly" : "puyo"),
      travel: (tab) => tab.go(pick([-1, -1, -2, 1].filter((steps) => tab.entries[tab.index + steps])) ?? 0),
    },
  };
}

function assertNoAnswerIn(url, what) {
  const { queue, parameters } = readUrl(url);
  assert.deepEqual(
    [queue.filter(isPlaced), Object.keys(parameters).filter((name) => !/^(mode|find|level)$/.test(name))],
    [[], []],
    what,
  );
}

async function runSeed(seed, tasksSeen) {
  const random = seededRandom(seed);
  const { below, pick } = random;
  const ACTIONS = actionsFor(random);
  replaceChance(random);
  /** Work that was made, and that nobody has gone on from since. */
  const owed = new Set();
  const edits = new Set();
  /** What each visit last showed. */
  const visits = new Map();

  const profile = createProfile();
  const tabs = [await profile.open(), await profile.open()];
  const { library } = tabs[0].puyo;
  const visitOf = (tab) => tab.entries[tab.index].state.visit;
  for (const tab of tabs) visits.set(visitOf(tab), placeOf(tab));

  for (let step = 0; step < STEPS; step++) {
    const [tab, other] = below(2) ? tabs : tabs.toReversed();
    const actions = { ...ACTIONS[tab.showing], ...ACTIONS.any };
    const name = "edit" in actions && below(3) === 0 ? "edit" : pick(Object.keys(actions));
    const what = `seed ${seed}, step ${step}: ${name}`;
    const [before, workBefore, otherBefore, entry] = [placeOf(tab), workIn(tab), placeOf(other), tab.index];
    await actions[name](tab);
    // A URL holds neither the step of a chain nor the aim.
    tab.puyo?.settle();
    tab.puyo?.update(amend, {});
    if (below(3)) tab.rest();
    await profile.settle();
    const [after, work] = [placeOf(tab), workIn(tab)];
    tasksSeen.add(after.task);

    assert.deepEqual(placeOf(other), otherBefore, what);
    if (["reload", "language"].includes(name)) assert.deepEqual(after, before, what);
    if (name === "travel") assert.deepEqual(after, visits.get(visitOf(tab)), what);
    const isAboutPlan = (before.task === "plan") !== (after.task === "plan");
    if (["edit", "look", "discard", "reload"].includes(name) && !isAboutPlan) assert.equal(tab.index, entry, what);
    if (name === "open" || (name === "task" && after.url !== before.url)) assert.ok(tab.index > entry, what);
    if (name === "look") assert.equal(work, workBefore, what);
    visits.set(visitOf(tab), after);

    // Undoing an edit is an edit too: the work goes on from there.
    if (name === "edit") edits.add(`${workBefore}>${work}`).add(`${work}>${workBefore}`);
    if (["edit", "retrace"].includes(name) && work !== workBefore && edits.has(`${workBefore}>${work}`))
      owed.delete(workBefore);
    if (name === "edit" && work !== workBefore) owed.add(work);

    const drafts = library.list();
    const kept = new Set(drafts.map(({ content }) => content));
    const recent = drafts.filter(({ isMade }) => !isMade).map(({ content }) => content);
    // What stays on screen is the tab's to hold. What comes or goes must be among the drafts.
    const hasLeft = ["open", "discard", "task", "travel"].includes(name);
    const justSeen = work === workBefore ? [] : [work, hasLeft && workBefore].filter((seen) => seen && !isBlank(seen));
    for (const needed of [...owed, ...justSeen]) assert.ok(kept.has(needed), `${what} lost ${needed}`);
    const playedOn = tab.showing === "puyo" && !work && writePuyoUrl(setupOf(TASKS, tab.puyo.state.work)).content;
    if (name === "edit") assert.ok(!drafts.some(({ content, isMade }) => isMade && content === playedOn), what);
    assert.ok(recent.length <= MAX_RECENT && new Set(recent).size === recent.length, what);

    if (tab.showing === "puyo") {
      assert.deepEqual(screenOf(tabOn(readUrl(after.url))), screenOf(tab.puyo), `${what}, from its URL`);
      if (tab.puyo.scopes().includes("puzzle")) assertNoAnswerIn(tab.puyo.share(), what);
    }
    // A stranger is shown no guess and no move towards a goal. The example's run would only take time.
    const { queue, goal, parameters } = tab.showing === "puyo" ? readUrl(after.url) : { parameters: {} };
    if (below(8) === 0 && !parameters.guess && !(goal && queue.some(isPlaced)) && !/games=10000/.test(after.url)) {
      tab.rest();
      assert.deepEqual(placeOf(await createProfile().open(tab.hash)), after, `${what}, in an empty profile`);
    }
  }
}

test("in every task, the URL reopens the screen, no work is lost, and a puzzle's URL holds no answer", async () => {
  const tasksSeen = new Set();
  for (let seed = 1; seed <= SEEDS; seed++) await runSeed(seed, tasksSeen);
  assert.deepEqual(
    Object.keys(TASKS).filter((task) => !tasksSeen.has(task)),
    [],
  );
});
