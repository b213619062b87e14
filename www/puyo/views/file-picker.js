import { button } from "../../common/controls.js";
import { html } from "../../common/dom.js";

/**
 * A button, and the hidden input that it works.
 * @param {string} label
 * @param {(file: File) => void} onChoose
 */
export function filePicker(label, onChoose) {
  const picker = html("input", { type: "file", hidden: true });
  picker.addEventListener("change", () => {
    if (picker.files?.[0]) onChoose(picker.files[0]);
    picker.value = "";
  });
  return [button(label, () => picker.click()), picker];
}
