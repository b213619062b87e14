import { html } from "../common/dom.js";
import { words } from "../common/language.js";
import { createStore } from "../common/store.js";
import { keepWork } from "./io/drafts.js";
import { createReviewer, startCoach } from "./jobs/coach.js";
import { searchDeepTriggers } from "./jobs/deep-triggers.js";
import { createSolver } from "./jobs/solver.js";
import { createState } from "./model/state.js";
import { taskOf } from "./model/tasks.js";
import { aidSwitch } from "./views/aids.js";
import { coachView } from "./views/coach.js";
import { draftsPanel } from "./views/drafts-panel.js";
import { drawerView, sheet } from "./views/drawer.js";
import { fieldView } from "./views/field.js";
import { listenToGamepads } from "./views/gamepad.js";
import { generatePanel } from "./views/generate-panel.js";
import { goalControls } from "./views/goal-controls.js";
import { listenToKeys } from "./views/keyboard.js";
import { keysPanel } from "./views/keys-panel.js";
import { linksView } from "./views/links.js";
import { messageView } from "./views/message.js";
import { movesView } from "./views/moves.js";
import { nextView } from "./views/next.js";
import { openPanel } from "./views/open-panel.js";
import { padView } from "./views/pad.js";
import { pairsPanel } from "./views/pairs-panel.js";
import { paletteView } from "./views/palette.js";
import { puzzleView } from "./views/puzzle.js";
import { queueBox } from "./views/queue-box.js";
import { remarksView } from "./views/remarks.js";
import { resultView } from "./views/result.js";
import { reviewView } from "./views/review.js";
import { sharePanel } from "./views/share-panel.js";
import { textBox } from "./views/text-box.js";
import { toolbarView } from "./views/toolbar.js";
import { listenToTransfers } from "./views/transfer.js";
import { transformControls } from "./views/transform-controls.js";
import { transportView } from "./views/transport.js";
import { triggersView } from "./views/triggers.js";

/** @type {import("../common/tabs.js").TabFactory<typeof import("./jobs/offered.js").puyoJobs>} */
export function createTab({ panel, pool, browser }) {
  const store = createStore(createState(), requestAnimationFrame);
  const keeping = keepWork(store, browser);
  const jobs = { pool, solver: createSolver(store, pool), reviewer: createReviewer(store, pool) };
  startCoach(store, pool);
  listenToGamepads(store, panel);
  listenToTransfers(store, keeping.library, panel);
  return { keeper: keeping.keeper, draw: () => drawTab(panel, store, keeping, jobs) };
}

/**
 * @param {HTMLElement} panel
 * @param {import("./model/state.js").Store} store
 * @param {ReturnType<typeof keepWork>} keeping
 * @param {{ pool: import("./jobs/offered.js").Pool, solver: ReturnType<typeof createSolver>, reviewer: ReturnType<typeof createReviewer> }} jobs
 */
function drawTab(panel, store, keeping, { pool, solver, reviewer }) {
  const signal = store.replaceViews();

  /**
   * @param {HTMLElement} element
   * @param {import("./model/tasks.js").Task[]} tasks
   */
  function onlyIn(element, ...tasks) {
    store.watch(
      ({ work }) => [!tasks.includes(taskOf(work))],
      (isHidden) => element.toggleAttribute("hidden", isHidden),
    );
    return element;
  }

  const board = fieldView(store);
  const keys = keysPanel(store);
  const tools = sheet(words.puyo.tools, ...textBox(store), ...transformControls(store), aidSwitch(store, "numbers"));
  const drawer = drawerView(
    store,
    {
      build: [tools, generatePanel(store, pool, board)],
      practise: [pairsPanel(store, board)],
      puzzle: [sheet(words.puyo.goal.title, ...queueBox(store), goalControls(store))],
    },
    [
      openPanel(store, keeping.library, board),
      sharePanel(store, pool),
      draftsPanel(store, keeping, board, signal),
      keys,
    ],
  );
  panel.append(
    messageView(store),
    html(
      "div",
      { class: "puyo-layout" },
      toolbarView(store, board),
      board.element,
      onlyIn(padView(store), "practise", "puzzle"),
      onlyIn(nextView(store), "practise", "puzzle"),
      onlyIn(paletteView(store), "build"),
      html(
        "div",
        { class: "puyo-side" },
        resultView(store, board),
        html(
          "div",
          { class: "puyo-insight stack" },
          onlyIn(coachView(store, board), "practise"),
          puzzleView(store, solver, board),
          transportView(store),
          remarksView(store),
          triggersView(store, board),
          movesView(store, onlyIn(reviewView(store, reviewer, board), "practise")),
          linksView(store),
        ),
      ),
      drawer.element,
    ),
  );
  searchDeepTriggers(store, pool);
  listenToKeys(store, { panel, board, showHelp: () => drawer.reveal(keys), signal });
}
