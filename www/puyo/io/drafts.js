// Keeps work in localStorage, one key a draft. A browser tab writes only to drafts that it began, so neither a second
// tab nor an opened link can overwrite one. docs/puyo.md gives the stored format.
import { page_random_queue, play_position, read_position, write_position } from "../engine.js";
import { createWork, positionOf } from "../model/state.js";

/** @import { Work } from "../model/state.js" */
/** @typedef {{ id: string, saved: number, work: Work }} Draft */

const VERSION = 1;
const PREFIX = "chainlab.puyo.draft.";
const OWN_DRAFT = "chainlab.puyo.own-draft";
const MAX_DRAFTS = 50;

/**
 * Storage may be blocked or full, and may hold anything.
 * @template Result
 * @param {() => Result} use
 */
function unlessFailing(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/**
 * Has the engine check all that it will be given later.
 * @param {string} key
 * @returns {Draft | undefined}
 */
function readDraft(key) {
  const { version, saved, position, mode, played, deal, exercise } = JSON.parse(localStorage.getItem(key) ?? "");
  if (version !== VERSION || !Number.isFinite(saved)) return undefined;
  const { rows, queue, goal } = read_position(write_position(position, "chainlab"));
  if (deal) page_random_queue(deal.seed, deal.colors, 1);
  const work = createWork({
    rows,
    queue,
    goal,
    mode: mode === "play" ? "play" : "edit",
    played: play_position({ ...position, queue: queue.slice(0, played ?? 0) }).moves.length,
    deal: deal && queue.length > 0 ? deal : undefined,
    exercise: Number.isInteger(exercise) ? exercise : undefined,
  });
  return { id: key.slice(PREFIX.length), saved, work };
}

/** The drafts that this version can read, newest first, each as a copy with a new id. The rest are left alone. */
export function listDrafts() {
  return (unlessFailing(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(PREFIX))
    .flatMap((key) => unlessFailing(() => readDraft(key)) ?? [])
    .sort((one, other) => other.saved - one.saved);
}

/**
 * @param {Work} work
 * @returns {boolean} Whether the browser kept it.
 */
export function saveDraft(work) {
  const { id, mode, played, deal, exercise } = work;
  const record = { version: VERSION, saved: Date.now(), position: positionOf(work), mode, played, deal, exercise };
  const isSaved = unlessFailing(() => {
    const isNew = localStorage.getItem(PREFIX + id) === null;
    localStorage.setItem(PREFIX + id, JSON.stringify(record));
    if (isNew) for (const old of listDrafts().slice(MAX_DRAFTS)) localStorage.removeItem(PREFIX + old.id);
    return true;
  });
  return isSaved ?? false;
}

/**
 * This tab's own draft after a reload, or else a copy of the newest. The claim is in sessionStorage only while the page
 * is away, because duplicating a tab copies that storage.
 * @param {() => Work} currentWork
 * @returns {Work | undefined}
 */
export function resumeDraft(currentWork) {
  const ownId = unlessFailing(() => sessionStorage.getItem(OWN_DRAFT));
  const dropClaim = () => unlessFailing(() => sessionStorage.removeItem(OWN_DRAFT));
  dropClaim();
  addEventListener("pageshow", dropClaim);
  addEventListener("pagehide", () => unlessFailing(() => sessionStorage.setItem(OWN_DRAFT, currentWork().id)));

  const drafts = listDrafts();
  const own = drafts.find(({ id }) => id === ownId);
  return own ? { ...own.work, id: own.id } : drafts[0]?.work;
}
