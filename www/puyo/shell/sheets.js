// The sheets that no task opens on. They are fetched together, when the first is asked for.
export { draftsSheet as drafts } from "../exchange/drafts-sheet.js";
export { shareSheet as share } from "../exchange/share-sheet.js";
export { keysSheet as keys } from "../input/keys-sheet.js";
