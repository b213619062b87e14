// The types of arguments. Those of results are generated from the Rust types.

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

/** The rules to solve, and the length of a game. */
export interface ExactOptions extends Rules {
  /** Turns in a game that starts on GO, 1 to 10^11. Default: the long run. */
  turns?: number;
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

/** A small board whose squares form a circle. A turn is one throw, and doubles mean nothing. */
export interface Ring {
  /** How many squares it has, 2 to 40. They are numbered from 0. */
  squares: number;
  /** Of each die, 1 to 100. A coin has 2. */
  faces: number;
  /** Default 1. */
  dice?: 1 | 2;
  /** At most one for each square. Default: none. */
  decks?: RingDeck[];
}

/** The cards of one square. Each draw is independent, and a card never leads to another. */
export interface RingDeck {
  /** A token that the dice bring here draws a card. */
  square: number;
  /** How many cards it has, 1 to 20. Go to Jail is a deck of one. */
  size: number;
  /** Where the cards that move the token send it. The others leave it on the square. */
  to: number[];
}

/** Where a token starts on a ring, and how far to follow it. */
export interface RingOptions {
  /** A square. Default 0. */
  start?: number;
  /** How many turns `after_turn` holds, 0 to 1,000. Default 0. */
  turns?: number;
}

/** The rules, and the cash that nobody builds with. */
export interface OutlookOptions extends Rules {
  /** What each player keeps back. Default 0. */
  reserve?: number;
}

/** What becomes of some squares of one set. Without a field, they go back to the bank. */
export type DeedEdit = { owner?: number } | { houses: number } | { mortgaged: boolean };

/** Each square goes from the first player to the partner, or the other way. The first player pays `pay`, and gets `get`. */
export type TradeOffer = { partner: number; squares: number[]; pay: number; get: number };

/** A ring, or the real board. */
export type LessonBoard = { ring: Ring } | { faces: number; rules: Rules };

/** What the counts themselves do not tell. */
export interface DiagnoseOptions {
  /** The visits behind shares or percentages. By default their digits tell, or else 1,000,000. Whole counts tell their own. */
  visits?: number;
}

/** A square to watch, and its level of rent. */
export type Mark = Record<"square" | "level", number>;

/** A run's shares of the 40 squares. */
export type Shares = Pick<Simulation, "probabilities" | "errors">;
