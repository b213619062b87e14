// Random work in every task and in two browser tabs, against a model that knows only what was on screen.
// A new task joins by a way into it under `open`, and by its own edit under `EDITS`.
import { chooseBoard } from "../../www/monopoly/questions/chain/board/board.js";
import { params as chainParams } from "../../www/monopoly/questions/chain/question.js";
import { BOARDS } from "../../www/monopoly/questions/chain/rings.js";
import "./dom.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { LANGUAGES, loadLanguage } from "../../www/common/language.js";
import { chooseQuestion } from "../../www/monopoly/core/form.js";
import { chooseView } from "../../www/monopoly/core/state.js";
import { writeUrl } from "../../www/monopoly/exchange/url.js";
import { sortBy, togglePin } from "../../www/monopoly/questions/landing/question.js";
import { generate_puzzle, write_position } from "../../www/pkg/puyo.js";
import { openData } from "../../www/puyo/core/doc.js";
import { changeStart, deleteVariation, replay } from "../../www/puyo/core/moves.js";
import { comeToRest, seek } from "../../www/puyo/core/playback.js";
import { formatQueue, typeQueue } from "../../www/puyo/core/queue-text.js";
import { sceneOf } from "../../www/puyo/core/scene.js";
import { isTemporary } from "../../www/puyo/core/state.js";
import { hand } from "../../www/puyo/core/steering.js";
import { isPlaced } from "../../www/puyo/core/tree.js";
import { MAX_RECENT } from "../../www/puyo/exchange/drafts.js";
import { dataOf, openText, readUrl, writeUrl as writePuyoUrl } from "../../www/puyo/exchange/url.js";
import { chooseBrush } from "../../www/puyo/input/brush.js";
import { clearAll } from "../../www/puyo/tasks/editor/editing.js";
import { example } from "../../www/puyo/tasks/editor/examples.js";
import { TASKS } from "../../www/puyo/tasks/list.js";
import { chooseAim } from "../../www/puyo/tasks/practise/aim.js";
import { watchPlan } from "../../www/puyo/tasks/practise/plan/task.js";
import { comparisonOf } from "../../www/puyo/tasks/practise/results.js";
import { openOwn } from "../../www/puyo/tasks/puzzle/choosing.js";
import { exerciseData } from "../../www/puyo/tasks/puzzle/exercise/making.js";
import { streamData } from "../../www/puyo/tasks/puzzle/stream/task.js";
import { EXAMPLE } from "../../www/puyo/tasks/puzzle/ui.js";
import { createProfile, useProfile } from "./browser.js";
import { caughtUp, skipTurningPoints } from "./match.js";
import { pairs, tabOn } from "./puyo.js";
import { replaceChance, seededRandom } from "./support.js";
import { createTally } from "./tally.js";

const SEEDS = Number(process.env.SEEDS ?? 14);
const STEPS = 150;

skipTurningPoints();

/** What would be a loss. */
const workIn = ({ showing, puyo }) =>
  showing === "puyo" && !isTemporary(puyo.state, puyo.state.doc) && writePuyoUrl(dataOf(TASKS, puyo.state.doc)).content;
const isBlank = (doc) => doc === write_position({ rows: ["......"] }, "chainlab");

/** What is on screen, in no language. */
function placeOf({ showing, puyo, monopoly }) {
  if (showing === "puyo")
    return { task: puyo.state.doc.task, url: puyo.url(), scene: JSON.stringify(sceneOf(puyo.state)) };
  const { result, pinned } = monopoly.landing();
  const url = writeUrl({ ...monopoly.state, question: "landing" });
  return { url, question: monopoly.state.question, counts: result.summary.counts, pinned: pinned?.summary.counts };
}

/** "Your best yet!" is said only at the moment, so the card that says it is left out. */
function screenOf(puyo) {
  const hasBest = puyo.state.doc.task === "practise" && comparisonOf(puyo.state).isRecord;
  return (other = puyo) => [
    placeOf({ showing: "puyo", puyo: other }),
    other.markup(...(hasBest ? [] : ["result"]), "notes", "details"),
  ];
}

function actionsFor({ below, pick }, tally) {
  const row = () => Array.from({ length: 6 }, () => pick("RGBYO")).join("");
  const column = () => 1 + below(6);
  const paint = (puyo) => puyo.update(chooseBrush, pick("RGBYP")) ?? puyo.drag([[column(), 1 + below(4)]]);
  const onlyIn = (task, action) => (tab) => tab.puyo.state.doc.task === task && action(tab.puyo);
  const EDITS = {
    editor: (puyo) => (below(5) ? paint(puyo) : puyo.press("M")),
    exercise: (puyo) => (below(3) ? tally.guess(puyo, pick("RGBYP"), column()) : tally.hint(puyo)),
    learn: (puyo) => puyo.dropIn(column()),
    match: tally.playMatch,
    stream: (puyo) => pick([tally.solve, tally.hint, tally.playOut, tally.playOut])(puyo),
    practise: (puyo) => (below(8) ? tally.playOn(puyo) : puyo.update(deleteVariation)),
    plan: (puyo) => puyo.press("ArrowDown") ?? puyo.drag([[3, 3]]),
    puzzle: (puyo) =>
      pick([
        () => puyo.dropIn(column()),
        () => puyo.dropIn(column()),
        () => puyo.update(typeQueue, `${formatQueue(puyo.state.doc.queue)} ${pick(["RG", "BB", "0,1,0,0,0,1"])}`),
        () => puyo.update(changeStart, { goal: { kind: "chain", n: 1 + below(3) } }),
      ])(),
  };
  const imagined = () => pairs("RG BY").map((step) => ({ ...step, column: column(), child: "up" }));
  return {
    puyo: {
      edit: ({ puyo }) => EDITS[puyo.state.doc.task](puyo),
      look: (tab) =>
        pick([
          () => "root" in tab.puyo.state.doc && tab.puyo.press(pick([",", ",", ".", "Escape"])),
          onlyIn("practise", (puyo) => puyo.update(watchPlan, imagined())),
          onlyIn("match", tally.lookAtMatch),
          onlyIn("puzzle", (puyo) => puyo.update(replay)),
          onlyIn("practise", (puyo) => puyo.update(chooseAim, pick(["3", "5"]))),
          onlyIn("practise", tally.askCoach),
        ])(tab),
      discard: onlyIn("editor", (puyo) => puyo.update(clearAll)),
      task({ puyo }) {
        if (below(4) === 0) puyo.update(seek, below(4));
        if (puyo.state.doc.task === "stream" && below(2)) return puyo.update(openOwn);
        return below(5) ? puyo.choose(pick(["learn", "editor", "practise", "puzzle", "match"])) : puyo.press("E");
      },
      open: (tab) =>
        pick([
          ({ update }) => update(openText, below(4) ? `${row()}\n${row()}\n${row()}` : "RGBRGB"),
          ({ open }) => open(pick([example("gtr"), EXAMPLE])),
          ({ update }) => update(openText, `#puyo=1.900e&mode=play&pattern=${1 + below(99)}`),
          ({ open }) => open(tally.knownGame()),
          ({ open }) => open(tally.knownMatch()),
          (puyo) => {
            const draft = pick(puyo.drafts.list().filter(({ id }) => id !== puyo.state.doc.draft));
            return draft ? puyo.openDraft(draft) : puyo.open(example("gtr"));
          },
          ({ update }) =>
            below(2) ? update(openData, exerciseData(2, below(99))) : update(openText, "#puyo=1.900e&find=1"),
          ({ update }) => update(openData, streamData(generate_puzzle(3, { seed: below(6) }).position, { level: 3 })),
          () => tab.follow(write_position({ rows: [row()] }, "chainlab")),
        ])(tab.puyo),
      restore: ({ puyo }) => tally.restore(puyo),
      retrace: ({ puyo }) => puyo.press(below(3) ? "Ctrl+Z" : "Ctrl+Y"),
    },
    monopoly: {
      look: ({ monopoly: { state, update } }) =>
        pick([
          () => update(togglePin),
          () => update(chainParams.set, { [pick(["start", "second", "step", "row", "watch", "throws"])]: below(9) }),
          () => update(sortBy, pick(["name", "exact"])),
          () => update(chooseQuestion, pick(Object.keys(state.questions))),
          () => update(chooseView, pick(state.questions[state.question].views)),
        ])(),
      open: ({ monopoly }) =>
        pick([
          () => monopoly.run({ faces: 4, games: 9, turns: 9, options: { seed: below(1e9) } }),
          () =>
            monopoly.update(
              chooseBoard,
              pick(Object.values(BOARDS).filter((board) => board !== chainParams.of(monopoly.state).board)),
            ),
        ])(),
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
    [queue.filter(isPlaced), Object.keys(parameters).filter((name) => !/^(task|find|level)$/.test(name))],
    [[], []],
    what,
  );
}

async function runSeed(seed, tasksSeen, countsSeen) {
  const random = seededRandom(seed);
  const { below, pick } = random;
  const tally = createTally(random, countsSeen);
  const ACTIONS = actionsFor(random, tally);
  replaceChance(random);
  /** Work that was made, and that nobody has gone on from since. */
  const owed = new Set();
  const edits = new Set();
  /** What each document last showed. */
  const visits = new Map();

  const profile = useProfile();
  const tabs = [await profile.open(), await profile.open()];
  const first = tabs[0].puyo;
  const visitOf = (tab) => tab.entries[tab.index].state.visit;
  for (const tab of tabs) visits.set(visitOf(tab), placeOf(tab));

  for (let step = 0; step < STEPS; step++) {
    const [tab, other] = below(2) ? tabs : tabs.toReversed();
    const actions = { ...ACTIONS[tab.showing], ...ACTIONS.any };
    const name = "edit" in actions && below(3) === 0 ? "edit" : pick(Object.keys(actions));
    const what = `seed ${seed}, step ${step}: ${name}`;
    const [before, workBefore, otherBefore, entry] = [placeOf(tab), workIn(tab), placeOf(other), tab.index];
    /** The work that it passes through, since one action may play several moves. */
    const trail = [workBefore];
    tab.puyo?.subscribe(() => trail.length > 0 && trail.push(workIn(tab)));
    await actions[name](tab);
    const passed = trail.splice(0);
    if (tab.puyo) await caughtUp(tab.puyo);
    // A URL holds neither the step of a chain nor where the pair is steered.
    tab.puyo?.settle();
    for (const reset of [comeToRest, hand.reset]) tab.puyo?.update(reset);
    if (below(3)) tab.rest();
    await profile.settle();
    const [after, work] = [placeOf(tab), workIn(tab)];
    tasksSeen.add(after.task);

    tally.check(first, what);
    assert.deepEqual(placeOf(other), otherBefore, what);
    if (["reload", "language"].includes(name)) assert.deepEqual(after, before, what);
    if (name === "travel")
      assert.deepEqual(
        after,
        { ...visits.get(visitOf(tab)), ...(after.question && { question: tab.entries[tab.index].state.page }) },
        what,
      );
    if (name === "retrace") assert.equal(after.task, before.task, what);
    const isAboutPlan = (before.task === "plan") !== (after.task === "plan");
    const isAboutQuestion = before.question !== after.question;
    if (name === "look" && isAboutQuestion) assert.ok(tab.index > entry, what);
    else if (["edit", "look", "discard", "reload", "retrace", "restore"].includes(name) && !isAboutPlan)
      assert.equal(tab.index, entry, what);
    if (name === "open" || (name === "task" && after.url !== before.url)) assert.ok(tab.index > entry, what);
    if (name === "look") assert.equal(work, workBefore, what);
    visits.set(visitOf(tab), after);

    // Undoing an edit is an edit too: the work goes on from there.
    const steps = [[workBefore, work], ...passed.slice(1).map((next, index) => [passed[index], next])];
    if (name === "edit") for (const [one, next] of steps) edits.add(`${one}>${next}`).add(`${next}>${one}`);
    if (["edit", "retrace"].includes(name) && work !== workBefore && edits.has(`${workBefore}>${work}`))
      owed.delete(workBefore);
    if (name === "edit" && work !== workBefore) owed.add(work);

    const drafts = first.drafts.list();
    const kept = new Set(drafts.map(({ content }) => content));
    const recent = drafts.filter(({ isMade }) => !isMade).map(({ content }) => content);
    // What stays on screen is the tab's to hold. What comes or goes must be among the drafts.
    const hasLeft = ["open", "discard", "task", "travel"].includes(name);
    const justSeen = work === workBefore ? [] : [work, hasLeft && workBefore].filter((seen) => seen && !isBlank(seen));
    for (const needed of [...owed, ...justSeen]) assert.ok(kept.has(needed), `${what} lost ${needed}`);
    const playedOn = tab.showing === "puyo" && !work && writePuyoUrl(dataOf(TASKS, tab.puyo.state.doc)).content;
    if (name === "edit") assert.ok(!drafts.some(({ content, isMade }) => isMade && content === playedOn), what);
    assert.ok(recent.length <= MAX_RECENT && new Set(recent).size === recent.length, what);

    if (tab.showing === "puyo") {
      const read = screenOf(tab.puyo);
      assert.deepEqual(read(tabOn(readUrl(after.url))), read(), `${what}, from its URL`);
      if (tab.puyo.scopes().includes("puzzle")) assertNoAnswerIn(tab.puyo.share(), what);
    }
    // A stranger is shown no guess, no hint and no move towards a goal. The example's run would only take time.
    const { queue, goal, parameters } = tab.showing === "puyo" ? readUrl(after.url) : { parameters: {} };
    if (
      below(8) === 0 &&
      !parameters.guess &&
      !parameters.hints &&
      !(goal && queue.some(isPlaced)) &&
      !/games=10000/.test(after.url)
    ) {
      tab.rest();
      const stranger = placeOf(await createProfile().open(tab.hash));
      const unmarked = (place) => ({ ...place, url: place.url.replace("&helped=url", "") });
      assert.deepEqual(unmarked(stranger), unmarked(after), `${what}, in an empty profile`);
    }
  }
}

test("in every task, the URL reopens the screen, no work is lost, no answer is shared, and every count is true", async () => {
  const [tasksSeen, countsSeen] = [new Set(), new Set()];
  for (let seed = 1; seed <= SEEDS; seed++) await runSeed(seed, tasksSeen, countsSeen);
  assert.deepEqual([...countsSeen].sort(), [
    "best",
    "hint",
    "loss",
    "miss",
    "no best",
    "no match",
    "restore",
    "solve",
    "win",
  ]);
  // No URL holds a picture, so puyo-picture.test.js has its own journeys.
  assert.deepEqual(
    Object.keys(TASKS).filter((task) => !tasksSeen.has(task)),
    ["picture"],
  );
});
