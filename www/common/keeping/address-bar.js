/** @typedef {{ fragment: string, visit?: string }} Place It has a `visit` only if the page wrote this URL. */

const VERSION = 1;
/** Safari refuses more than 100 changes of the history in 30 seconds. */
const MILLISECONDS_BETWEEN_REWRITES = 400;
/** If the page is still here after this long, it was not left after all. */
const MILLISECONDS_TO_LEAVE = 10_000;

/**
 * The only code that changes the browser's history.
 * @param {Pick<Window, "history" | "location" | "addEventListener" | "setTimeout">} window
 */
export function createAddressBar(window) {
  const { history, location } = window;
  /** @type {Place | undefined} */
  let pending;
  /** While any rest lasts, a change to the current entry waits. */
  let rests = 0;

  /** @returns {Place} */
  function read() {
    const { version, visit, fragment } = history.state ?? {};
    return { fragment: location.hash, visit: version === VERSION && fragment === location.hash ? visit : undefined };
  }

  /** A different visit gets a new history entry, unless the current entry has no visit yet. */
  const isNewEntry = () => ![undefined, pending?.visit].includes(read().visit);

  function flush() {
    if (!pending) return;
    try {
      history[isNewEntry() ? "pushState" : "replaceState"]({ version: VERSION, ...pending }, "", pending.fragment);
      pending = undefined;
    } catch {
      // The change stays pending, and is tried again after the rest.
    }
    if (rests === 0) rest(MILLISECONDS_BETWEEN_REWRITES);
  }

  /** @param {number} milliseconds */
  function rest(milliseconds) {
    rests++;
    window.setTimeout(() => --rests === 0 && flush(), milliseconds);
  }

  // If the URL changes while a reload waits for the server, Chromium loads the old one without its visit, and the latest
  // edits are not shown.
  window.addEventListener("beforeunload", () => rest(MILLISECONDS_TO_LEAVE));

  return {
    read,

    /** @param {Required<Place>} place */
    write(place) {
      if (pending?.visit !== place.visit) flush();
      const { visit, fragment } = read();
      pending = visit === place.visit && fragment === place.fragment ? undefined : place;
      if (rests === 0 || visit !== place.visit) flush();
    },

    /** @param {() => void} listener Called on Back, on Forward, and when only the URL's fragment changes. */
    onTravel(listener) {
      window.addEventListener("popstate", () => {
        pending = undefined;
        listener();
      });
    },
  };
}

/** @typedef {ReturnType<typeof createAddressBar>} AddressBar */
