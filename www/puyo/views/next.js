import { html } from "../../common/dom.js";
import { words } from "../../common/language.js";
import { stepPicture } from "./pictures.js";

/**
 * The two steps after the one in hand.
 * @param {import("../model/state.js").Store} store
 */
export function nextView({ watch }) {
  const element = html("div", { class: "puyo-next" });
  watch(
    ({ work }) => [work.queue, work.played],
    (queue, played) =>
      element.replaceChildren(
        ...words.puyo.pad.upcoming.map((when, ahead) => stepPicture(when, queue[played + 1 + ahead])),
      ),
  );
  return element;
}
