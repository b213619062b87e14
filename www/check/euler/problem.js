// What is typed, as fields of the URL. None of this needs the engine, so counts can be pasted before it has come.
import { isMeantAsCounts } from "../../common/counts.js";
import { rememberEach } from "../../common/remember.js";
import { change, startOver, type } from "../core/state.js";

/** @import { Problem, State, Tab } from "../core/state.js" */
/** @typedef {{ counts: string, faces: string, visits: string }} Typed */

/** The engine's limit on text. A test compares the two. */
export const MOST_CHARACTERS = 64 * 1024;

/**
 * The problem asks for 4 faces, but a URL that has counts and no faces stands for 6.
 * @type {(fields: Partial<Typed>) => Typed}
 */
const withUsual = rememberEach(({ counts, faces = counts === undefined ? "4" : "6", visits = "" }) => ({
  counts: counts ?? "",
  faces,
  visits,
}));

/**
 * Returns the same object until something is typed, so that it can be a job's input.
 * @param {State} state
 */
export const typedOf = (state) => withUsual(state.doc.fields);

/**
 * Refuses text that is too long for the engine before it gets into the URL. Tells whether it did.
 * @type {(tab: Tab, text: string) => boolean}
 */
export function refusesLength({ set }, text) {
  if (text.length <= MOST_CHARACTERS) return false;
  const wording = (/** @type {import("../../locales/locale.js").Words} */ words) =>
    words.check.euler.tooLong({ size: MOST_CHARACTERS / 1024 });
  set({ message: { wording, isError: true } });
  return true;
}

/**
 * Text that looks like a full set of counts replaces the box's text, wherever it is pasted. Other text that is pasted
 * outside a box does so only if the user has entered no counts yet. The Monopoly tab gives its faces, and perhaps no text.
 * @type {Problem["paste"]}
 */
export function paste(tab, { text, isInBox, faces }) {
  const typed = typedOf(tab.state);
  const isAwaited = tab.state.doc.problem === "euler" && !isInBox && !typed.counts && text;
  if (!isMeantAsCounts(text) && !isAwaited && !faces) return false;
  if (refusesLength(tab, text)) return true;
  tab.update((state) => {
    change(state, { problem: "euler" });
    if (text || !typed.counts)
      (typed.counts ? startOver : type)(state, { counts: text || undefined, faces: String(faces ?? typed.faces) });
  });
  return true;
}
