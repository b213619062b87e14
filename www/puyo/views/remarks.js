import { html } from "../../common/dom.js";
import { words } from "../../common/language.js";
import { remarksOn } from "../wording/remarks.js";

/** @param {import("../model/state.js").Store} store */
export function remarksView({ watch }) {
  const element = html("div", { class: "puyo-remarks stack" });
  watch(
    ({ work, isStorageFailing }) => [work, isStorageFailing],
    (work, isStorageFailing) => {
      const remarks = [...remarksOn(work), ...(isStorageFailing ? [words.puyo.remarks.notKept] : [])];
      element.replaceChildren(...remarks.map((remark) => html("p", {}, remark)));
      element.hidden = remarks.length === 0;
    },
  );
  return element;
}
