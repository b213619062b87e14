import { words } from "../../../common/language.js";
import { withAdvice } from "../../core/advice.js";
import { landed } from "../../core/analysis.js";
import { STEERING } from "../../core/playing.js";
import { NOTHING } from "../../core/state.js";
import { steeringWith, turnOf, withHand } from "../../core/steering.js";
import { fieldShare } from "../../exchange/sharing.js";
import { adviceOf, advise, followAdvice, toggleCoach } from "./coach.js";
import { hasClock, isFieldReady, outcomeShown, sceneOfSide } from "./film.js";
import { isAtEnd } from "./line.js";
import { drop, early, goToMove, nextMove, passTime, start, think, togglePause } from "./play.js";
import { findTurningPoint, retry, search } from "./review.js";
import { match, writeSettings } from "./task.js";
import { levelOffered, matchView, startAnother } from "./view.js";

/** @import { Scene } from "../../core/scene.js" */
/** @import { State } from "./record.js" */

/** @param {State} state The document may be at its end already, but the buttons must not give that away. */
const isPlaying = (state) => outcomeShown(state) === "playing";

const steering = steeringWith(drop, { afterSteering: start, isAvailable: isPlaying });

/** @type {(state: State) => Scene} */
function decorate(state) {
  const [scene, { rows, step }, advice] = [sceneOfSide(state, 0), turnOf(state), adviceOf(state)];
  if (!step || !isFieldReady(state)) return scene;
  const dropped = early.of(state).step;
  if (dropped) return { rows: landed(rows, dropped).rows };
  const steered = withHand(state, scene);
  return advice ? withAdvice(rows, steered, { ...step, column: advice.column, child: advice.child }) : steered;
}

/** @type {import("../../core/task.js").TaskUi<State["doc"]>} */
export default {
  ...steering,
  actions: {
    ...steering.actions,
    takeBack: {
      ...STEERING.actions.takeBack,
      change: (state) => goToMove(state, state.doc.played - 1),
      isAvailable: ({ doc }) => doc.played > 0,
    },
    nextMove: { ...STEERING.actions.nextMove, change: nextMove, isAvailable: ({ doc }) => !isAtEnd(doc) },
    pause: { change: togglePause, keys: ["P"], buttons: ["start"], isAvailable: ({ doc }) => hasClock(doc) },
    askCoach: {
      // At the end there is no move to ask about, and a gamepad has no other button left for the retry.
      change: (state) => (isPlaying(state) ? toggleCoach : retry)(state),
      keys: ["C"],
      buttons: ["X"],
    },
    tryAdvice: { change: followAdvice, keys: ["1"] },
    tryAgain: { change: retry, keys: ["R"], isAvailable: (state) => Boolean(search.of(state).point) },
    newGame: {
      change: (state) => startAnother(state, { level: levelOffered(state) }),
      keys: ["N"],
      buttons: ["select"],
    },
  },
  jobs: [think, passTime, advise, findTurningPoint],
  decorate,

  shares(state) {
    const [{ doc }, { shared }, field] = [state, words.match, fieldShare(state)];
    /** @type {import("../../core/task.js").Share[]} */
    const [moves, start] = [
      {
        scope: "moves",
        data: match.write(doc),
        reveals: (isOurs) => (isOurs ? shared.moves : shared.movesElsewhere),
        picture: field.picture,
      },
      {
        scope: "start",
        data: { ...NOTHING, view: { task: "match", ...writeSettings(doc) } },
        reveals: (isOurs) => (isOurs ? shared.start : shared.startElsewhere),
        picture: { scene: { rows: NOTHING.rows } },
      },
    ];
    return doc.own ? [moves, start, field] : [start];
  },

  view: matchView,
};
