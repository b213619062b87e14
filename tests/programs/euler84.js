// Project Euler problem 84 as someone might write it, with room for mistakes. It shares nothing with the engine.

const nextOf = (squares) => (square) => squares.find((next) => next > square) ?? squares[0];

export const RIGHT = {
  chanceSquares: [7, 22, 36],
  chestSquares: [2, 17, 33],
  chance: [0, 10, 11, 24, 39, 5, "railroad", "railroad", "utility", "back", ...Array(6).fill("stay")],
  chest: [0, 10, ...Array(14).fill("stay")],
  railroad: nextOf([5, 15, 25, 35]),
  utility: nextOf([12, 28]),
  back: (square) => square - 3,
  stay: (square) => square,
  dice: (die, faces) => [die(faces), die(faces)],
  size: 40,
  jail: 10,
  isSpeeding: (doubles) => doubles === 3,
  doublesAfterSpeeding: 0,
  decks: "independent",
  throwsAGame: Infinity,
  turnsAGame: Infinity,
};

const without = (deck, card) => deck.map((each) => (each === card ? "stay" : each));

/** Each with the kind, and the square if it has one, that a diagnosis should name. */
export const MISTAKES = [
  ["card_square 33", { chestSquares: [2, 17] }],
  ["card_square 22", { chanceSquares: [7, 23, 36] }],
  ["card_square 33", { chanceSquares: [7, 22, 33, 36], chestSquares: [2, 17] }],
  ["card_square", { chestSquares: [3, 18, 34], chanceSquares: [8, 23, 37] }],
  ["no_doubles_rule", { isSpeeding: () => false }],
  ["third_double", { isSpeeding: (doubles) => doubles === 2 }],
  ["third_double", { movesOnFrom: 10 }],
  ["third_double", { movesOnFrom: 30 }],
  ["card_ignored 0", { chance: without(RIGHT.chance, 0), chest: without(RIGHT.chest, 0) }],
  ["card_ignored 39", { chance: without(RIGHT.chance, 39) }],
  ["next_card", { railroad: RIGHT.stay }],
  ["next_card", { railroad: (square) => (square > 35 ? 0 : RIGHT.railroad(square)) }],
  ["next_card", { utility: () => 12 }],
  ["back_3", { back: (square) => square - 2 }],
  ["deck_odds", { chest: RIGHT.chest.slice(0, 10) }],
  ["deck_odds", { chance: [...RIGHT.chance, ...Array(4).fill("stay")] }],
  ["counts_turns", { countsTurns: true }],
  ["doubles_one_move", { addsUpDoubles: true }],
  ["board_size", { size: 39 }],
  ["dice", { dice: (die, faces) => [die(faces) - 1, die(faces) - 1] }],
  ["dice", { dice: (die, faces) => [die(2 * faces - 1) + 1, 0] }],
  ["dice", { dice: (die, faces) => [die(10 - faces), die(10 - faces)] }],
  ["go_to_jail_counted", { countsGoToJail: true }],
  ["dice", { dice: (die, faces) => [die(2 * faces - 1) + 1, 0], isDouble: (die, faces) => die(faces) === 1 }],
  ["next_card", { chance: RIGHT.chance.with(6, "stay") }],
  ["next_card", { chance: RIGHT.chance.with(6, "utility") }],
  ["go_to_jail_counted", { countsCardSquares: true }],
  ["doubles_do_not_move", { doublesStay: true }],
];

/** The visits to each square. `decks` may be "shuffled" once a game, or kept in the order "listed". */
export function play(faces, throws, seed, changes = {}) {
  const program = { ...RIGHT, ...changes };
  let state = seed;
  function die(sides) {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    const again = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return 1 + Math.floor((((again ^ (again >>> 15)) >>> 0) / 2 ** 32) * sides);
  }
  function dealer(cards) {
    const [left, deck] = [[...cards], []];
    while (left.length > 0) deck.push(...left.splice(program.decks === "listed" ? 0 : die(left.length) - 1, 1));
    let drawn = 0;
    return () => deck[program.decks === "independent" ? die(deck.length) - 1 : drawn++ % deck.length];
  }

  const visits = Array(40).fill(0);
  let turns, square, doubles, chance, chest;
  const follow = (card) => (typeof card === "number" ? card : program[card](square));
  for (let made = 0; made < throws; made++) {
    if (made % program.throwsAGame === 0 || turns === program.turnsAGame) {
      [turns, square, doubles] = [0, 0, 0];
      if (made === 0 || !program.keepsDecks) [chance, chest] = [dealer(program.chance), dealer(program.chest)];
      if (program.countsStart) visits[0]++;
    }
    const [one, other] = program.dice(die, faces);
    const isDouble = program.isDouble?.(die, faces) ?? one === other;
    doubles = isDouble ? doubles + 1 : 0;
    const isSpeeding = program.isSpeeding(doubles);
    if (isSpeeding) [square, doubles] = [program.movesOnFrom ?? 10, program.doublesAfterSpeeding];
    const throwsAgain = isDouble && !isSpeeding;
    if (!throwsAgain) turns++;
    if (throwsAgain && program.doublesStay) continue;
    if (!isSpeeding || program.movesOnFrom) square = (square + one + other) % program.size;
    if (throwsAgain && program.addsUpDoubles) continue;
    if (square === 30 && program.countsGoToJail) visits[30]++;
    if (square === 30) square = program.jail;
    const landed = square;
    if (program.chanceSquares.includes(square)) square = follow(chance());
    if (program.chestSquares.includes(square)) square = follow(chest());
    if (square !== landed && program.countsCardSquares) visits[landed]++;
    if (!(throwsAgain && program.countsTurns)) visits[square]++;
  }
  return visits;
}
