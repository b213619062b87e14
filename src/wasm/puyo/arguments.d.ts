// The types of arguments. Those of results are generated from the Rust types.

/** 1 to 13 rows of 6 cells, top first, resting on the floor: `.` empty, `RGBYP` colors, `O` nuisance, `H` hard. */
export type Grid = string | string[] | string[][];

/** How a chain starts. */
export interface ChainOptions {
  /** Let floating puyo fall before the first link is looked for. Default false. */
  drop_first?: boolean;
}

/** How far to look for triggers. */
export interface TriggerOptions {
  /** The most puyo that a trigger may add, 1 to 4. Default 2. */
  max_added?: number;
}

/** What to generate a chain from. */
export interface GenerateOptions {
  /** The most colors to use, 3 to 5. Default 4. */
  colors?: number;
  /** 0 to 2^53 - 1. Default: a random one. */
  seed?: number;
}

/** What a generated puzzle asks for: a chain, an empty field, no nuisance left, much in one link, or a longer tail or head. */
export type Theme = "chain" | "all_clear" | "dig" | "at_once" | "tail" | "head";

/** What to generate a puzzle from. */
export interface PuzzleOptions {
  /** Default `"chain"`. */
  theme?: Theme;
  /** 0 to 2^53 - 1. Default: a random one. */
  seed?: number;
}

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

/** How to score a game. */
export interface PlayOptions {
  /** The next chain after an all clear scores 2,100 more. Default false. */
  all_clear_bonus?: boolean;
}

/** When to cut a search short. */
export interface SolveOptions {
  /** The most solutions to list. Default 1,000. The list also ends at 2,000,000 steps in all. */
  max_solutions?: number;
  /** The most placements to try. Default 2 x 10^9. */
  max_nodes?: number;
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

/** A match between two sides. Each array of two holds the first side's value, and then the second's. */
export interface Match {
  /** 1 to 1,000 pairs with no placement. Both sides are dealt them, over and over. */
  pairs: Step[];
  /** Up to 10,000 for each side. A placed pair must be the one dealt, and within reach. */
  moves: [MatchMove[], MatchMove[]];
  /** Decides the columns in which nuisance falls, 0 to 2^53 - 1. Default 0. */
  seed?: number;
  /** The ticks that a pair takes to land, 1 to 20. Default 2. */
  pace?: [number, number];
  /** The fields to start on, with nothing floating. Default: empty. */
  rows?: [Grid, Grid];
}

/** What a side does when it is ready. */
export type MatchMove = Step | Wait;

/** A move in which a side lets time pass. */
export interface Wait {
  /** 1 to 100,000 ticks. */
  wait: number;
}

/** Options of `suggest_match_move`. */
export interface MatchOptions {
  /** From 1, a beginner, to 5, the strongest. Default 5. */
  level?: number;
}

/** Options of `find_patterns`. */
export interface PatternOptions {
  /** Whether the two puyo of a pair may come in either order, as when read off a video. The default is false. */
  either_order?: boolean;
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

/** The options of `read_picture`. */
export interface PictureOptions {
  /** Where one field is, to about half a cell. That field alone is read. */
  area?: Area;
}

/** Which grids to draw. */
export interface TestGridOptions {
  /** 0 to 2^53 - 1. Default 0. The first twelve grids are the same for every seed. */
  seed?: number;
}

/** A grid that a program was tried on. */
export interface Trial {
  /** Its 12 rows. */
  rows: string[];
  /** Left out if the program crashed or never stopped. */
  answer?: number;
}
