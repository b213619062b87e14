import "./dom.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { unlessRefused } from "../../www/common/refusal.js";
import { changeRules, chooseQuestion } from "../../www/monopoly/core/form.js";
import { holdingsOf, token } from "../../www/monopoly/core/my-game.js";
import { chooseView } from "../../www/monopoly/core/state.js";
import { writeUrl } from "../../www/monopoly/exchange/url.js";
import { exposuresOf, sceneOf, tapSquare } from "../../www/monopoly/questions/next/marking.js";
import { params as nextParams } from "../../www/monopoly/questions/next/question.js";
import { adviceOf } from "../../www/monopoly/questions/rent/build/advice.js";
import { cashOf } from "../../www/monopoly/questions/rent/game/cash-box.js";
import { canUndo, undo } from "../../www/monopoly/questions/rent/game/changes.js";
import {
  clearGame,
  editDeeds,
  openExample,
  playersOf,
  removePlayer,
  seatPlayers,
  tapDeeds,
} from "../../www/monopoly/questions/rent/game/players.js";
import { leaveSum, typeSum } from "../../www/monopoly/questions/rent/game/typed-cash.js";
import { squaresOf } from "../../www/monopoly/questions/rent/game/wording.js";
import { choices } from "../../www/monopoly/questions/rent/question.js";
import { judgedOf, makeTrade, toggleDeed } from "../../www/monopoly/questions/rent/trade/offer.js";
import { rent_outlook } from "../../www/pkg/monopoly.js";
import { createProfile } from "./browser.js";
import { monopolyTab } from "./monopoly.js";
import { assertRefused, fixture } from "./support.js";

const RUN = "faces=6&games=1&turns=1&jail_ends_turn=true&seed=1";
const OFFER = "deal=19.26.27&pay=200&game=600-16-18-26-27.100-19-29.end";
const ALL_HOUSES = "0-1x4-3x4-6x4-8x4-9x4-11x4-13x4-14x4";
const opened = (fields) => monopolyTab(`${RUN}&${fields}`);
const gameIn = (state) => writeUrl(state).match(/&game=(.*)\.end$/)?.[1];
const official = (players, reserve) => rent_outlook(6, players, { rules: "official", reserve }).players;

function typeCash(state, text) {
  for (let keys = 1; keys <= text.length; keys++) typeSum(state, cashOf(state, 0), text.slice(0, keys));
  leaveSum(state, "cash-0");
}

test("Build's example has something to build", () => {
  const tab = opened("view=build");
  tab.update(openExample);
  assert.match(tab.answer(), /^Build on Orange/);
});

test("the kept URLs of a game give their answers, and are written as they were", () => {
  for (const [url, answer] of Object.entries(JSON.parse(fixture("monopoly-game-urls.json")))) {
    const tab = monopolyTab(url.replace("#monopoly=1&", ""));
    assert.deepEqual([tab.answer(), writeUrl(tab.state)], [answer, url]);
  }
});

test("a tap gives a deed or a set, a second takes it back, and undo retraces every change", () => {
  const { state } = opened("view=game&opponents=1");
  const games = [gameIn(state)];
  for (const [change, expected] of [
    [() => tapDeeds(state, [16]), "1500-16.1500"],
    [() => tapDeeds(state, squaresOf(state, "orange")), "1500-16-18-19.1500"],
    [() => editDeeds(state, [19], { houses: 3 }), "1500-16x2-18x2-19x3.1500"],
    [() => typeCash(state, "600"), "600-16x2-18x2-19x3.1500"],
    [() => seatPlayers(state, 3), "600-16x2-18x2-19x3.1500.1500"],
    [() => [choices.set(state, { player: 2 }), tapDeeds(state, [19])], "600-16-18.1500.1500-19"],
    [() => editDeeds(state, [19], { mortgaged: true }), "600-16-18.1500.1500-19m"],
    [() => seatPlayers(state, 2), "600-16-18.1500"],
    [() => [tapDeeds(state, [7]), tapDeeds(state, [18])], "600-16.1500"],
    [() => clearGame(state), undefined],
  ]) {
    change();
    games.push(gameIn(state));
    assert.equal(games.at(-1), expected);
  }
  for (const earlier of games.reverse().slice(1)) {
    undo(state);
    assert.equal(gameIn(state), earlier);
  }
  assert.equal(canUndo(state), false);
});

test("houses that the bank lacks are refused beside their set, until the game changes", () => {
  const game = "0-1-3.0-6x4-8x4-9x4-11x4-13x4-14x4-37x3-39x3";
  const { state, markup } = opened(`view=game&game=${game}.end`);
  editDeeds(state, [1, 3], { houses: 2 });
  assert.deepEqual([gameIn(state), /Baltic Avenue.*only 32 houses and 12 hotels/s.test(markup())], [game, true]);
  editDeeds(state, [1, 3], { houses: 1 });
  assert.doesNotMatch(markup(), /only 32/);
});

test("money is read as people type it, and text that is none leaves the sum from before", () => {
  for (const text of [
    "1,250",
    "$1250",
    "£ 1,250 ",
    "１，２５０",
    "＄1250",
    "1250ドル",
    "1250달러",
    "1.25k",
    "1250 dollars",
  ]) {
    const { state, markup } = opened("view=game&game=7.0.end");
    typeCash(state, text);
    assert.deepEqual([gameIn(state), /Type a whole/.test(markup())], ["1250.0", false], text);
  }
  for (const text of ["12,5", "1.250", "60o", "-5", "12.5", "1000000", "$", "$5$"]) {
    const { state, markup } = opened("view=game&game=7.0.end");
    typeCash(state, text);
    assert.deepEqual([gameIn(state), /Until then, \$7 counts/.test(markup())], ["7.0", true], text);
  }
});

test("whatever is tapped and chosen, the position is legal, its URL reopens it, and every view has an answer", () => {
  let seed = 84;
  const below = (count) => {
    seed = (seed * 48271) % (2 ** 31 - 1);
    return seed % count;
  };
  const { state, update, answer, markup } = opened("view=game");
  const any = (list) => list[below(list.length)];
  const groups = state.board.flatMap(({ group }) => group ?? []);
  const withDeed = (change) => () => holdingsOf(state).length > 0 && change(any(holdingsOf(state)).square);
  const buildOn = withDeed((square) => editDeeds(state, [square], { houses: below(6) }));
  const changes = [
    () => tapDeeds(state, [below(40)]),
    () => tapDeeds(state, squaresOf(state, any(groups))),
    () => choices.set(state, { player: below(4), partner: 1 + below(3), reserve: 50 * below(5), pay: 100 * below(4) }),
    () => (below(4) > 0 ? typeCash(state, String(below(2000))) : seatPlayers(state, 2 + below(7))),
    () => canUndo(state) && undo(state),
    () => judgedOf(state) && makeTrade(state, judgedOf(state).after),
    withDeed((square) => editDeeds(state, [square], { mortgaged: below(3) === 0 })),
    withDeed((square) => toggleDeed(state, square)),
    buildOn,
    buildOn,
  ];
  for (let step = 0; step < 150; step++) {
    any(changes)();
    update(chooseView, any(["game", "build", "trade"]));
    official(playersOf(state));
    const reopened = monopolyTab(writeUrl(state).replace("#monopoly=1&", ""));
    assert.deepEqual([writeUrl(reopened.state), reopened.answer()], [writeUrl(state), answer()]);
    assert.doesNotMatch(markup(), /NaN|undefined/);
  }
});

test("Build leads with the engine's plan, and says why there is none", () => {
  for (const [fields, expected] of [
    ["game=950-16-18-19.0.end", /^Build on Orange for \$900\. That adds \$56\.27 a round .* leaves you \$50\.$/],
    [
      "naming=uk_name&reserve=851&game=950-16-18-19.0.end",
      /takes £100 to add any rent, and your cash less what you keep back is £99/,
    ],
    ["game=950-16-18.0-19.end", /only on a whole set/],
    ["game=950-16m-18-19.0.end", /lift every mortgage/],
    ["game=950-1x5-3x5.0.end", /nothing left to build/],
    [
      `game=2000-16-18-19.${ALL_HOUSES}.end`,
      /^Building on Orange for \$1,500 would add .* but the bank lacks the houses/,
    ],
    [`game=600-16-18-19.${ALL_HOUSES}.end`, /^The bank has no houses left/],
    ["game=950.0.end", /^Enter your game first/],
  ]) {
    assert.match(opened(`view=build&${fields}`).answer(), expected);
  }
});

test("each row of Build is what rent_outlook gives for keeping that much back", () => {
  const tab = opened("view=build&reserve=120&game=1030-1-3-11x1-13x1-14x2-16-18-19.0-37x2-39x3.0-5.end");
  const rows = tab.downloads().rows();
  const [streets, steps] = ["street", "step"].map((kind) => rows.filter(({ row }) => row === kind));
  for (const { left, cost, gain } of steps.slice(0, -1)) {
    const [mine] = official(playersOf(tab.state), left);
    assert.ok(mine.cost === cost && Math.abs(mine.built_income - mine.income - gain) < 1e-9);
  }
  assert.deepEqual(
    streets.map(({ build, price, cost }) => [build, price, cost]),
    ["St. James Place:3", "Tennessee Avenue:3", "New York Avenue:3"].map((build) => [build, 100, 300]),
  );
  assert.deepEqual(
    [steps.find((step) => step.is_chosen).left, steps.at(-1).left, rows[0].largest_rent],
    [130, -20, 1400],
  );
  assert.match(tab.markup(), /With \$40 more to spend.*could owe is \$1,400, on Boardwalk.*\$20 short/s);
});

test("Next turn marks the game's houses, and its chance is the risk of a player without cash", () => {
  const { state, update, answer, markup } = opened("view=build&within=1&marks=1x0&game=0-39.0-5m-16x3-18x3-19x4.end");
  update(chooseQuestion, "next");
  assert.deepEqual(sceneOf(state).marks, { 16: 4, 18: 4, 19: 5 });
  assert.match(answer(), /40\.9% of the time if you pay, and 5\.7% if you wait/);
  for (const square of [5, 10]) tapSquare(state, square);
  assert.deepEqual([token.of(state).from, nextParams.of(state).marks], [40, { 1: 0 }]);
  for (const [way, risk] of adviceOf(state).threat.risks[0].entries())
    assert.ok(Math.abs(risk - exposuresOf(state)[way].any_mark) < 1e-12);
  update(nextParams.set, { marked: "own" });
  assert.deepEqual(sceneOf(state).marks, { 1: 0 });
  update(chooseQuestion, "rent");
  assert.match(markup(), /within 1 turn is 40\.9% if you pay to leave jail, and 5\.7% if you wait/);
});

test("Build tells what the others could charge once they have built, and that it leaves a pending trade out", () => {
  const game = "game=400-16-18-19.1700-26-27-29.end";
  const [tab, built] = [game, "game=400-16-18-19.0-26x4-27x4-29x3.end"].map((fields) =>
    opened(`view=build&reserve=100&${fields}`),
  );
  assert.match(
    tab.markup(),
    /could owe is \$48.*you can pay it.*If the others build with all their cash, the largest rent is \$975/s,
  );
  const risks = (tab, column) =>
    tab
      .downloads()
      .rows()
      .map((row) => row[column]);
  assert.deepEqual(risks(tab, "later_risk"), risks(built, "risk"));
  assert.doesNotMatch(built.markup(), /If the others build|without the trade/);
  assert.match(opened(`view=build&deal=26&${game}`).markup(), /without the trade that you are weighing/);
});

test("houses or deeds that go with a change are announced, and Back restores them after a reload", async () => {
  const game = "7-16x3-18x3-19x3.8-1.9-39";
  for (const [change, argument, after, said] of [
    [tapDeeds, [18], "7-16-19.8-1.9-39", /its houses are gone/],
    [seatPlayers, 2, "7-16x3-18x3-19x3.8-1", /A player left/],
    [removePlayer, 1, "7-16x3-18x3-19x3.9-39", /A player left/],
  ]) {
    const tab = await createProfile().open(`#monopoly=1&${RUN}&view=game&game=${game}.end`);
    tab.monopoly.update(change, argument);
    assert.deepEqual([gameIn(tab.monopoly.state), said.test(tab.monopoly.markup())], [after, true]);
    await tab.reload();
    await tab.go(-1);
    assert.equal(gameIn(tab.monopoly.state), game);
  }
});

test("undoing the first change gives back the number of players", () => {
  const { state } = opened("view=game");
  seatPlayers(state, 2);
  undo(state);
  assert.equal(playersOf(state).length, 4);
});

test("a small risk does not read as none", () => {
  assert.match(opened("view=build&from=39&within=1&game=0-1.0-31.end").markup(), /1 turn is &lt;0\.1%/);
});

test("a trade's sentence, table and CSV hold rent_outlook before it and after it", () => {
  const tab = opened(`view=trade&${OFFER}`);
  const [before, after] = [OFFER, "game=400-16-18-19.300-26-27-29.end"].map((game) =>
    official(playersOf(opened(game).state)),
  );
  const [mine, theirs] = tab.downloads().rows();
  assert.deepEqual(
    [mine.net_without, mine.net_with, theirs.net_with],
    [before[0].built_net, after[0].built_net, after[1].built_net],
  );
  assert.deepEqual(
    [mine.gives, mine.pays, mine.build_with, theirs.gives, theirs.completes],
    [
      "Atlantic Avenue; Ventnor Avenue",
      200,
      "St. James Place:1; Tennessee Avenue:1; New York Avenue:2",
      "New York Avenue",
      "yellow",
    ],
  );
  const change = mine.change.toFixed(2);
  assert.equal(
    tab.answer(),
    `Once everyone has built, you gain $${change} a round in rent from this trade, and Player 2 loses $${change}.`,
  );
  for (const text of [tab.markup(), tab.pictureText().join(" ")]) assert.match(text, /not a chance of winning/);
  assert.match(
    tab.pictureText()[0],
    /^You give: Atlantic Avenue, Ventnor Avenue and \$200\. Player 2 gives: New York Avenue\.$/,
  );
});

test("a trade says what its figures do not show", () => {
  const shortage = "deal=3.39&game=900-1-39.900-3-37.0-6x4-8x4-9x4-11x4-13x4-14x4-16x1-18x1-19x2.end";
  for (const [fields, expected] of [
    [
      OFFER.replace("200", "49"),
      /Player 2 completes Yellow, but cannot yet afford .* costs \$150, and they have \$149/,
    ],
    [`reserve=301&${OFFER}`, /You complete Orange, but cannot yet afford.*Each player keeps \$301 back/s],
    [OFFER.replace("-19", "-19m"), /You complete Orange, but cannot build on it until.*stays mortgaged/s],
    [OFFER.replace("200", "601"), /You cannot pay Player 2 \$601, since you have only \$600/],
    [`get=301&${OFFER}`, /Player 2 cannot pay you \$101, having only \$100/],
    [shortage, /But the bank is short.*bank does not have enough/s],
    ["deal=19&game=300-16-18-6x2-8x2-9x2.0-19.end", /You complete Orange, but build nothing on it yet/],
    [OFFER.replace(".100", ".1500"), /Player 2 still has the starting \$1,500/],
    ["pay=5&game=9-1.0.end", /changes neither your rent nor that of Player 2/],
    ["deal=1.3&game=0-1x1-3x1.0.end", /Choose the deeds.*A set with houses cannot be traded/s],
  ]) {
    assert.match(opened(`view=trade&${fields}`).markup(), expected);
  }
  assert.doesNotMatch(opened(`view=trade&${OFFER}`).markup(), /cannot|bank|starting/);
});

test("making a trade changes the game, and undo brings back the offer in its view", () => {
  const { state, update } = opened(`view=trade&${OFFER}`);
  const url = writeUrl(state);
  makeTrade(state, judgedOf(state).after);
  assert.match(writeUrl(state), /view=trade&game=400-16-18-19\.300-26-27-29\.end$/);
  update(chooseView, "build");
  undo(state);
  assert.equal(writeUrl(state), url);
});

test("a URL that is cut anywhere judges no trade, and an illegal game is refused", () => {
  for (let length = 0; length < OFFER.length; length++) {
    const fields = `view=trade&${OFFER.slice(0, length)}`;
    const answer = unlessRefused(() => opened(fields).answer());
    assert.match(answer ?? "refused", /^Enter your game|^refused/, fields);
  }
  for (const game of [
    "5",
    "5-2.5",
    "5-1.5-1",
    "5-1x1.5",
    "5-1x2-3.5",
    "5-1x6-3x6.5",
    "1000000.5",
    "5-.5",
    "0.0.0.0.0.0.0.0.0",
  ]) {
    assertRefused(() => opened(`game=${game}.end`), /./);
  }
});

test("a game outlasts other questions, other rules and a reload, and Back restores one that was cleared", async () => {
  const tab = await createProfile().open(`#monopoly=1&${RUN}&view=trade`);
  tab.monopoly.update(openExample);
  tab.monopoly.update(tapDeeds, [31]);
  const game = gameIn(tab.monopoly.state);
  assert.match(tab.monopoly.answer(), /you gain/);
  tab.monopoly.update(chooseQuestion, "next");
  await tab.go(-1);
  tab.monopoly.update(changeRules, { jail: "wait" });
  assert.deepEqual([tab.monopoly.state.question, gameIn(tab.monopoly.state)], ["rent", game]);
  tab.monopoly.update(clearGame);
  await tab.reload();
  assert.equal(gameIn(tab.monopoly.state), undefined);
  await tab.go(-1);
  assert.deepEqual([gameIn(tab.monopoly.state), choices.of(tab.monopoly.state).deal], [game, [19, 26, 27]]);
});
