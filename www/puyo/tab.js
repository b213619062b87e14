import { html } from "../common/dom.js";
import { resumeDraft, saveDraft } from "./io/drafts.js";
import { openText } from "./io/importing.js";
import { listenToTransfers } from "./io/transfer.js";
import { searchDeepTriggers } from "./jobs/deep-triggers.js";
import { EXAMPLES } from "./model/examples.js";
import { comeToRest } from "./model/history.js";
import { createState, createWork } from "./model/state.js";
import { createStore } from "./model/store.js";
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
import { transformPanel } from "./views/transform-panel.js";
import { transportView } from "./views/transport.js";
import { triggersView } from "./views/triggers.js";
import { explain } from "./views/words.js";

/** @type {import("../common/tabs.js").TabFactory} */
export function createPuyoTab(panel, link) {
  /** @type {import("./model/state.js").State} */
  const state = createState(resumeDraft(() => state.work) ?? createWork(EXAMPLES.Stairs));
  const store = createStore(state, keepWork);

  /** A link stays in the address until its work is changed; from then on a reload must find the draft. */
  function keepWork() {
    if (state.source === "address") return;
    if (/^#puyo(=|%3D)/i.test(location.hash)) history.replaceState(null, "", "#puyo");
    state.isStorageFailing = !saveDraft(state.work);
  }

  /** @param {string} fragment */
  function openLink(fragment) {
    try {
      store.update(openText, fragment, "address");
    } catch (error) {
      store.set({ message: { text: explain(error), isError: true } });
    }
  }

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

  comeToRest(state);
  if (link) openLink(link);
  const field = fieldView(store);
  const keys = keysPanel();
  panel.append(
    messageView(store),
    html(
      "div",
      { class: "puyo-layout" },
      toolbarView(store, field.focus),
      onlyIn("edit", paletteView(store)),
      field.element,
      onlyIn("play", padView(store)),
      resultView(store, field.focus),
      transportView(store),
      html(
        "div",
        { class: "puyo-insight stack" },
        remarksView(store),
        triggersView(store, field.focus, field.show),
        puzzleView(store, field.show),
        linksView(store),
      ),
      html(
        "div",
        { class: "puyo-panels stack" },
        onlyIn("edit", transformPanel(store)),
        onlyIn("edit", textPanel(store)),
        onlyIn("play", queuePanel(store)),
        onlyIn("play", goalPanel(store)),
        openPanel(store, field.show),
        sharePanel(store),
        generatePanel(store, field.show),
        keys.element,
      ),
    ),
  );
  searchDeepTriggers(store);
  listenToKeys(store, panel, keys.show);
  listenToTransfers(store, panel);
  return { openLink };
}
