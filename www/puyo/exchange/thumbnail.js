import { guard } from "../../common/html.js";
import { words } from "../../common/language.js";
import { whenSeen } from "../../common/when-seen.js";
import { drawPicture, onPage } from "../board/picture.js";
import { markings } from "../wording/field.js";

/**
 * A small picture of a field, drawn once it comes into view.
 * @param {() => string[]} rowsOf
 * @param {{ cellPixels: number, top: number }} framing
 */
export const thumbnail = (rowsOf, framing) =>
  whenSeen(() =>
    guard([String(rowsOf()), words], () => {
      const all = { ...framing, markings: { ...markings(), hiddenRow: "" }, hasNumbers: false };
      return onPage(drawPicture({ scene: { rows: rowsOf() } }, all).canvas);
    }),
  );
