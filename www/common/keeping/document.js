// The one idea of "what is open" that the address bar, the drafts and undo share.

/**
 * One piece of work, from the moment it shows. Only the library changes its fields.
 * @typedef {object} Document
 * @property {string} visit The history entries that show it.
 * @property {boolean} isMine Whether it was edited or named in this browser tab.
 * @property {string} [draft] The id of its draft, once it is made work.
 * @property {string} [name]
 * @property {string} [content] What it held when it was last kept.
 * @property {boolean} [isDeleted] The user deleted its draft, and has not edited it since.
 */

/**
 * All that is on screen. `content + view` is the link that the address bar shows.
 * @typedef {object} Snapshot
 * @property {Document} document
 * @property {string} content The start of the link. Changing it is editing.
 * @property {string} view The rest of the link, which says how the content is looked at.
 * @property {boolean} [isBlank] Not worth a place among the recent ones.
 * @property {boolean} [isPassing] Never a draft, however it is changed.
 * @property {unknown} [memo] What no link can hold, kept for as long as the browser tab is.
 */

export const newId = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 10);

/**
 * Something that is opened, which makes a history entry.
 * @returns {Document}
 */
export const newDocument = () => ({ visit: newId(), isMine: false });

/**
 * Takes the place of a document in its history entry, and leaves that one's draft as it was.
 * @param {Document} document
 * @returns {Document}
 */
export const branchOf = ({ visit }) => ({ visit, isMine: false });
