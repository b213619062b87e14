// The sheets that are fetched later, all together, when one of them is first opened.
export { draftsSheet as drafts } from "../exchange/drafts-sheet.js";
export { shareSheet as share } from "../exchange/share-sheet.js";
export { keysSheet as keys } from "../input/keys-sheet.js";
