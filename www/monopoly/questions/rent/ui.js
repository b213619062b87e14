// What to build: in general, and in the user's own game.
import { button, entriesOf, icon, pictureButton, segmented } from "../../../common/controls.js";
import { html, nothing } from "../../../common/html.js";
import { words } from "../../../common/language.js";
import { holdingsOf } from "../../core/my-game.js";
import { chooseView } from "../../core/state.js";
import { exactDownloads } from "../../exchange/files.js";
import { showAnswer } from "./answer-in-sight.js";
import { build } from "./build/view.js";
import { canUndo, news, undo } from "./game/changes.js";
import { openExample } from "./game/players.js";
import { game } from "./game/view.js";
import { sets } from "./sets/view.js";
import { trade } from "./trade/view.js";

/** @import { State } from "../../core/state.js" */
/** @import { BuildingView } from "./building-view.js" */

/** @type {Record<string, BuildingView>} */
const VIEWS = { rent: sets, game, build, trade };

/** @type {BuildingView} */
const noGame = {
  answer: () => words.building.noGame,
  panels: ({ update }) => [
    html`<div class="row">
      ${button(words.building.enter, () => update(chooseView, "game"), { kind: "primary" })}
      ${button(words.building.example, () => update(openExample))}
    </div>`,
    nothing,
  ],
  files: () => undefined,
};

/** @param {State} state */
function viewOf(state) {
  const view = VIEWS[state.views.rent];
  return view.needsDeeds && holdingsOf(state).length === 0 ? noGame : view;
}

/** @type {(state: State, view: string) => void} */
function show(state, view) {
  chooseView(state, view);
  news.reset(state);
  showAnswer();
}

/** @type {import("../../core/question.js").QuestionUi} */
export default {
  answer: (state) => viewOf(state).answer(state),

  view(tab) {
    const { state, update } = tab;
    const text = words.building;
    const views = { value: state.views.rent, set: (/** @type {string} */ view) => update(show, view) };
    const undoing = pictureButton(icon("undo"), text.undo, () => update(undo), {
      kind: "undo",
      isAvailable: canUndo(state),
    });
    const { lead, panels } = viewOf(state);
    const [chart, figures] = panels(tab);
    return html`<div class="beside with-views building" data-view=${state.views.rent}>
      <div class="lead row">
        <div class="row views">
          ${segmented(words.monopoly.views.label, entriesOf(text.views), views)}
          ${views.value === "rent" ? nothing : undoing}
        </div>
        ${lead?.(tab)}
        <p class="aside news" role="status">${news.of(state).wording?.(words) ?? nothing}</p>
      </div>
      <div class="stack board">${chart}</div>
      <div class="stack">${figures}</div>
    </div>`;
  },

  downloads(tab) {
    const files = viewOf(tab.state).files(tab);
    return files && exactDownloads(tab.state, files);
  },
};
