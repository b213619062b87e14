// A document is whatever is open. The address bar, the drafts and undo all refer to it.

/**
 * One piece of work. Only the library and the keeper change its fields.
 * @typedef {object} Document
 * @property {string} visit The id of the history entries that show it.
 * @property {boolean} isMine Whether it was edited or named in this browser tab.
 * @property {string} [draft] The id of its draft, once it has been edited or named.
 * @property {string} [name]
 * @property {string} [content] What it held when it was last kept.
 * @property {boolean} [isDeleted] The user deleted its draft, and has not edited it since.
 */

/**
 * All that is on screen. `content + view` is the URL's fragment.
 * @typedef {object} Snapshot
 * @property {Document} document
 * @property {string} content The start of the fragment. Changing it counts as an edit.
 * @property {string} view The rest of the fragment, which says how the content is viewed.
 * @property {boolean} [isBlank] It is empty, so it is not listed among the recent drafts.
 * @property {boolean} [isTemporary] It is never saved as a draft, even when edited.
 * @property {unknown} [memo] Data that no URL holds. It lasts until the browser tab closes.
 */

export const newId = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 10);

/**
 * A document that will get a history entry of its own.
 * @returns {Document}
 */
export const newDocument = () => ({ visit: newId(), isMine: false });

/**
 * A document that replaces another in the same history entry. The other's draft stays as it was.
 * @param {Document} document
 * @returns {Document}
 */
export const branchOf = ({ visit }) => ({ visit, isMine: false });
