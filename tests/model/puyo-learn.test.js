import { puyoTab } from "./puyo.js";
import "./dom.js";
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { LANGUAGES } from "../../www/common/language.js";
import { solve_puzzle } from "../../www/pkg/puyo.js";
import { standingOf } from "../../www/puyo/core/game.js";
import { readProgress } from "../../www/puyo/core/progress.js";
import { sceneOf } from "../../www/puyo/core/scene.js";
import { readUrl } from "../../www/puyo/exchange/url.js";
import { adviceOf } from "../../www/puyo/tasks/learn/coach.js";
import { outcomeOf } from "../../www/puyo/tasks/learn/course.js";
import { LESSONS } from "../../www/puyo/tasks/learn/lessons.js";
import { solutionOf, stageAt, stageData } from "../../www/puyo/tasks/learn/task.js";
import { sentencesOf } from "../locales.js";
import { useProfile } from "./browser.js";
import { tabOn } from "./puyo.js";
import { said, until } from "./support.js";
import { drawn } from "./views.js";

const PLACES = Object.entries(LESSONS).flatMap(([lesson, stages]) => stages.map((_, stage) => ({ lesson, stage })));
const MOST_COACHED_MOVES = 24;

let profile;
beforeEach(() => {
  profile = useProfile();
});

const lessonAt = (lesson, number) => tabOn(stageData({ lesson, stage: number - 1 }));
const placeOf = ({ state: { doc } }) => ({ lesson: doc.lesson, stage: doc.stage });

async function followHints(tab) {
  while (!outcomeOf(tab.state) && tab.state.doc.played < MOST_COACHED_MOVES) {
    if (stageAt(tab.state.doc).pattern) await until(() => adviceOf(tab.state.doc));
    tab.press("H", "ArrowDown");
    tab.settle();
  }
}

async function pass(tab) {
  if (stageAt(tab.state.doc).counts) tab.press(..."12345");
  else await followHints(tab);
  tab.settle();
}

test("a first visit leads through every lesson, each of which can be solved, to a 10-chain and a game of one's own", async () => {
  const { puyo } = await profile.open();
  assert.match(puyo.markup("notes"), /When four puyo.*Learn to play/s);
  const drafts = puyo.drafts.list();
  puyo.choose("learn");
  let chains;
  for (const at of PLACES) {
    assert.deepEqual(placeOf(puyo), at);
    puyo.press("N");
    await pass(puyo);
    assert.deepEqual([placeOf(puyo), outcomeOf(puyo.state)], [at, "passed"]);
    ({ chains } = standingOf(puyo.state.doc));
    puyo.press("N");
  }
  assert.ok(chains >= 10);
  assert.deepEqual(readProgress(puyo.state).lessons, Object.keys(LESSONS));
  assert.match(puyo.url(), /task=practise&pattern=\d+&aim=10&form=gtr/);
  assert.deepEqual(puyo.drafts.list(), drafts);
  puyo.choose("editor");
  assert.doesNotMatch(puyo.markup("notes"), /Learn to play/);
});

test("no position is passed by only dropping its pairs, and each has its sentences in every language", async () => {
  for (const at of PLACES) {
    const tab = tabOn(stageData(at));
    for (const _ of solutionOf(stageAt(at))) tab.press("ArrowDown") ?? tab.settle();
    assert.notEqual(outcomeOf(tab.state), "passed", JSON.stringify(at));
  }
  const lengths = Object.values(LESSONS).map(({ length }) => length);
  for (const code of LANGUAGES) {
    const { lessons } = await sentencesOf(code);
    assert.deepEqual(
      Object.values(lessons).map(({ stages }) => stages.length),
      lengths,
    );
  }
});

test("a wrong try is told what happened, which a double tap does not erase, and steering tries again", () => {
  for (const [lesson, number, moves, remark] of [
    ["steer", 1, ["4 up"], /That is not in the frames/],
    ["four", 1, ["1 up"], /The last move popped nothing\. Only 3 red touch/],
    ["trigger", 1, ["1 up"], /The last move fired 1 link\. The goal needs 3 links\./],
    ["fall", 2, ["3 up"], /The marks show what popped\. Move 1 put the goal out of reach\. Build first/],
    ["trigger", 3, ["1 up"], /Only 3 (red|green) touch/],
    ["dig", 1, ["6 up"], /The last move popped nothing\. All nuisance puyo must go, and 2 stayed\. Only 2 red touch/],
    ["dig", 2, ["6 up", "6 up"], /and 2 stayed\. The marks show what is left/],
    ["transition", 1, ["3 up"], /Only 3 yellow touch/],
    ["floor", 1, ["4 up", "5 right", "6 up"], /Only 3 red touch.*Move 3 put/],
    ["rescue", 2, ["3 up", "3 up", "3 up"], /Move 3 put the goal out of reach\.$/],
    ["together", 2, ["3 up", "2 up"], /Only 3 green touch.*Move 1 put/],
    ["tail", 2, ["6 up", "3 up", "1 up"], /The last move fired 4 links\. The goal needs 5/],
    ["together", 3, ["1 up", "2 up"], /needs 2 colors in one link, and you had 0/],
  ]) {
    const tab = lessonAt(lesson, number);
    tab.place(...moves);
    tab.press("ArrowDown", " ");
    tab.drag([[3, 3]]);
    assert.match(tab.answer(), remark);
    tab.press("ArrowLeft");
    assert.deepEqual([tab.state.doc.played, tab.answer()], [0, ""]);
  }
});

test("the arrows look available just when they do something, and never restart a whole game", () => {
  const looksAvailable = (tab) =>
    !drawn(tab.state.loaded.learn.view(tab).rail).querySelector("button").hasAttribute("aria-disabled");
  const [short, game] = [lessonAt("four", 1), lessonAt("own", 2)];
  short.place("1 up");
  while (!outcomeOf(game.state)) game.place("3 up");
  const { played } = game.state.doc;
  assert.deepEqual([short, game].map(looksAvailable), [true, false]);
  for (const tab of [short, game]) tab.press("ArrowLeft");
  assert.deepEqual([short.state.doc.played, game.state.doc.played], [0, played]);
});

test("a lesson is done by playing it, and not by opening a URL in which it is passed", () => {
  const tab = lessonAt("steer", 3);
  tab.place("4 right");
  assert.deepEqual(readProgress(tab.state).lessons, ["steer"]);
  useProfile();
  assert.deepEqual(readProgress(tabOn(readUrl(tab.url())).state).lessons, []);
});

test("someone who last played a lesson comes back to the lessons, and then to what they last edited", async () => {
  const { puyo } = await profile.open();
  puyo.choose("learn");
  for (const _ of LESSONS.steer) (await pass(puyo)) ?? puyo.press("N");
  assert.deepEqual(placeOf((await profile.open()).puyo), { lesson: "four", stage: 0 });
  puyo.choose("editor");
  puyo.drag([[1, 2]]);
  assert.equal((await profile.open()).puyo.field(), puyo.field());
});

test("a miss of an outline costs only that pair", () => {
  const tab = lessonAt("gtr", 2);
  tab.place("1 right", "1 right", "6 up");
  tab.press("ArrowDown", "X");
  assert.deepEqual([tab.state.doc.played, sceneOf(tab.state).needed.map(({ color }) => color)], [2, ["G", "R"]]);
});

test("only the right count fires a chain that is to be counted, and nothing on the field gives it away", () => {
  const tab = lessonAt("count", 1);
  tab.press("ArrowLeft", "ArrowDown", "H", "2");
  assert.match(tab.answer(), /More than 2/);
  tab.press("5");
  assert.match(tab.answer(), /Fewer than 5/);
  assert.deepEqual([tab.state.doc.played, sceneOf(tab.state).fates?.filter(Boolean) ?? []], [0, []]);
  tab.press("3");
  tab.settle();
  assert.match(tab.answer(), /3 chain.*Well done/);
});

test("a held key neither drops twice nor passes a position by", () => {
  const tab = lessonAt("steer", 1);
  tab.press("H");
  assert.match(tab.answer(), /in place/);
  tab.hold("Enter");
  tab.settle();
  tab.hold("N");
  assert.deepEqual([placeOf(tab), tab.state.doc.played], [{ lesson: "steer", stage: 1 }, 0]);
});

test("a lesson outlasts a reload and other tasks, and a new visit goes on with the first that is not done", async () => {
  const tab = await profile.open();
  tab.puyo.drag([[1, 2]]);
  const field = tab.puyo.field();
  tab.puyo.choose("learn");
  for (const _ of LESSONS.steer) (await pass(tab.puyo)) ?? tab.puyo.press("N");
  (await pass(tab.puyo)) ?? tab.puyo.press("N");
  const url = tab.puyo.url();
  tab.puyo.choose("editor");
  assert.equal(tab.puyo.field(), field);
  tab.puyo.choose("learn");
  assert.equal((await tab.reload()).puyo.url(), url);
  tab.puyo.choose("editor");
  tab.puyo.drag([[1, 3]]);
  assert.deepEqual(
    [tab.puyo.field(), tab.puyo.drafts.list().filter(({ isMade }) => isMade).length],
    [field.replace(" .", " R"), 1],
  );

  const { puyo } = await profile.open();
  puyo.choose("learn");
  assert.deepEqual(placeOf(puyo), { lesson: "four", stage: 0 });
});

test("a lesson's URL holds no move, and opens as a puzzle once the lesson is another", () => {
  const tab = lessonAt("fall", 2);
  tab.place("2 up");
  const url = tab.share();
  const opened = tabOn(readUrl(url));
  assert.deepEqual([placeOf(opened), opened.state.doc.root.size], [placeOf(tab), 0]);
  for (const other of ["fall.1", "fall.9", "fall", "gone.2", "constructor.1"]) {
    const { task, rows } = tabOn(readUrl(url.replace("fall.2", other))).state.doc;
    assert.deepEqual([task, rows], ["puzzle", tab.state.doc.rows]);
  }
});

test("a lesson's attack leaves time for just its solution, which offsets all of it", () => {
  const answers = PLACES.filter((at) => stageAt(at).attack).map((at) => {
    const [tab, solution] = [tabOn(stageData(at)), solutionOf(stageAt(at))];
    const before = tab.answer();
    assert.equal(Number(before.match(/after (\d) more/)?.[1] ?? 1), solution.length, before);
    tab.follow(solution);
    return `${before.match(/(\d+) nuisance (start to )?fall/)[1]}: ${tab.answer()}`;
  });
  assert.deepEqual(answers, [
    "5: 2-chain, offsets 5 Well done!",
    "14: 3-chain, offsets 14 Well done!",
    "14: 4-chain, offsets 14, sends 18 Well done!",
    "32: 4-chain, offsets 32 Well done!",
    "32: 5-chain, offsets 32, sends 37 Well done!",
  ]);
});

test("in a lesson, nuisance that is not offset falls, and so it does on a player who splits too much", () => {
  const [short, slow] = [lessonAt("offset", 2), lessonAt("second", 2)];
  short.place("2 up");
  assert.deepEqual([outcomeOf(short.state), short.shown().split("O").length - 1], ["failed", 14]);
  assert.match(short.answer(), /needs 3 links. So the nuisance fell.$/);
  slow.place("5 right", "3 right");
  assert.deepEqual([outcomeOf(slow.state), /nuisance fell first/.test(slow.answer())], ["failed", true]);
});

test("Hint goes on from any first move that can still pass, and takes back any other", () => {
  const hasChoices = (at) => stageData(at).goal && !stageAt(at).pattern && !stageAt(at).attack;
  for (const at of PLACES.filter((at) => hasChoices(at) && solutionOf(stageAt(at)).length > 1)) {
    const { rows, queue, goal } = stageData(at);
    const { solutions, complete } = solve_puzzle({ rows, queue, goal });
    assert.ok(complete);
    for (const column of [1, 2, 3, 4, 5, 6]) {
      const tab = tabOn(stageData(at));
      tab.place(`${column} up`);
      const canPass = solutions.some(([first]) => first.column === column && first.child === "up");
      if (canPass) assert.notEqual(outcomeOf(tab.state), "failed");
      tab.press("H");
      assert.deepEqual([tab.state.doc.played, !said(tab.state)], [Number(canPass), canPass], JSON.stringify(at));
      for (const _ of queue) if (!outcomeOf(tab.state)) tab.press("H", "ArrowDown") ?? tab.settle();
      assert.equal(outcomeOf(tab.state), "passed");
    }
  }
});

test("under attack, Hint never leads along a solution that is too slow", () => {
  for (const move of [1, 2, 3, 4, 5].flatMap((column) => [
    `${column} right`,
    `${column + 1} left`,
    `${column + 1} up`,
  ])) {
    const tab = lessonAt("second", 2);
    tab.place(move);
    for (const _ of [1, 2, 3]) if (outcomeOf(tab.state) !== "passed") tab.press("H", "ArrowDown") ?? tab.settle();
    assert.equal(outcomeOf(tab.state), "passed", move);
  }
});

test("the second course numbers its chain, and frames only the moves that it shows", () => {
  const [framed, unframed] = [lessonAt("tail", 1), lessonAt("tail", 3)];
  assert.deepEqual(
    [framed, unframed].map(({ state }) => sceneOf(state).needed?.length),
    [2, undefined],
  );
  assert.equal(sceneOf(framed.state).fates.slice(-18).join(""), "123000" + "112330" + "223444");
  framed.place("5 up");
  assert.deepEqual([sceneOf(framed.state).needed, sceneOf(framed.state).fates.at(-1)], [undefined, 4]);
});

test("the first course ends on a choice of a match or the second course", () => {
  const tab = lessonAt("second", 2);
  tab.follow(solutionOf(stageAt(tab.state.doc)));
  const buttons = [...drawn(tab.state.loaded.learn.view(tab).helper.ask).querySelectorAll("button")];
  assert.deepEqual(
    buttons.map(({ textContent }) => textContent.trim()),
    ["On to a match", "Next lesson"],
  );
  buttons[0].click();
  assert.equal(tab.state.doc.task, "match");
});

test("after a miss, the key that starts again also steers", () => {
  const tab = puyoTab("");
  tab.choose("learn");
  tab.press("ArrowDown");
  tab.settle();
  tab.press("ArrowRight", "ArrowRight", "ArrowDown");
  assert.equal(tab.shown().replace(/[a-z]/g, "."), "....R. ....R.");
});
