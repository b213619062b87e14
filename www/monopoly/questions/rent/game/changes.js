// How the user's game is changed, so that every change can be taken back.
import { defineSlice } from "../../../../common/slice.js";
import { myGame } from "../../../core/my-game.js";
import { chooseView, startEntry } from "../../../core/state.js";
import { choices, params } from "../question.js";

/** @import { Wording } from "../../../../locales/locale.js" */
/** @import { Owner } from "../../../../pkg/monopoly.js" */
/** @import { State } from "../../../core/state.js" */

/** @param {State} state */
const snapshotOf = (state) => ({
  game: myGame.of(state).game,
  opponents: params.of(state).opponents,
  chosen: choices.of(state),
  view: state.views.rent,
});

const history = defineSlice(
  (/** @type {State} */ _) => ({ past: /** @type {ReturnType<typeof snapshotOf>[]} */ ([]) }),
  (state) => state.run.id,
);

/** What the last change did, if that is more than was tapped. */
export const news = defineSlice(
  (/** @type {State} */ _) => ({ wording: /** @type {Wording | undefined} */ (undefined) }),
  (state) => myGame.of(state).game,
);

/** @param {State} state */
export const canUndo = (state) => history.of(state).past.length > 0;

/** @param {State} state It returns to the view in which the change was made, so that nothing changes out of sight. */
export function undo(state) {
  const [{ game, opponents, chosen, view }, ...past] = history.of(state).past;
  history.set(state, { past });
  myGame.set(state, { game });
  params.set(state, { opponents });
  choices.set(state, chosen);
  chooseView(state, view);
  news.reset(state);
}

/** @type {(state: State, game: Owner[] | undefined) => void} */
export function changeGame(state, game) {
  history.set(state, { past: [snapshotOf(state), ...history.of(state).past] });
  myGame.set(state, { game });
}

/**
 * For a change that discards something. The old game keeps its history entry, so Back restores it even after a reload.
 * @type {(state: State, game: Owner[] | undefined, wording?: Wording) => void}
 */
export function replaceGame(state, game, wording) {
  const { past } = history.of(state);
  startEntry(state);
  history.set(state, { past });
  changeGame(state, game);
  news.set(state, { wording });
}
