import { icon, pictureButton } from "../../common/controls.js";
import { words } from "../../common/language.js";
import { sound } from "./sound.js";

/** @param {import("../core/task.js").Tab} tab */
export function soundButton({ state, update }) {
  const [isOn, { mute, unmute }] = [sound.of(state), words.puyo.sound];
  return pictureButton(icon(isOn ? "sound" : "muted"), isOn ? mute : unmute, () => update(sound.choose, !isOn), {
    isOnce: true,
  });
}
