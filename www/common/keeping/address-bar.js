/** @typedef {{ fragment: string, visit?: string }} Place It has a `visit` only if the page wrote this URL. */

const VERSION = 1;
/** Safari refuses more than 100 changes of the history in 30 seconds. */
const MILLISECONDS_BETWEEN_REWRITES = 400;

/**
 * The only code that changes the browser's history.
 * @param {Pick<Window, "history" | "location" | "addEventListener" | "setTimeout">} window
 */
export function createAddressBar(window) {
  const { history, location } = window;
  /** @type {Place | undefined} */
  let pending;
  let isResting = false;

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
      // The change stays pending, and the timer below tries it again.
    }
    if (isResting) return;
    isResting = true;
    window.setTimeout(() => {
      isResting = false;
      flush();
    }, MILLISECONDS_BETWEEN_REWRITES);
  }

  return {
    read,

    /** @param {Required<Place>} place */
    write(place) {
      if (pending?.visit !== place.visit) flush();
      const { visit, fragment } = read();
      pending = visit === place.visit && fragment === place.fragment ? undefined : place;
      if (!isResting || visit !== place.visit) flush();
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
