// The questions, in the order of their buttons.
import { chain } from "./chain/look.js";
import { landing } from "./landing/look.js";
import { next } from "./next/look.js";
import { rent } from "./rent/look.js";

/** @type {import("../core/state.js").State["kinds"]} */
export const QUESTIONS = {
  landing: { ...landing, load: () => import("./landing/question.js") },
  next: { ...next, load: () => import("./next/question.js") },
  chain: { ...chain, load: () => import("./chain/question.js") },
  rent: { ...rent, load: () => import("./rent/question.js") },
};
