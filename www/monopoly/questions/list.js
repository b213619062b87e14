// The questions, in the order of their buttons.
import { chain } from "./chain/question.js";
import { landing } from "./landing/question.js";
import { next } from "./next/question.js";
import { rent } from "./rent/question.js";

/** @type {import("../core/state.js").State["questions"]} */
export const QUESTIONS = {
  landing: { ...landing, load: () => import("./landing/ui.js") },
  next: { ...next, load: () => import("./next/ui.js") },
  chain: { ...chain, load: () => import("./chain/ui.js") },
  rent: { ...rent, load: () => import("./rent/ui.js") },
};
