// Types of the `page_` and `Page` exports. They serve chainlab's own page, and are not part of the package.

/** One of the field's 78 cells, numbered in reading order: `rows[Math.floor(cell / 6)][cell % 6]`. */
export type PageCell = number;

/** A puyo falling. */
export interface PageFall {
  /** Where it starts. */
  from: PageCell;
  /** Where it lands. */
  to: PageCell;
}

/** One frame of playback. The first is `start`; a `fall` is listed only when something moves. */
export interface PageFrame {
  /** What turns the previous frame's rows into this one's. */
  kind: "start" | "pop" | "fall";
  /** The link that it belongs to, from 1; 0 for the start and for the fall of floating puyo. */
  link: number;
  /** The 13 rows once it is over. */
  rows: string[];
  /** In a `pop`: the puyo that vanish, nuisance included. */
  popped: PageCell[];
  /** In a `fall`: the puyo that move. */
  falls: PageFall[];
  /** For each of the 78 cells of `rows`: the link that will remove its puyo, or 0. */
  fates: number[];
  /** The groups of three that the chain leaves, as cells of `rows`. */
  stalled: PageCell[][];
}

/** Everything that the page shows of a field's chain. */
export interface PageTimeline extends Chain {
  /** `nuisance` as tray icons, largest first: each is 720, 360, 180, 30, 6 or 1. */
  tray: number[];
  /** The frames of playback. */
  frames: PageFrame[];
}

/** Where a game stands after a step. */
export interface PageStanding {
  /** The 13 rows, once the step's chain is over. */
  rows: string[];
  /** Anything but `unsolved` ends the game. */
  verdict: Playthrough["verdict"];
  /** The links that the step fired. */
  chains: number;
  /** Their score. Without a goal, it includes the all-clear bonus. */
  score: number;
  /** What counts so far towards a goal "in total"; null for any other goal. */
  count: number | null;
  /** For the next step. */
  carried: PageCarried;
}

/** What the moves so far hand on to the next, besides the field. */
export interface PageCarried {
  /** The score of them all. */
  score: number;
  /** How many were splits. */
  splits: number;
  /** What they have popped towards a goal "in total", in the engine's own encoding. */
  total: number;
  /** Whether the next chain earns the all-clear bonus. */
  is_bonus_due: boolean;
}

/** A settled field with puyo landed on it, before anything pops. */
export interface PageLanding {
  /** The 13 rows. */
  rows: string[];
  /** The cells of the new puyo, without those that vanished above the field. */
  cells: PageCell[];
}

/** One of the 22 ways to place a pair. */
export interface PagePlacement {
  /** The axis's column, from 1. */
  column: number;
  /** Where the child lies. */
  child: Direction;
  /** Whether the pair can get there. */
  reachable: boolean;
}

/** The least and the greatest value allowed. */
export type PageRange = Record<"min" | "max", number>;

/** What the page must know of the rules and limits. */
export interface PageFacts {
  /** The cell that ends the game when it is filled. */
  death_cell: PageCell;
  /** The column in which a pair appears, from 1. */
  spawn_column: number;
  /** For each kind of goal: the puyo that it can count, none if it ignores `color`, and the counts that a pop can give. */
  goal_kinds: { kind: GoalKind; colors: Color[]; counts: PageRange }[];
  /** The shapes in which a pattern's first two pairs can come. */
  openings: string[];
  /** The forms that have a name. */
  forms: Form[];
  /** The most text, steps and pixels, and the ranges of options. */
  limits: Record<"text_bytes" | "steps" | "pixels", number> &
    Record<"chains" | "colors" | "max_added" | "pattern" | "level", PageRange>;
}

/** One slice of a search. */
export interface PageSearchProgress {
  /** The solutions found in this slice; a slice ends early at 100. */
  solutions: Step[][];
  /** Placements tried so far. */
  nodes: number;
  /** Roughly how much of this part is done, 0 to 1. */
  progress: number;
  /** Whether this part has been searched to its end. */
  done: boolean;
  /** Whether it left lines that a longer queue might still solve. */
  has_open_lines: boolean;
}

/** Where a game stands against its aim and its form, after a step. */
export interface PageProgress {
  /** What the step did; null before the first. */
  reason: MoveReason | null;
  /** The links that it fired. */
  chains: number;
  /** The longest chain that three more puyo could fire now. */
  reach: number;
  /** The puyo that would fire it. */
  trigger: Trigger | null;
  /** Whether the step fired as much as the aim asks. */
  is_long_enough: boolean;
  /** Whether its chain passed through the form. */
  is_through_form: boolean;
  /** What the form still lacks; null if there is no form, or if it can no longer be made. */
  needed: PageNeed[] | null;
  /** If it was this step that spoiled the form, where. */
  spoiled: Place[];
  /** The letter of the color that was needed there, if a certain one was. */
  color: string | null;
}

/** A cell that a form still lacks. */
export interface PageNeed {
  /** Where it is. */
  cell: PageCell;
  /** From `A`. The cells of a letter take one color. */
  letter: string;
  /** That color, once the pairs have settled it. */
  color: string | null;
}

/** A set of properties. */
export type PageGroup =
  "brown" | "light_blue" | "pink" | "orange" | "red" | "yellow" | "green" | "dark_blue" | "railroad" | "utility";

/** A square of the Monopoly board. */
export interface PageSquare {
  /** Its name in Project Euler 84, such as `E3`. */
  code: string;
  /** Its name on the US board. */
  us_name: string;
  /** Its name on the UK board. */
  uk_name: string;
  /** What it is. */
  kind: "go" | "jail" | "free_parking" | "go_to_jail" | "tax" | "chance" | "chest" | "street" | "railroad" | "utility";
  /** Its set, if it is a property. */
  group: PageGroup | null;
  /** The rent at each level; for a utility, the rent a pip. */
  rents: number[];
}

/** What the page must know of the game. */
export interface PageBoard {
  /** The 40, from GO. */
  squares: PageSquare[];
  /** The cards that Chance may hold. */
  chance: Card[];
  /** The cards that Community Chest may hold. */
  chest: Card[];
  /** How many cards a deck has. */
  deck_size: number;
  /** What it costs to leave jail. */
  jail_fine: number;
  /** The fewest games that give standard errors. */
  games_for_errors: number;
  /** The fewest visits that give standard errors. */
  visits_for_errors: number;
}

/** A square's arrivals with their sums. */
export interface PageTraffic {
  /** By cause. */
  arrivals: Arrivals;
  /** The share of throws that end on the square. */
  resting: number;
  /** `resting`, plus the share that the square sends on. */
  landing: number;
}

/** A square to watch, and its level of rent. */
export type PageMark = Record<"square" | "level", number>;

/** How likely a token is to land on the marked squares in its next turns, and the rent to expect. */
export interface PageExposure {
  /** How it leaves jail; null if it is not there. */
  way: "pay" | "wait" | null;
  /** Where it starts. */
  square: number;
  /** For each square, the chance that a throw ends there. */
  hit: number[];
  /** The chance that one ends on any marked square. */
  any_mark: number;
  /** The rent to expect on those, in dollars. */
  rent: number;
}

/** A whole set, developed evenly. */
export interface PageInvestment {
  /** The set. */
  group: PageGroup;
  /** Houses on each street, 0 to 4, or 5 for hotels; 0 for railroads and utilities. */
  houses: number;
  /** Whether those are hotels. */
  has_hotels: boolean;
  /** Dollars for all its deeds and buildings. */
  cost: number;
  /** Dollars a round, which is a turn of each opponent. */
  income: number;
  /** `cost` over `income`; null where nobody ever lands. */
  payback: number | null;
  /** Whether no other number of houses repays this set sooner. */
  is_best: boolean;
}

/** A token's distribution over the squares, as it spreads from GO. */
export interface PageSpread {
  /** At the start, and after each turn. */
  shares: number[][];
  /** For each of those, the total variation distance from the long run. */
  distances: number[];
  /** Where turns end in the long run. */
  long_run: number[];
}

/** A simulation's settings, checked. */
export interface PagePlan {
  /** The options with the preset applied and nothing left out; a seed is drawn if none was given. */
  options: Required<SimulateOptions>;
  /** Into how many parts the run can usefully be cut, at most. */
  max_parts: number;
}

/** Whether the order of the top three holds. A pair is two squares, the likelier first. */
export type PageVerdict =
  | { kind: "unknown" }
  | { kind: "settled" }
  | { kind: "tie"; pair: number[] }
  | { kind: "open"; pair: number[]; throws_needed: number; games_needed: number | null };

/** What the parts of a run have counted so far, and how far to trust it. */
export interface PageReport {
  /** The counts. */
  summary: Simulation;
  /** Out of games x turns. */
  turns_played: number;
  /** The squares, likeliest first. */
  ranking: number[];
  /** Half the width of each square's 95% interval. */
  margins: number[] | null;
  /** Simulated minus exact. */
  deviations: number[];
  /** The size of the largest of those. */
  largest_deviation: number;
  /** Whether each square's interval is known to leave out the exact value. */
  misses: boolean[];
  /** Of the squares that can be reached, how many are not missed. */
  coverage: Record<"hits" | "reachable", number>;
  /** `games_needed` is null where no run could be that long. */
  verdict: PageVerdict;
  /** Why cycled decks may keep this run from the exact odds. */
  caveat: "few_shuffles" | "decks_show" | null;
  /** The root mean square deviation as the throws grew, ending on the latest. */
  history: Record<"rolls" | "error", number>[];
  /** Chance alone gives an error of this over the square root of the throws. */
  error_scale: number;
}

/** A run's shares of the 40 squares. */
export type PageShares = Pick<Simulation, "probabilities" | "errors">;

/** How a square's share differs between two runs. */
export interface PageChange {
  /** From 0 at GO. */
  square: number;
  /** The later share less the earlier. */
  change: number;
  /** Half the width of its 95% interval. */
  margin: number | null;
}

/** A diagnosis, with the figures behind it. */
export interface PageDiagnosis {
  /** As `diagnose_counts` gives it. */
  diagnosis: Diagnosis;
  /** Shares or percentages were given, so the visits were not counted. */
  is_shares: boolean;
  /** The number of visits: counted, stated, shown by the digits of the shares, or assumed. */
  visits: number;
  /** Why the verdict is `too_few`. `noisy` shares come from a shorter run than was assumed. */
  doubt?: "few_throws" | "few_digits" | "noisy";
  /** The length of the games, if they are so short that it shows, and the most that this changes a share. */
  games?: { length: number; is_turns: boolean; effect: number };
  /** The kinds of mistake that are not named but would fit about as well, largest first. */
  not_ruled_out: Cause[];
  /** The faces of the dice that fit, if those stated do not. */
  other_faces?: number;
  /** The program's share of each square. */
  shares: number[];
  /** The right shares in the long run. */
  right: number[];
  /** The shares of a program whose only mistakes are the causes, in games of that length. */
  fitted: number[];
}

/** What a fixed test grid tests. */
export type PageTopic =
  | "no_group"
  | "last_column"
  | "lone_column"
  | "falling_order"
  | "two_groups"
  | "compact"
  | "bends"
  | "gaps"
  | "top_pops"
  | "top_falls"
  | "top_row"
  | "long_chain";

/** A known mistake in a program for Baekjoon problem 11559. */
export type PageProgramMistake =
  | "scrambled_fall"
  | "top_not_cleared"
  | "depth_for_size"
  | "stops_at_sparse_row"
  | "skips_top_row"
  | "missing_direction"
  | "stale_places"
  | "skips_column"
  | "groups_as_links"
  | "falls_between_groups"
  | "short_fall"
  | "only_first_link"
  | "shared_marks"
  | "needs_five"
  | "exactly_four"
  | "pops_three"
  | "diagonals"
  | "wraps_around"
  | "no_purple"
  | "one_too_many";

/** A grid that a program was tried on. */
export interface PageTrial {
  /** Its 12 rows. */
  rows: string[];
  /** Left out if the program crashed or never stopped. */
  answer?: number;
}
