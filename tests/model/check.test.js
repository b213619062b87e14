import "./dom.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { startOver, type } from "../../www/check/core/state.js";
import { FIELDS, urlToShare } from "../../www/check/core/url.js";
import { outcome } from "../../www/check/euler/diagnosing.js";
import { MOST_CHARACTERS, typedOf } from "../../www/check/euler/problem.js";
import { words } from "../../www/common/language.js";
import { exact_odds, page_text_limit, simulate } from "../../www/pkg/monopoly.js";
import { page_topics, test_grids } from "../../www/pkg/puyo.js";
import { countLinks } from "../programs/baekjoon.js";
import { play } from "../programs/euler84.js";
import { createProfile, useProfile } from "./browser.js";
import { fixture, said, until } from "./support.js";
import { drawn, textOfView } from "./views.js";

const answersOf = (mistake) => test_grids(12).map(({ rows }) => countLinks(rows, mistake));
const NO_DOUBLES = exact_odds(4, { three_doubles: false }).probabilities.join("\n");

async function paste(tab, text) {
  tab[tab.showing].receive({ text });
  await tab.following;
}

async function shown({ check: { state, view } }) {
  await until(() => state.loaded[state.doc.problem]);
  await until(() => state.doc.problem !== "euler" || outcome.of(state).typed === typedOf(state));
  return textOfView(view());
}

test("URLs of version 1 open as they always have, and stay as they are in the address bar", async () => {
  for (const { link: url, shows } of JSON.parse(fixture("check-urls-v1.json"))) {
    const tab = await createProfile().open(url);
    assert.deepEqual([(await shown(tab)).includes(shows), tab.hash], [true, url]);
  }
});

test("a URL that is cut short, damaged or newer says so", async () => {
  for (const [url, sentence] of [
    ["#check=1&counts=1+2+3", /cut short/],
    ["#check=1&a13=1&problem=baekjoon", /damaged/],
    ["#check=1&a1=1&a1=2&problem=baekjoon", /damaged/],
    ["#check=2&anything", /newer version/],
    ["#check%3D1%26a1%3D0%26problem%3Dbaekjoon.", /^$/],
  ]) {
    assert.match(said((await createProfile().open(url)).check.state), sentence, url);
  }
});

test("twelve answers are pasted as programs print them, and another number of them changes nothing", async () => {
  const answers = answersOf("diagonals");
  const numbered = answers.map((answer, index) => `Case #${index + 1}: ${answer}`);
  const dashed = answers.map((answer, index) => `${index + 1}-${answer}`);
  const fromZero = answers.map((answer, index) => `${index} ${answer}`);
  const lists = [answers.join("\r\n"), `[${answers.join(", ")}]`, answers.join(" ").replace(/(\d \d) /g, "$1\n")];
  for (const text of [...lists, ...[numbered, dashed, dashed.toSorted(), fromZero].map((list) => list.join("\n"))]) {
    const tab = await createProfile().open("#check");
    await paste(tab, text);
    await paste(tab, answers.slice(1).join(" "));
    assert.match(await shown(tab), /has 11 answers.*Puyo join diagonally.*Grid 1: the answer is 0, not 1/s);
  }
});

test("six numbered answers are not taken for twelve, and a negative answer is a wrong one", async () => {
  const tab = await createProfile().open("#check=1&a1=-1&problem=baekjoon");
  for (const [text, refusal] of [
    ["1: 0\n2: 1\n3: 1\n4: 1\n5: 2\n6: 2", /has 6 answers/],
    ["3-1\n1-0\n9-1\n4-1\n2-1\n12-8", /has 6 answers/],
    ["3 1 1 0 9 1 4 1 2 1 12 8", /has 6 answers/],
    ["1: 0, 1: 1, 3: 1, 4: 1, 5: 2, 6: 2", /has 6 answers/],
    ["1: 0\n".repeat(12), /Number the answers from 1 to 12/],
  ]) {
    await paste(tab, text);
    assert.match(await shown(tab), refusal);
    assert.match(await shown(tab), /1 of 1 answer is wrong.*is 0, not -1/s);
  }
});

test("twelve answers that no known mistake gives are not diagnosed, even grid by grid", async () => {
  const tab = await createProfile().open("#check");
  for (const answers of ["011122321314", "010000000000", "001011111216"]) {
    await paste(tab, [...answers].join(" "));
    const text = await shown(tab);
    assert.match(text, /No mistake that we know gives all.*What should happen here/s);
    assert.deepEqual(
      Object.values(words.check.baekjoon.mistakes).filter((mistake) => text.includes(mistake)),
      [],
    );
  }
});

test("every known mistake that gives the twelve answers is listed, and one answer throughout is pointed out", async () => {
  const tab = await createProfile().open("#check");
  await paste(tab, answersOf("shared_marks").join(" "));
  assert.match(await shown(tab), /Each of these.*are one list.*four directions/s);
  await paste(tab, "3 ".repeat(12));
  assert.match(await shown(tab), /same number for every grid/);
});

test("the dice have 4 faces until others are stated, and a stray paste leaves the counts", async () => {
  const tab = await createProfile().open("#check=1&problem=euler");
  await paste(tab, exact_odds(3).probabilities.join("\n"));
  await paste(tab, "hello");
  await tab.reload();
  assert.match(await shown(tab), /fit dice with 3 sides, not 4.*Check with 3 sides/s);
});

test("the example is never in the box, and is never called the user's", async () => {
  const tab = await createProfile().open("#check=1&faces=6&problem=euler");
  assert.match(await shown(tab), /This is an example.*square 33/s);
  assert.deepEqual([typedOf(tab.check.state).counts, /Your program/.test(await shown(tab))], ["", false]);
  await paste(tab, "101524");
  assert.deepEqual([/Found 1 number/.test(await shown(tab)), outcome.of(tab.check.state).report], [true, undefined]);
});

test("a verdict says how long the games were, what could still hide, and what else would fit", async () => {
  for (const [faces, counts, sentence] of [
    [6, simulate(6, 200_000, 10, { seed: 1 }).counts, /agrees with the right odds for games of about 10 turns/],
    [6, simulate(6, 1000, 10_000, { seed: 1 }).counts, /agrees with the right odds\..*hiding in .*“Go back 3”/s],
    [6, play(6, 1e6, 1, { isSpeeding: () => false }), /do not send.*in the handling of the third double would give/s],
    [4, play(4, 50_000, 1).map((count) => (count / 500).toFixed(2)), /number of throws is needed/],
  ]) {
    const tab = await createProfile().open(`#check=1&counts=${counts.join("+")}&faces=${faces}&problem=euler`);
    assert.match(await shown(tab), sentence);
  }
});

test("the URL that the command prints opens when it is pasted here", async () => {
  const tab = await createProfile().open("#check=1&problem=euler");
  await paste(tab, "#puyo=1.0800g00r03p9T\n");
  assert.equal(tab.hash, "#puyo=1.0800g00r03p9T&task=editor");
});

test("no mistake is named before all twelve answers are in, and a right set says so", async () => {
  const tab = await createProfile().open("#check=1&a2=0&a3=many&problem=baekjoon");
  assert.match(await shown(tab), /An answer is a whole number.*1 of 1 answer is wrong.*Answer all twelve/s);
  await paste(tab, answersOf().join(" "));
  assert.match(await shown(tab), /All twelve are right/);
});

test("counts lead from either problem and from the Monopoly tab, and Back has what was there before", async () => {
  const tab = await createProfile().open("#check=1&a1=5&faces=4&problem=baekjoon");
  await paste(tab, NO_DOUBLES);
  assert.match(await shown(tab), /Throws made.*Three doubles in a row/s);
  assert.doesNotMatch(urlToShare(tab.check.state.doc), /a1=/);
  await tab.reload();
  assert.match(await shown(tab), /Three doubles in a row/);
  await tab.go(-1);
  assert.match(await shown(tab), /the answer is 0, not 5/);

  await tab.follow("#monopoly=1&faces=4&games=1&turns=1");
  await paste(tab, NO_DOUBLES);
  assert.match(await shown(tab), /Three doubles in a row/);
});

test("the Monopoly tab brings its faces along, and empties neither the answers nor the counts", async () => {
  const tab = await useProfile().open("#check");
  const handOver = async (faces, act) => {
    await tab.follow(`#monopoly=1&faces=${faces}&games=9&turns=9`);
    await act();
    await tab.following;
    return { ...tab.check.state.doc.fields, problem: tab.check.state.doc.problem };
  };
  const press = () => drawn(tab.monopoly.view()).querySelector(".podium button").click();
  await paste(tab, "5 ".repeat(12));
  const answers = tab.check.state.doc.fields;
  assert.deepEqual(await handOver(6, press), { ...answers, faces: "6", problem: "euler" });
  const whole = { ...answers, counts: NO_DOUBLES, faces: "4", problem: "euler" };
  assert.deepEqual(await handOver(4, () => paste(tab, NO_DOUBLES)), whole);
  assert.deepEqual(await handOver(6, press), whole);
  assert.deepEqual((await tab.profile.open("#check")).check.state.doc.fields, tab.check.state.doc.fields);
  delete globalThis.localStorage;
});

test("each problem's last edit is there on the next visit, whatever is done to the other", async () => {
  const profile = useProfile();
  const nextVisit = async () => (await profile.open("#check")).check.state.doc.fields;
  const [one, other] = [await profile.open("#check"), await profile.open("#check=1&problem=euler")];
  one.check.update(type, { a1: "5" });
  other.check.update(type, { counts: "1 2" });
  assert.deepEqual(await nextVisit(), { a1: "5", counts: "1 2" });
  const shared = await profile.open("#check=1&counts=3+4&problem=euler");
  shared.check.update(type, { faces: "8" });
  assert.deepEqual(
    [shared.check.state.doc.fields, await nextVisit()],
    Array(2).fill({ a1: "5", counts: "3 4", faces: "8" }),
  );
  one.check.update(startOver, { a1: undefined });
  assert.equal((await nextVisit()).a1, undefined);
  await one.go(-1);
  assert.equal((await nextVisit()).a1, "5");
  delete globalThis.localStorage;
});

test("one Back returns from the counts to the Monopoly tab that they were pasted on", async () => {
  const tab = await createProfile().open("#monopoly=1&faces=4&games=9&turns=9");
  await paste(tab, NO_DOUBLES);
  await tab.go(-1);
  assert.equal(tab.showing, "monopoly");
});

test("the box for throws stays while it is being edited, whatever is wrong elsewhere", async () => {
  const tab = await createProfile().open(`#check=1&counts=${encodeURIComponent(NO_DOUBLES)}&faces=4&problem=euler`);
  for (const changes of [
    { visits: "1" },
    { visits: "1e" },
    { visits: "", faces: "x" },
    { visits: "1e7", faces: "4" },
  ]) {
    tab.check.update(type, changes);
    assert.match(await shown(tab), /Throws made/, JSON.stringify(changes));
  }
});

test("a refusal names the box at fault, keeps what was typed, and goes once it is mended", async () => {
  const tab = await createProfile().open("#check=1&problem=euler");
  const { state, update } = tab.check;
  for (const [box, text] of [
    ["faces", "101"],
    ["faces", "six"],
    ["visits", "0"],
    ["counts", "102400"],
  ]) {
    update(type, { counts: NO_DOUBLES, [box]: text });
    await shown(tab);
    assert.deepEqual(
      [outcome.of(state).refusal.box, outcome.of(state).report, typedOf(state)[box]],
      [box, undefined, text],
    );
    update(type, { [box]: undefined });
  }
  await paste(tab, "1 ".repeat(40_000));
  assert.match(await shown(tab), /too long.*This is an example/s);
});

test("what the tab knows before its engines come is what they say", () => {
  assert.deepEqual([MOST_CHARACTERS, FIELDS.baekjoon.length], [page_text_limit(), page_topics().length]);
});
