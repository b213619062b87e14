// The shell. It knows the tasks only as a list.
import { listenToTransfers } from "./exchange/transfer.js";
import { listenToGamepads } from "./input/gamepad.js";
import { listenToKeys } from "./input/keyboard.js";
import { isReaderOpen } from "./picture/reader.js";
import { layout } from "./shell/layout.js";
import { createStage } from "./shell/stage.js";
import { startTab } from "./shell/start.js";

/** @param {import("../common/page.js").Setting<import("./worker.js").Pool>} setting */
export function createTab(setting) {
  /** @type {() => boolean} */
  const isTaskShown = () => setting.isShown() && !isReaderOpen(tab.state);
  const tab = startTab(setting, (store) => createStage(store, isTaskShown));
  for (const listen of [listenToKeys, listenToGamepads]) listen(tab, isTaskShown);
  listenToTransfers(tab, setting.isShown);
  return { keeper: tab.keeper, view: () => layout(tab, tab.board.view()) };
}
