// How far to trust a result. Under Project Euler's rules the order is the answer, so that comes first.
import { html } from "../../common/dom.js";
import { words } from "../../common/language.js";
import { isEuler } from "../model/presets.js";
import { comparison } from "../model/state.js";
import { describeResult } from "../wording/captions.js";
import { caveats, describeChanges, describeModal, orderFindings } from "../wording/findings.js";

/** @import { Result } from "../model/result.js" */
/** @import { Shown } from "../model/state.js" */

/** @param {import("../wording/findings.js").Finding} finding */
function note({ title, text, remedy, isGood }) {
  return html(
    "div",
    { class: isGood ? "note good" : "note" },
    html("p", {}, html("b", {}, title), " ", text),
    remedy && html("button", { type: "button", "data-size": JSON.stringify(remedy.size) }, remedy.label),
  );
}

/** @param {Shown} state */
export function eulerAnswer(state) {
  if (!isEuler(state.result.settings)) return [];
  const heading = html(
    "h3",
    {},
    html("span", { class: "hint" }, words.monopoly.headline.modal, " "),
    html("span", { class: "modal" }, state.result.summary.modal),
  );
  return [
    html("div", { class: "podium" }, heading, html("p", { class: "hint" }, describeModal(state))),
    ...orderFindings(state).map(note),
  ];
}

/** @param {Shown} state */
export function notes(state) {
  const findings = [...(isEuler(state.result.settings) ? [] : orderFindings(state)), ...caveats(state)];
  return [state.pinned && pinnedLine(state, state.pinned), ...findings.map(note)];
}

/**
 * @param {Shown} state
 * @param {Result} pinned
 */
function pinnedLine(state, pinned) {
  const { captioned, waiting } = words.monopoly.pin;
  return note({
    title: captioned({ what: describeResult(pinned) }),
    text: comparison(state) ? describeChanges(state, pinned) : waiting,
  });
}
