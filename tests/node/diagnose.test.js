// `diagnose_counts` on programs that throw dice, with fixed seeds.
import assert from "node:assert/strict";
import { test } from "node:test";
import { diagnose_counts, exact_odds, simulate } from "chainlab";
import { MISTAKES, play, RIGHT } from "../programs/euler84.js";
import { seededRandom } from "../random.js";

const namesIn = ({ causes }) => causes.map(({ kind, square }) => [kind, square].join(" ").trim());
const sharesOf = (visits) => visits.map((count) => count / visits.reduce((sum, count) => sum + count));

test("each mistake is named, and no other", () => {
  for (const [index, [name, mistake]] of MISTAKES.entries()) {
    const faces = index % 2 ? 4 : 6;
    const diagnosis = diagnose_counts(faces, play(faces, 1.5e6, index, { ...mistake, decks: "shuffled" }));
    assert.deepEqual([diagnosis.verdict, namesIn(diagnosis), diagnosis.squares], ["explained", [name], []], `${index}`);
  }
});

test("several mistakes are named together, largest first, with what each changes", () => {
  const visits = play(4, 1e6, 1, { chestSquares: [2, 17], size: 39, isSpeeding: () => false });
  const diagnosis = diagnose_counts(4, visits);
  assert.deepEqual(namesIn(diagnosis), ["board_size", "no_doubles_rule", "card_square 33"]);
  const jail = (options) => exact_odds(4, options).probabilities[10];
  assert.ok(Math.abs(diagnosis.causes[1].effect - (jail() - jail({ three_doubles: false }))) < 1e-9);
});

test("a mistake that one order of cards could hide is named in an exact solution, but not in a million throws", () => {
  for (const faces of [4, 6]) {
    const { probabilities } = exact_odds(faces, { back3_draws: false });
    assert.deepEqual(namesIn(diagnose_counts(faces, probabilities)), ["back_3"]);
    assert.equal(diagnose_counts(faces, probabilities, { visits: 1e6 }).verdict, "agrees");
  }
});

test("a right program is not accused, whatever its dice, its order of cards or the length of its games", () => {
  const runs = [1, 2, 4, 6, 20, 100].flatMap((faces) => [
    [faces, exact_odds(faces).probabilities],
    ...[1, 2, 3].map((seed) => [faces, simulate(faces, 1, 3 ** seed * 300_000, { seed }).counts]),
  ]);
  for (const faces of [4, 6]) {
    runs.push([faces, play(faces, 3e6, 1, { decks: "listed" })], [faces, play(faces, 1e6, 2, { throwsAGame: 100 })]);
    runs.push([faces, simulate(faces, 200_000, 50, { seed: 1 }).counts]);
    runs.push([faces, simulate(faces, 100_000, 1000, { seed: 1 }).counts]);
  }
  for (const [index, [faces, counts]] of runs.entries()) {
    assert.deepEqual(diagnose_counts(faces, counts), { verdict: "agrees", causes: [], squares: [] }, `run ${index}`);
  }
});

test("few throws or few digits tell only of a gross mistake", () => {
  const noCard = (throws) => play(6, throws, 1, { chestSquares: [2, 17] });
  const rounded = sharesOf(noCard(1e6)).map((share) => Number(share.toFixed(2)));
  for (const counts of [noCard(50), noCard(5000), rounded]) assert.equal(diagnose_counts(6, counts).verdict, "too_few");
  assert.equal(diagnose_counts(6, sharesOf(noCard(1e6)), { visits: 5000 }).verdict, "too_few");
  assert.deepEqual(namesIn(diagnose_counts(6, play(6, 5000, 1, { countsGoToJail: true }))), ["go_to_jail_counted"]);
});

test("whole percentages are known by their signs, and are not taken for 100 visits", () => {
  const percentages = (mistake) => sharesOf(play(6, 1e6, 1, mistake)).map((share) => `${Math.round(100 * share)}%`);
  assert.equal(diagnose_counts(6, percentages().join("\n")).verdict, "too_few");
  assert.deepEqual(namesIn(diagnose_counts(6, percentages({ countsGoToJail: true }).join("\n"))), [
    "go_to_jail_counted",
  ]);
});

test("a right program's shares from a shorter run than is assumed are not held against it", () => {
  for (let seed = 0; seed < 6; seed++) {
    const shares = sharesOf(play(6, seed % 2 ? 1e4 : 1e5, seed));
    const rounded = shares.map((share) => Number(share.toFixed(4)));
    for (const counts of [shares, shares.map(Math.fround), rounded])
      assert.equal(diagnose_counts(6, counts).verdict, "too_few");
  }
});

test("short games agree, in turns or in throws, and a mistake in them is still named", () => {
  for (const faces of [4, 6]) {
    for (const turns of [1, 3, 10, 15]) {
      const { counts } = simulate(faces, Math.round(2e7 / turns), turns, { seed: turns });
      assert.equal(diagnose_counts(faces, counts).verdict, "agrees", `${faces} faces, ${turns} turns`);
    }
    const percentages = simulate(faces, 20_000, 1, { seed: 1 }).probabilities.map((share) => (100 * share).toFixed(2));
    assert.equal(diagnose_counts(faces, percentages.join(" ")).verdict, "too_few");
    const short = { throwsAGame: 8, countsStart: true, keepsDecks: true };
    assert.equal(diagnose_counts(faces, play(faces, 1e6, 1, short)).verdict, "agrees");
    assert.deepEqual(namesIn(diagnose_counts(faces, play(faces, 1e6, 1, { ...short, chestSquares: [2, 33] }))), [
      "card_square 17",
    ]);
  }
});

test("at most 1 right run in 200 is called wrong, whatever its games, its size and its rounding", () => {
  const { between, below, pick } = seededRandom(Number(process.env.SEED ?? 1));
  const runs = Number(process.env.RUNS ?? 60);
  const accused = [];
  for (let run = 0; run < runs; run++) {
    const [faces, size, digits] = [
      pick([4, 4, 4, 6, 6, 6, 1, 2, 3, 8, 20, 100]),
      10 ** between(3, 7.5),
      pick([3, 4, 4, 5, 6]),
    ];
    const turns = Math.round(Math.min(size, 10 ** pick([between(0, 3), between(0, 3), 7])));
    const options = { seed: below(1e9), decks: pick(["cycled", "independent"]) };
    const { counts, probabilities, total } = simulate(faces, Math.round(size / turns), turns, options);
    const [printed, visits] = pick([
      [counts],
      [counts],
      [probabilities],
      [probabilities.map((share) => Number(share.toPrecision(digits - 1)))],
      [probabilities.map((share) => Math.floor(share * 10 ** digits) / 10 ** digits)],
      ...[undefined, total].map((visits) => [
        probabilities.map((share) => Number((100 * share).toFixed(digits - 2))),
        visits,
      ]),
    ]);
    if (!/agrees|too_few/.test(diagnose_counts(faces, printed, { visits }).verdict))
      accused.push({ faces, turns, total, printed });
  }
  assert.ok(accused.length <= runs / 200, JSON.stringify(accused));
  if (process.env.RUNS) console.log(`${accused.length} of ${runs} right runs are called wrong.`);
});

test("many digits that are no whole number of visits are an exact solution, and never a short run", () => {
  const parity = (share, square) => share * (square % 2 ? 1.013 : 0.987);
  assert.equal(diagnose_counts(4, sharesOf(exact_odds(4).probabilities.map(parity))).verdict, "differs");
  const chance = [0, "jail", 11, 24, 39, 5, "next_railroad", "next_utility", "next_utility", "back_3"];
  assert.deepEqual(namesIn(diagnose_counts(4, exact_odds(4, { chance }).probabilities)), ["next_card"]);
});

test("impossible counts differ, however many visits there are", () => {
  const counts = Array(40).fill(0).with(5, 1e11).with(25, 1e11);
  for (const faces of [1, 2, 6]) assert.equal(diagnose_counts(faces, counts).verdict, "differs");
});

test("percentages that are cut short rather than rounded agree", () => {
  const cut = exact_odds(6).probabilities.map((share) => Math.floor(1000 * share) / 10);
  assert.equal(diagnose_counts(6, cut, { visits: 1e9 }).verdict, "agrees");
});

test("a mistake that is not known is placed and not named", () => {
  const counts = simulate(4, 1000, 1000, { seed: 1 }).counts;
  for (const square of [1, 5, 10, 12, 15, 24, 27, 39]) {
    const extraCard = simulate(6, 100, 1e4, { seed: square, chest: [0, "jail", square] }).counts;
    const miscounted = counts.with(square, Math.round(0.85 * counts[square]));
    for (const { verdict, causes, squares } of [diagnose_counts(6, extraCard), diagnose_counts(4, miscounted)]) {
      assert.deepEqual([verdict, causes, squares[0]], ["differs", [], square]);
    }
  }
});

test("a known mistake is not named beside an unknown one, since it does not explain everything", () => {
  const { verdict, causes } = diagnose_counts(6, play(6, 1e6, 1, { chest: RIGHT.chest.with(2, 27), size: 39 }));
  assert.deepEqual([verdict, causes], ["differs", []]);
});

test("an array is refused as text would be", () => {
  const right = exact_odds(6).probabilities;
  for (const [counts, reason] of [
    [right.slice(1), "not_forty_numbers"],
    [right.toSorted((a, b) => a - b), "sorted_counts"],
    [right.map((share) => 1.2 * share), "odd_total"],
    [Array(40).fill(0), "odd_total"],
  ]) {
    assert.throws(() => diagnose_counts(6, counts), { code: "invalid_input", reason, argument: "counts" });
  }
});
