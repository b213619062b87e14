/** Why input was refused. A later version may add reasons. In names such as `damaged_link`, a link is a URL. */
export type Reason =
  | "too_small"
  | "too_large"
  | "text_too_long"
  | "wrong_type"
  | "not_whole"
  | "unknown_choice"
  | "unknown_key"
  | "unreadable"
  | "detached"
  | "no_randomness"
  | "too_many_grids"
  | "partial_grid"
  | "bad_byte"
  | "too_many_steps"
  | "pair_outside"
  | "incomplete_goal"
  | "no_pair"
  | "links_with_target"
  | "empty_form"
  | "no_goal"
  | "no_chain_found"
  | "cannot_hold"
  | "no_grid"
  | "not_a_cell"
  | "digits_for_colors"
  | "picture"
  | "beside_row"
  | "two_kinds_of_empty"
  | "partly_commented"
  | "several_grids"
  | "row_length"
  | "too_many_rows"
  | "blank_row"
  | "uneven_cells"
  | "unclosed"
  | "too_many_pixels"
  | "not_four_bytes_a_pixel"
  | "bad_area"
  | "damaged_link"
  | "cut_link"
  | "wrong_check_digit"
  | "repeated_setting"
  | "link_not_alone"
  | "unknown_site"
  | "page_without_field"
  | "too_many_cells"
  | "newer_link"
  | "other_size"
  | "other_rule"
  | "special_cell"
  | "unclear_rows"
  | "special_step"
  | "turns_field"
  | "other_route"
  | "unstable_goal"
  | "special_goal"
  | "nexus_short_link"
  | "puzzle_book_link"
  | "run_too_large"
  | "endless_turn"
  | "wait_needs_jail_ends_turn"
  | "too_many_cards"
  | "bad_card"
  | "no_place_to_stand"
  | "jailed_elsewhere"
  | "impossible_doubles"
  | "impossible_failures"
  | "not_forty_numbers"
  | "sorted_counts"
  | "squares_alone"
  | "odd_total"
  | "not_a_count"
  | "missing_square"
  | "repeated_square"
  | "square_forty"
  | "unknown_label"
  | "several_lists"
  | "not_text"
  | "no_count"
  | "uneven_row"
  | "ambiguous_name"
  | "ambiguous_points"
  | "fractional_visits";

/** A value that was refused. */
export interface Given {
  /** Its `typeof`, or `"array"`. */
  kind: string;
  /** For a primitive, how it is written; a long string is cut short. */
  text: string | null;
}

/** What every function throws when it refuses its input. */
export interface ChainlabError extends Error {
  /** The kind of refusal. */
  code: "invalid_input" | "limit" | "unsupported" | "needs_server";
  /** What exactly was wrong, for programs that word it themselves. */
  reason: Reason;
  /** The figures and names that go with `reason`. The manual lists them. */
  params: Record<string, string | number | string[] | Given>;
  /** The argument or option at fault, such as `"seed"` or `"position.queue[2].column"`. */
  argument?: string;
  /** For a fault in text: its line, from 1. In an array of rows, the row's place in the array. */
  line?: number;
  /** For a fault in text: its place in the line, in characters from 1. */
  column?: number;
  /** Set for a fault in a URL on the first line, whose place is told by `column` alone. */
  in_link?: true;
}

/** 1 to 13 rows of 6 cells, top first, resting on the floor: `.` empty, `RGBYP` colors, `O` nuisance, `H` hard. */
export type Grid = string | string[] | string[][];

/** How a chain starts. */
export interface ChainOptions {
  /** Let floating puyo fall before the first link is looked for. Default false. */
  drop_first?: boolean;
}

/** A group that popped. */
export interface Group {
  /** One of `RGBYP`. */
  color: string;
  /** How many puyo it had. */
  size: number;
}

/** One link of a chain. */
export interface Link {
  /** 10 times the colored puyo removed, times the sum of power and bonuses (kept within 1 to 999). */
  score: number;
  /** Nuisance sent, with the points left over from earlier links. */
  nuisance: number;
  /** The 13 rows after this link's fall. */
  rows: string[];
  /** The groups that popped together. */
  groups: Group[];
  /** What the link's place in the chain adds to the multiplier. */
  chain_power: number;
  /** What the number of colors adds to the multiplier. */
  color_bonus: number;
  /** What the sizes of the groups add to the multiplier. */
  group_bonus: number;
}

/** A chain, link by link. */
export interface Chain {
  /** The number of links. */
  chains: number;
  /** The total score. */
  score: number;
  /** The total nuisance sent. */
  nuisance: number;
  /** Whether a chain fired and left the field empty. */
  all_clear: boolean;
  /** The 13 rows at the end. */
  rows: string[];
  /** The links, in order. */
  links: Link[];
}

/** How far to look for triggers. */
export interface TriggerOptions {
  /** The most puyo that a trigger may add, 1 to 4. Default 2. */
  max_added?: number;
}

/** One puyo dropped on a column. */
export interface AddedPuyo {
  /** One of `RGBYP`. */
  color: string;
  /** From 1 at the left. */
  column: number;
}

/** Puyo that set off a chain. */
export interface Trigger {
  /** The puyo, in the order in which they are dropped. */
  added: AddedPuyo[];
  /** The links of the chain that follows. */
  chains: number;
  /** That chain's score. */
  score: number;
}

/** What to generate a chain from. */
export interface GenerateOptions {
  /** The most colors to use, 3 to 5. Default 4. */
  colors?: number;
  /** 0 to 2^53 - 1. Default: a random one. */
  seed?: number;
}

/** A generated chain. */
export interface GeneratedChain {
  /** The 13 rows of a settled field that fires it. */
  rows: string[];
  /** The seed that gives this field again. */
  seed: number;
}

/** What a generated puzzle asks for: a chain, an empty field, no nuisance left, or much in one link. */
export type Theme = "chain" | "all_clear" | "dig" | "at_once";

/** What to generate a puzzle from. */
export interface PuzzleOptions {
  /** Default `"chain"`. */
  theme?: Theme;
  /** 0 to 2^53 - 1. Default: a random one. */
  seed?: number;
}

/** A generated puzzle. */
export interface GeneratedPuzzle {
  /** A settled field in which nothing pops, pairs without placements, and a goal. */
  position: { rows: string[]; queue: Step[]; goal: Goal };
  /** Its only solution, which places every pair. */
  solution: Step[];
  /** The seed that gives this puzzle again. */
  seed: number;
}

/** Where a pair's child lies, seen from its axis. */
export type Direction = "up" | "right" | "down" | "left";

/** A pair in a queue. A placed pair has both `column` and `child`. */
export interface PairStep {
  /** Two of `RGBYP`: the axis, then the child. */
  pair: string;
  /** The axis's column, from 1 at the left. */
  column?: number;
  /** Where the child lies. */
  child?: Direction;
}

/** A drop of nuisance in a queue. */
export interface NuisanceStep {
  /** How many fall in each of the 6 columns, each 0 to 63. */
  nuisance: number[];
}

/** One entry of a queue. */
export type Step = PairStep | NuisanceStep;

/** Which puyo a goal speaks of. */
export type Color = "any" | "colored" | "nuisance" | "R" | "G" | "B" | "Y" | "P";

/** What a goal counts. */
export type GoalKind =
  "chain" | "colors_at_once" | "count_at_once" | "groups_at_once" | "group_size" | "total_colors" | "total_count";

/** What solves a puzzle: `kind` with `n`, `clear`, or both. */
export interface Goal {
  /** What is counted. */
  kind?: GoalKind;
  /** The count to reach, 0 to 65,535. */
  n?: number;
  /** Whether a count above `n` also meets the goal. Default false. */
  at_least?: boolean;
  /** Which puyo count. Default `"any"`. `chain`, `colors_at_once` and `total_colors` ignore it. */
  color?: Color;
  /** None of this may be left after the same step. */
  clear?: Color;
}

/** A field, with what is to be played on it. */
export interface Position {
  /** The field's rows, top first. */
  rows: string[];
  /** Up to 1,000 steps. */
  queue?: Step[];
  /** Makes the position a puzzle. */
  goal?: Goal;
}

/** A way to write a position down. */
export type Format = "text" | "chainlab" | "nexus" | "puyop" | "ishikawa" | "pon2" | "rensim" | "mattulwan";

/** A position as it was read. */
export interface ReadPosition extends Position {
  /** The format that the text had. */
  format: Format;
  /** Empty when the text has none. */
  queue: Step[];
}

/** What one step set off. */
export interface Move {
  /** The links of its chain. */
  chains: number;
  /** That chain's score. */
  score: number;
}

/** How to score a game. */
export interface PlayOptions {
  /** The next chain after an all clear scores 2,100 more. Default false. */
  all_clear_bonus?: boolean;
}

/** A queue, played. */
export interface Playthrough {
  /** Why play stopped; `unsolved` when the placed steps ran out. */
  verdict: "solved" | "unsolved" | "dead" | "unreachable";
  /** One for each step played. */
  moves: Move[];
  /** The 13 rows at the end. */
  rows: string[];
}

/** When to cut a search short. */
export interface SolveOptions {
  /** The most solutions to list. Default 1,000. The list also ends at 2,000,000 steps in all. */
  max_solutions?: number;
  /** The most placements to try. Default 2 x 10^9. */
  max_nodes?: number;
}

/** What a search found. */
export interface Solutions {
  /** Each lists the steps up to the first one that meets the goal. */
  solutions: Step[][];
  /** False when a maximum cut the search short, so that there may be more. */
  complete: boolean;
  /** How many placements were tried. */
  nodes: number;
}

/** Options of `suggest_moves` and `review_game`. */
export interface CoachOptions {
  /** 1 to 3, each about four times the work of the one before. Default 2. */
  effort?: number;
  /** The points worth firing at, 1 to 10^7. Default 100,000. */
  target?: number;
  /** 2 to 15: fire a chain of this length soon. Not together with `target`. */
  links?: number;
  /** What the chain should pass through. On a field where it can no longer be made, the coach does without. */
  form?: Form | Grid;
  /** The colors in play, such as `"RGBY"`. Default: those seen, made up to four. */
  colors?: string;
  /** No pair follows the queue's, so the chain must be fired by its last. Default false. */
  queue_ends?: boolean;
}

/** A base that players build. A grid in its place is a base of your own, whose colors stand for any that fit. */
export type Form = "gtr" | "new_gtr" | "stairs" | "sandwich";

/** Options of `find_patterns`. */
export interface PatternOptions {
  /** Whether the two puyo of a pair may come in either order, as when read off a video. The default is false. */
  either_order?: boolean;
}

/** One place for the next pair. */
export interface Suggestion {
  /** The axis's column, from 1 at the left. */
  column: number;
  /** Where the child lies. */
  child: Direction;
  /** The points of a chain that, fired now, would be as good as what the coach foresees from here. */
  expected: number;
  /** A line that it foresaw, starting with this move, after any nuisance that falls before it. The pairs after the queue's are imagined. */
  plan: Step[];
  /** What the move does. */
  reason: MoveReason;
  /** The links that it fires. */
  chains: number;
  /** After it, the longest chain that three more puyo could fire. */
  reach: number;
}

/** What a move does. Where several are true, it is the first of them here. The manual explains each. */
export type MoveReason =
  | "makes_room"
  | "fires"
  | "breaks_form"
  | "sets_up_fire"
  | "completes_form"
  | "builds_form"
  | "extends_tail"
  | "extends_head"
  | "adds_links"
  | "covers_trigger"
  | "cuts_chain"
  | "readies_trigger"
  | "joins_colors"
  | "prepares_link"
  | "sets_aside";

/** A game, judged. */
export interface Review {
  /** One for each step played. */
  moves: ReviewedMove[];
}

/** What a review says of one step. */
export interface ReviewedMove {
  /** After it, the longest chain that three more puyo could fire. */
  reach: number;
  /** The links that it fired. */
  chains: number;
  /** What it did; null for nuisance. */
  reason: MoveReason | null;
  /** Whether it fired the chain that was aimed at, through the form if there is one. */
  meets_aim: boolean;
  /** What was wrong with it, if anything. */
  mistake: MoveMistake | null;
}

/** Where several are true of a move, it is the first of them here. The manual explains each. */
export type MoveMistakeKind = "topped_out" | "fired_early" | "broke_form" | "buried" | "missed_fire" | "drifted";

/** A move that another would have bettered. */
export interface MoveMistake {
  /** What went wrong. */
  kind: MoveMistakeKind;
  /** The coach's best move that avoids it. */
  better: PairStep;
  /** What that move does. */
  better_reason: MoveReason;
  /** Every move that avoids it. */
  alternatives: PairStep[];
  /** Where to look, on the field as it was when the move landed. */
  cells: Place[];
  /** For a broken form, the letter of the color that those cells needed, if they needed a certain one. */
  color: string | null;
}

/** A cell of the field. */
export interface Place {
  /** From 1 at the left. */
  column: number;
  /** From 1 at the floor. */
  row: number;
}

/** A card that moves the token. A number is a square other than Go to Jail, Chance and Community Chest. */
export type Card = number | "jail" | "next_railroad" | "next_utility" | "back_3";

/** The rules of the Monopoly walk. */
export interface Rules {
  /** The preset that the switches override. Default `"euler"`. */
  rules?: "euler" | "official";
  /** Leave jail at once, or throw for a double up to three times. Default `"pay"`. */
  jail?: "pay" | "wait";
  /** Being jailed ends the turn even after a double. On with `"official"` and with `jail: "wait"`. */
  jail_ends_turn?: boolean;
  /** A third double in a row jails. Default true. */
  three_doubles?: boolean;
  /** Going back three squares onto Community Chest draws a card there. Default true. */
  back3_draws?: boolean;
  /** The double that frees from jail counts as a first double. Default false. */
  freeing_double_rolls_again?: boolean;
  /** Count a visit after each throw, or after each turn. Default `"roll"`. */
  unit?: "roll" | "turn";
  /** Square 30 jails. Default true. */
  go_to_jail?: boolean;
  /** Whose cards are used. Default `"us"`, which UK sets sold today have too. */
  edition?: "us" | "uk_classic";
  /** The Chance cards that move, at most 16, in place of the edition's. */
  chance?: Card[];
  /** The same for Community Chest, which holds only squares and `"jail"`. */
  chest?: Card[];
}

/** The rules of a simulation, and its randomness. */
export interface SimulateOptions extends Rules {
  /** 0 to 2^53 - 1. Default: a random one. */
  seed?: number;
  /** A drawn card goes to the bottom, or every draw is uniform. Default `"cycled"`. */
  decks?: "cycled" | "independent";
}

/** What a simulation counted. */
export interface Simulation {
  /** The seed that gives these counts again. */
  seed: number;
  /** Throws made. */
  rolls: number;
  /** Visits counted: `rolls`, or games x turns for the unit `"turn"`. */
  total: number;
  /** Visits to the 40 squares from GO; square 10 is visiting and jailed together. */
  counts: number[];
  /** `counts` over `total`. */
  probabilities: number[];
  /** Standard errors: 1.96 of them either side is a 95% interval. Null below 8 games or 1,000 visits. */
  errors: number[] | null;
  /** The part of `probabilities[10]` spent jailed. */
  in_jail: number;
  /** The three likeliest squares, two digits each; ties go to the lower square. */
  modal: string;
}

/** The rules to solve, and the length of a game. */
export interface ExactOptions extends Rules {
  /** Turns in a game that starts on GO, 1 to 10^11. Default: the long run. */
  turns?: number;
}

/** The exact odds, with every card drawn independently. */
export interface Odds {
  /** The share of visits of the 40 squares from GO. */
  probabilities: number[];
  /** The part of `probabilities[10]` spent jailed. */
  in_jail: number;
  /** The three likeliest squares, two digits each; ties go to the lower square. */
  modal: string;
  /** The mean number of throws in a turn. */
  rolls_per_turn: number;
}

/** What a square is called. */
export interface BoardSquare {
  /** As in Project Euler problem 84, such as `JAIL` or `E3`. */
  code: string;
  /** On the standard US board. */
  us_name: string;
  /** On the classic UK board. */
  uk_name: string;
}

/** What a property earns. Streets have 7 levels (alone, group, 1 to 4 houses, hotel), railroads 4, utilities 2. */
export interface Rent {
  /** The square, from 0 at GO. */
  square: number;
  /** Dollars per opponent throw (or turn, by `unit`) at each level. */
  income: number[];
  /** Opponent throws (or turns) until each level repays its cost; null where nobody ever lands, as with one face. */
  payback: (number | null)[];
}

/** A square's long-run share of all throws, by the last thing that moved the token. */
export interface Arrivals {
  /** By the dice alone. A card that leaves the token in place changes nothing. */
  dice: number;
  /** By a Chance card. */
  chance: number;
  /** By a Community Chest card. */
  chest: number;
  /** By the Go to Jail square. */
  go_to_jail: number;
  /** By a third double. */
  three_doubles: number;
  /** By a failed throw in jail. */
  waiting: number;
  /** Not a cause: the throws that touched this square and were sent elsewhere. */
  sent_on: number;
}

/** Where a token is between two throws. */
export interface Start {
  /** From 0 at GO. */
  square: number;
  /** Locked up on square 10, rather than just visiting. Default false. */
  jailed?: boolean;
  /** Doubles so far in this turn, 0 to 2. Above 0, the first turn is the rest of this one. Default 0. */
  doubles?: number;
  /** Throws failed while waiting in jail, 0 to 2. Default 0. */
  failures?: number;
}

/** The rules, and the squares to watch. */
export interface ForecastOptions extends Rules {
  /** The squares of `hit_targets`. Default: none. */
  targets?: number[];
}

/** The odds of the next turns. The start is not a visit, and throws in the middle of a turn are. */
export interface Forecast {
  /** For each turn, the chance of being on each square when it ends. */
  after_turn: number[][];
  /** The throws expected to end on each square, in all those turns. */
  visits: number[];
  /** For each square, the chance that at least one does. */
  hit: number[];
  /** For each turn, the chance that a throw has ended on any target by then. */
  hit_targets: number[];
}

/** The Markov chain, in which one step is one throw. */
export interface Transitions {
  /** Those that can be reached from GO, by doubles and then in board order, with the jailed last. */
  states: Required<Start>[];
  /** The chance of going from each of them to each. */
  matrix: number[][];
}

/** Which grids to draw. */
export interface TestGridOptions {
  /** 0 to 2^53 - 1. Default 0. The first twelve grids are the same for every seed. */
  seed?: number;
}

/** A legal grid for Baekjoon problem 11559. */
export interface TestGrid {
  /** 12 rows of `.RGBYP`, top first, with nothing floating. */
  rows: string[];
  /** The right answer. */
  chains: number;
}

/** What the counts themselves do not tell. */
export interface DiagnoseOptions {
  /** The visits behind shares or percentages. By default their digits tell, or else 1,000,000. Whole counts tell their own. */
  visits?: number;
}

/** A kind of mistake in a program for Project Euler problem 84. A later version may add kinds. */
export type MistakeKind =
  | "card_square"
  | "no_doubles_rule"
  | "third_double"
  | "card_ignored"
  | "next_card"
  | "back_3"
  | "deck_odds"
  | "counts_turns"
  | "doubles_one_move"
  | "doubles_do_not_move"
  | "board_size"
  | "dice"
  | "go_to_jail_counted";

/** A mistake that the counts show. */
export interface Cause {
  /** What kind it is. */
  kind: MistakeKind;
  /** For `card_square`, the square that draws wrongly, if it is one; for `card_ignored`, where the card should lead. */
  square?: number;
  /** The most that it changes a square's share, from 0 to 1. */
  effect: number;
}

/** What a program's counts say of it, against the long run of Project Euler's rules. */
export interface Diagnosis {
  /** `differs` is wrong, and not wholly in known ways. `too_few` shows nothing wrong, in too few visits or digits to be sure. */
  verdict: "agrees" | "explained" | "differs" | "too_few";
  /** For `explained`, the mistakes, largest first. */
  causes: Cause[];
  /** For `differs`, where to look, likeliest first. */
  squares: number[];
}

/** A picture of at most 40,000,000 pixels. An `ImageData` is one. */
export interface Picture {
  /** In pixels. */
  width: number;
  /** In pixels. */
  height: number;
  /** The red, green, blue and alpha of each pixel, row by row from the top left. */
  data: Uint8ClampedArray | Uint8Array;
}

/** A rectangle in pixels. That of a field holds its 6 columns and 12 visible rows. */
export interface Area {
  /** From the picture's left edge to its own. */
  x: number;
  /** From the picture's top edge to its own. It is negative where the top of a field is cut off. */
  y: number;
  /** At least 6. */
  width: number;
  /** At least 12. */
  height: number;
}

/** The options of `read_picture`. */
export interface PictureOptions {
  /** Where one field is, to about half a cell. That field alone is read. */
  area?: Area;
}

/** A field as a picture shows it. */
export interface PicturedField {
  /** 13 rows, top first. The first is empty unless the picture shows the hidden row. */
  rows: string[];
  /** Where it is. `read_picture` accepts it as an `area`. */
  area: Area;
  /** The cells that may have been misread, in reading order. */
  unsure: Place[];
}

/** What a picture holds. */
export interface PictureReading {
  /** From left to right. There may be none. */
  fields: PicturedField[];
}
