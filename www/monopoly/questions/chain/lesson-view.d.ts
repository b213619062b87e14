// What each of the question's three views gives it.
import type { View } from "../../../common/html.js";
import type { Downloads, Row, Tab } from "../../core/question.js";
import type { Sized, State } from "../../core/state.js";

/** The number that a view steps through. */
export interface Steps {
  param: "step" | "power" | "throws";
  /** Where the slider and Play stop, from the least value to the greatest. */
  stops(state: State): number[];
  /** How long Play rests on a value. */
  milliseconds(value: number): number;
}

export interface LessonView {
  steps: Steps;
  answer(state: State): string;
  /** Draws the ring or the real board, as this view marks it. */
  board(state: State & Sized): View;
  /** What a tap on a square of the real board does. On a ring, a tap edits the square. */
  tap(state: State, square: number): void;
  /** What stands beside the board. */
  view(tab: Tab): View;
  /** Ends the names of its files. */
  variant(state: State): string;
  rows(state: State, rules: string): Row[];
  picture(state: State): ReturnType<Downloads["picture"]>;
  /** Replaces the answer as a saved picture's title. */
  title?(state: State): string;
  /** Replaces the caption of an exact answer, given the board's description. */
  caption?(state: State, board: string): string;
}
