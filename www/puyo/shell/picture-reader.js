// Fetches the picture reader when the first picture is given.
import { fetchCode } from "../../common/jobs.js";
import { loadWords } from "../../common/language.js";
import { definePart } from "../../common/part.js";
import { givenPicture } from "../exchange/files.js";

/** @import { Tab } from "../core/task.js" */

const fetched = definePart(() => ({
  reader: /** @type {typeof import("../picture/reader.js") | undefined} */ (undefined),
}));

/**
 * The reader, if it is on screen.
 * @param {Tab["state"]} state
 */
export function openReader(state) {
  const { reader } = fetched.of(state);
  return reader?.isOpen(state) ? reader : undefined;
}

/** @type {import("../../common/jobs.js").Job<Tab>} */
export const readPicture = {
  subject: (state) => givenPicture.of(state).file,
  async run(tab, signal) {
    const file = /** @type {File} */ (givenPicture.of(tab.state).file);
    try {
      const [reader] = await fetchCode(Promise.all([import("../picture/reader.js"), loadWords("picture")]));
      tab.update(fetched.set, { reader });
      await reader.open(tab, file, signal);
    } finally {
      if (!signal.aborted) tab.update(givenPicture.reset);
    }
  },
};
