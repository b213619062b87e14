// The table with a row for each link, tied to playback both ways.
import { button } from "../../common/controls.js";
import { html } from "../../common/dom.js";
import { inFull } from "../../common/format.js";
import { words } from "../../common/language.js";
import { timelineOf } from "../model/analysis.js";
import { seek } from "../model/playback.js";
import { cellName } from "../wording/describe.js";
import { chip } from "./pictures.js";

const COLUMNS = /** @type {const} */ (["link", "groups", "power", "bonus", "score", "sent"]);

/** @param {import("../../pkg/chainlab.js").Group} group */
const groupChip = ({ color, size }) =>
  chip(color, words.puyo.links.group({ size, color: cellName(color) }), String(size));

/** @param {import("../model/state.js").Store} store */
export function linksView({ update, watch }) {
  const text = words.puyo.links;
  const body = html("tbody");
  const headings = COLUMNS.map((name) => html("th", { scope: "col", title: text.hints[name] }, text.headings[name]));
  const table = html("table", { "aria-label": text.label }, html("thead", {}, html("tr", {}, ...headings)), body);
  const scroller = html("div", { class: "puyo-scroller" }, table);
  const element = html("div", { class: "puyo-links card" }, scroller);

  watch(
    ({ work }) => [timelineOf(work), work.mode],
    ({ links, frames }, mode) => {
      element.hidden = links.length === 0 || (mode === "play" && links.length === 1);
      const rows = links.map(({ groups, chain_power, color_bonus, group_bonus, score, nuisance }, index) => {
        const show = () =>
          update(
            seek,
            frames.findIndex(({ link }) => link === index + 1),
          );
        const figures = [String(chain_power), `${color_bonus} + ${group_bonus}`, inFull(score), inFull(nuisance)];
        return html(
          "tr",
          { onclick: show },
          html(
            "th",
            { scope: "row" },
            button(String(index + 1), show, { "aria-label": text.show({ link: index + 1 }) }),
          ),
          html("td", {}, ...groups.map(groupChip)),
          ...figures.map((figure) => html("td", {}, figure)),
        );
      });
      body.replaceChildren(...rows);
    },
  );
  watch(
    ({ work, time }) => [timelineOf(work), timelineOf(work).frames[Math.ceil(time)].link],
    (_, link) => {
      for (const [index, row] of [...body.rows].entries()) row.setAttribute("aria-current", String(index + 1 === link));
      scroller.scrollTop = (body.rows[link - 1]?.offsetTop ?? 0) - scroller.clientHeight / 2;
    },
  );
  return element;
}
