import { ticked } from "../../common/controls.js";
import { html } from "../../common/dom.js";
import { words } from "../../common/language.js";
import { readPreference, savePreference } from "../../common/preferences.js";

/**
 * A tick that shows or hides one aid, and is remembered.
 * @param {import("../model/state.js").Store} store
 * @param {keyof import("../model/state.js").Aids} aid
 */
export function aidSwitch({ state, set, watch }, aid) {
  /** @param {boolean} isOn */
  const turn = (isOn) => set({ aids: { ...state.aids, [aid]: isOn } });
  const box = html("input", { type: "checkbox" });
  box.addEventListener("change", () => {
    turn(box.checked);
    savePreference(`puyo.${aid}`, box.checked);
  });
  const preferred = readPreference(`puyo.${aid}`);
  if (typeof preferred === "boolean") turn(preferred);
  watch(
    () => [state.aids[aid]],
    (checked) => Object.assign(box, { checked }),
  );
  return ticked(words.puyo.aids[aid], box);
}
