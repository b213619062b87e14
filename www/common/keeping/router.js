/** @import { AddressBar, Place } from "./address-bar.js" */
/** @import { Keeper } from "./keeper.js" */

/**
 * No link of ours ends in a mark, so one that does has taken it from the sentence around it. An address has the
 * Japanese ones escaped. Two dots may mean that it was shortened, so those stay and it is refused.
 * @param {string} link
 */
export const withoutPunctuation = (link) =>
  link.replace(/(?:(?<!\.)\.(?!\.)|[,;!)]|%E3%80%8[12D]|%EF%BC%89){1,3}$/i, "");

/**
 * Gives the address bar to one of the page's tabs at a time. `#name` shows a tab, and `#name=…` opens a link in it.
 * @template {string} Name
 * @param {Name[]} names The first is the default.
 * @param {AddressBar} address
 * @param {(name: Name) => Promise<() => Keeper>} load Resolves, once a tab's code is there, to what shows it.
 */
export function createRouter(names, address, load) {
  let wanted = names[0];
  let requests = 0;
  /** @type {Keeper | undefined} */
  let current;

  /** @type {(name: Name, place?: Place) => Promise<void>} */
  async function go(name, place) {
    const request = ++requests;
    wanted = name;
    current?.leave();
    const show = await load(name);
    if (request !== requests) return;
    current = show();
    current.arrive(place);
  }

  return {
    /** @param {Name} name */
    choose: (name) => go(name),

    follow() {
      const { fragment, visit } = address.read();
      // Some mail programs percent-encode the separators.
      const [, named, link] = fragment.match(/^#(\w+)(?:(=|%3D).*)?$/is) ?? [];
      const name = names.find((name) => name === named);
      const place = { fragment: withoutPunctuation(fragment.replace(link, "=")), visit };
      return go(name ?? wanted, name && link ? place : undefined);
    },
  };
}
