// The buttons on screen, which do what the keys and the gamepad do.
import { button, icon, pictureButton, tooltip } from "../../common/controls.js";
import { words } from "../../common/language.js";
import { actionNamed, perform } from "./actions.js";
import { labelOf } from "./key-names.js";

/** @import { View } from "../../common/html.js" */

/**
 * @param {import("../core/task.js").Tab} tab
 * @param {import("../core/task.js").ActionName} name
 * @param {Parameters<typeof button>[2] & { picture?: Parameters<typeof icon>[0], text?: string }} [options]
 *   Without a picture, it shows the text or else the action's name.
 * @returns {View}
 */
export function actionButton(tab, name, { picture, text, label = words.puyo.actions[name], ...options } = {}) {
  const action = actionNamed(tab.state, name);
  const [key] = (action?.keys ?? []).map(labelOf);
  const press = () => perform(tab, action);
  const all = {
    isAvailable: action?.isAvailable?.(tab.state),
    isOnce: !action?.repeats && !action?.isSteering,
    ...options,
  };
  if (picture) return pictureButton(icon(picture), label, press, { ...all, key });
  return button(text ?? label, press, { ...all, title: tooltip(label, key) });
}
