/** @import { AddressBar, Place } from "./address-bar.js" */
/** @import { Keeper } from "./keeper.js" */

/**
 * Removes punctuation that a URL picked up from the end of a sentence, including percent-encoded Japanese marks. Our
 * own URLs never end in any. Two dots stay, since they may mean that the URL was shortened and should be refused.
 * @param {string} url
 */
export const withoutPunctuation = (url) => url.replace(/(?:(?<!\.)\.(?!\.)|[,;!)]|%E3%80%8[12D]|%EF%BC%89){1,3}$/i, "");

/**
 * Gives the address bar to one of the page's tabs at a time. `#name` shows a tab, and `#name=…` opens work in it.
 * @template {string} Name
 * @param {Name[]} names The first is the default.
 * @param {AddressBar} addressBar
 * @param {(name: Name) => Promise<() => Keeper>} load Fetches a tab's code, and gives a function that shows it.
 */
export function createRouter(names, addressBar, load) {
  let shown = names[0];
  let requests = 0;
  /** @type {Keeper | undefined} */
  let current;

  /** @type {(name: Name, place?: Place) => Promise<void>} */
  async function go(name, place) {
    const request = ++requests;
    const show = await load(name);
    if (request !== requests) return;
    current?.leave();
    shown = name;
    current = show();
    current.arrive(place);
  }

  return {
    /**
     * The open tab keeps the address bar until this one has loaded, which may be slow or fail.
     * @param {Name} name
     */
    choose: (name) => go(name),

    follow() {
      current?.leave();
      const { fragment, visit } = addressBar.read();
      // Some mail programs percent-encode the separators.
      const [, named, equals] = fragment.match(/^#(\w+)(?:(=|%3D).*)?$/is) ?? [];
      const name = names.find((name) => name === named);
      const place = { fragment: withoutPunctuation(fragment.replace(equals, "=")), visit };
      return go(name ?? shown, name && equals ? place : undefined);
    },
  };
}
