import { html } from "../common/dom.js";
import { createStore } from "../common/store.js";
import { keepWork } from "./io/drafts.js";
import { searchDeepTriggers } from "./jobs/deep-triggers.js";
import { createState } from "./model/state.js";
import { draftsPanel } from "./views/drafts-panel.js";
import { fieldView } from "./views/field.js";
import { generatePanel } from "./views/generate-panel.js";
import { goalPanel } from "./views/goal-panel.js";
import { listenToKeys } from "./views/keyboard.js";
import { keysPanel } from "./views/keys-panel.js";
import { linksView } from "./views/links.js";
import { messageView } from "./views/message.js";
import { openPanel } from "./views/open-panel.js";
import { padView } from "./views/pad.js";
import { paletteView } from "./views/palette.js";
import { puzzleView } from "./views/puzzle.js";
import { queuePanel } from "./views/queue-panel.js";
import { remarksView } from "./views/remarks.js";
import { resultView } from "./views/result.js";
import { sharePanel } from "./views/share-panel.js";
import { textPanel } from "./views/text-panel.js";
import { toolbarView } from "./views/toolbar.js";
import { listenToTransfers } from "./views/transfer.js";
import { transformPanel } from "./views/transform-panel.js";
import { transportView } from "./views/transport.js";
import { triggersView } from "./views/triggers.js";

/** @type {import("../common/tabs.js").TabFactory<typeof import("./jobs/offered.js").puyoJobs>} */
export function createTab({ panel, pool, browser }) {
  const store = createStore(createState(), requestAnimationFrame);
  const keeping = keepWork(store, browser);

  /**
   * @param {"edit" | "play"} mode
   * @param {HTMLElement} element
   */
  function onlyIn(mode, element) {
    store.watch(
      ({ work }) => [work.mode !== mode],
      (isHidden) => element.toggleAttribute("hidden", isHidden),
    );
    return element;
  }

  const board = fieldView(store);
  const keys = keysPanel();
  panel.append(
    messageView(store),
    html(
      "div",
      { class: "puyo-layout" },
      toolbarView(store, board),
      onlyIn("edit", paletteView(store)),
      board.element,
      onlyIn("play", padView(store)),
      resultView(store, board),
      transportView(store),
      html(
        "div",
        { class: "puyo-insight stack" },
        remarksView(store),
        triggersView(store, board),
        puzzleView(store, pool, board),
        linksView(store),
      ),
      html(
        "div",
        { class: "puyo-panels stack" },
        onlyIn("edit", transformPanel(store)),
        onlyIn("edit", textPanel(store)),
        onlyIn("play", queuePanel(store)),
        onlyIn("play", goalPanel(store)),
        openPanel(store, keeping.library, board),
        draftsPanel(store, keeping, board),
        sharePanel(store, pool),
        generatePanel(store, pool, board),
        keys.element,
      ),
    ),
  );
  searchDeepTriggers(store, pool);
  listenToKeys(store, panel, board, keys.show);
  listenToTransfers(store, keeping.library, panel);
  return keeping.keeper;
}
