// The shell. It knows the tasks only as a list.

import { receive } from "./exchange/files.js";
import { listenToGamepads } from "./input/gamepad.js";
import { listenToKeys } from "./input/keyboard.js";
import { soundButton } from "./reward/sound-button.js";
import { animateBoard } from "./shell/animation.js";
import { layout } from "./shell/layout.js";
import { startTab } from "./shell/start.js";

/** @type {(context: Parameters<typeof startTab>[0]) => import("../common/page.js").Tab} */
export function createTab(context) {
  const tab = startTab(context, (store) => animateBoard(store, context.isShown));
  for (const listen of [listenToKeys, listenToGamepads]) listen(tab, context.isShown);
  return {
    ...tab,
    receive: (given) => receive(tab, given),
    control: () => soundButton(tab),
    view: () => layout(tab, tab.board.view()),
  };
}
