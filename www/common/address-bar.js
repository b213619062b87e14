/** @typedef {Pick<import("./history.js").Entry, "id" | "url" | "page">} Address */

const VERSION = 1;
/** Safari refuses more than 100 changes of the history in 30 seconds. */
const MILLISECONDS_BETWEEN_REWRITES = 400;

/** @type {(one: Partial<Address>, other: Address) => boolean} */
const isSameEntry = (one, other) => one.id === other.id && one.page === other.page;

/**
 * The only code that changes the browser's history.
 * @param {Pick<Window, "history" | "location" | "addEventListener" | "setTimeout">} window
 */
export function createAddressBar(window) {
  const { history, location } = window;
  /** @type {(Address & { isNew: boolean }) | undefined} */
  let pending;
  let isResting = false;

  /** @type {() => Partial<Address> & { url: string }} It has an `id` only if the page wrote this URL. */
  function read() {
    const { version, visit: id, fragment, page } = history.state ?? {};
    return { url: location.hash, ...(version === VERSION && fragment === location.hash && { id, page }) };
  }

  function flush() {
    if (!pending) return;
    const { id, url, page, isNew } = pending;
    try {
      history[isNew ? "pushState" : "replaceState"]({ version: VERSION, visit: id, fragment: url, page }, "", url);
      pending = undefined;
    } catch {
      // The change stays pending, and is tried again after the rest.
    }
    if (!isResting) window.setTimeout(endRest, MILLISECONDS_BETWEEN_REWRITES);
    isResting = true;
  }

  function endRest() {
    isResting = false;
    flush();
  }

  /** @type {(address: Address, replaces?: boolean) => void} Another document or page gets a new history entry. */
  function write(address, replaces) {
    if (pending && !isSameEntry(pending, address)) flush();
    const shown = read();
    const isOther = !isSameEntry(shown, address);
    const isNew = isOther && !replaces && shown.id !== undefined;
    pending = isOther || shown.url !== address.url ? { ...address, isNew } : undefined;
    if (isOther || !isResting) flush();
  }

  window.addEventListener("popstate", () => {
    pending = undefined;
  });
  return { read, write };
}
