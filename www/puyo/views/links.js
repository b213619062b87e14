// The table with a row for each link, tied to playback both ways.
import { button } from "../../common/controls.js";
import { html } from "../../common/dom.js";
import { timelineOf } from "../model/analysis.js";
import { seek } from "../model/playback.js";
import { chip } from "./widgets.js";
import { COLOR_NAMES, figure } from "./words.js";

const HEADINGS = {
  Link: "The link's place in the chain",
  Groups: "The groups that pop, and their sizes",
  Power: "Chain power",
  Bonus: "Color bonus + group bonus",
  Score: "10 × puyo × (power + bonuses)",
  Sent: "Nuisance sent",
};

/** @param {import("../../pkg/chainlab.js").Group} group */
const groupChip = ({ color, size }) => chip(color, `${size} ${COLOR_NAMES[color]}`, String(size));

/** @param {import("../model/store.js").Store} store */
export function linksView({ update, watch }) {
  const body = html("tbody");
  const headings = Object.entries(HEADINGS).map(([name, title]) => html("th", { scope: "col", title }, name));
  const table = html("table", { "aria-label": "Links" }, html("thead", {}, html("tr", {}, ...headings)), body);
  const scroller = html("div", { class: "puyo-scroller" }, table);
  const element = html("div", { class: "puyo-links card" }, scroller);

  watch(
    ({ work }) => [timelineOf(work)],
    ({ links, frames }) => {
      element.hidden = links.length === 0;
      const rows = links.map(({ groups, chain_power, color_bonus, group_bonus, score, nuisance }, index) => {
        const show = () =>
          update(
            seek,
            frames.findIndex(({ link }) => link === index + 1),
          );
        const figures = [String(chain_power), `${color_bonus} + ${group_bonus}`, figure(score), figure(nuisance)];
        return html(
          "tr",
          { onclick: show },
          html("th", { scope: "row" }, button(String(index + 1), show, { "aria-label": `Show link ${index + 1}` })),
          html("td", {}, ...groups.map(groupChip)),
          ...figures.map((text) => html("td", {}, text)),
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
