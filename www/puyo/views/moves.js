// The line being followed, move by move, with its variations.
import { button, setAvailable } from "../../common/controls.js";
import { html } from "../../common/dom.js";
import { icon, pictureButton } from "../../common/icons.js";
import { words } from "../../common/language.js";
import { patch } from "../../common/patch.js";
import { movesOf } from "../model/analysis.js";
import { editFromHere } from "../model/editing.js";
import { allLines, along, lineOf, sharedSteps } from "../model/lines.js";
import { hasRecordedMove, nextMove, previousMove, replay } from "../model/playing.js";
import { amend } from "../model/undo.js";
import { deleteVariation, follow, variationsOf } from "../model/variations.js";
import { describeStep } from "../wording/describe.js";
import { stepChip } from "./pictures.js";

/** @import { Work } from "../model/state.js" */

/** @param {Work} work */
function moveButtons(work) {
  const text = words.puyo.moves;
  const [followed, ...others] = allLines(work);
  const forks = others.map((line) => sharedSteps(line, followed));
  return movesOf(work).map(({ chains }, index) => {
    const facts = [
      text.numbered({ move: index + 1, step: describeStep(work.queue[index]) }),
      chains > 0 && text.fired({ chains }),
      forks.includes(index) && text.forks,
    ];
    const label = facts.filter(Boolean).join(words.page.betweenFacts);
    const attributes = {
      type: "button",
      tabindex: -1,
      title: label,
      "aria-label": label,
      "aria-current": String(index + 1 === work.played),
      "data-played": index + 1,
      "data-fired": chains > 0,
      "data-forks": forks.includes(index),
    };
    return html("button", attributes, String(index + 1));
  });
}

/**
 * @param {import("../model/state.js").Store} store
 * @param {HTMLElement} review
 */
export function movesView({ update, watch }, review) {
  const text = words.puyo.moves;
  const back = pictureButton(icon("back"), text.previous, () => update(previousMove), ",");
  const forward = pictureButton(icon("forward"), text.next, () => update(nextMove), ".");
  const place = html("h2", { class: "puyo-place" });
  const list = html("div", { class: "puyo-moves" });
  const variations = html("div", { class: "row", role: "group", "aria-label": text.variations });
  const remove = pictureButton(icon("bin"), text.remove, () => update(deleteVariation));
  const edit = pictureButton(icon("pencil"), words.puyo.playback.editFromHere, () => update(editFromHere), "E");
  const element = html(
    "section",
    { class: "card stack", "aria-label": text.title },
    html(
      "div",
      { class: "puyo-bar" },
      place,
      back,
      forward,
      button(text.replay, () => update(replay)),
      edit,
    ),
    list,
    variations,
    review,
  );
  list.addEventListener("click", ({ target }) => {
    const { played } = /** @type {HTMLElement} */ (target).dataset;
    if (played) update(amend, { played: Number(played) });
  });

  /** @type {(work: Work, start: string) => HTMLElement} */
  function variation({ queue }, start) {
    const isFollowed = String(lineOf(queue).startsWith(start));
    return button(stepChip(along(start, queue)[start.length - 1]), () => update(follow, start), {
      "aria-pressed": isFollowed,
    });
  }

  watch(
    ({ work }) => [work],
    (work) => {
      element.hidden = work.mode !== "play" || movesOf(work).length === 0;
      if (element.hidden) return;
      place.textContent = (work.deal ? text.move : text.moveOf)({ played: work.played, steps: work.queue.length });
      setAvailable(back, work.played > 0);
      setAvailable(forward, hasRecordedMove(work));
      patch(list, moveButtons(work));
      const current = /** @type {HTMLElement | undefined} */ (list.children[work.played - 1]);
      list.scrollTop = (current?.offsetTop ?? 0) - list.clientHeight / 2;

      const choices = variationsOf(work);
      const hadFocus = variations.contains(document.activeElement);
      variations.hidden = choices.length < 2;
      variations.replaceChildren(
        html("span", { class: "hint" }, text.variations),
        ...choices.map((start) => variation(work, start)),
        remove,
      );
      if (hadFocus)
        /** @type {HTMLElement} */ (variations.hidden ? back : variations.querySelector("[aria-pressed=true]")).focus();
    },
  );
  return element;
}
