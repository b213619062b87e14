import { button } from "../../common/controls.js";
import { html } from "../../common/dom.js";
import { copyText, download, pageLink } from "../../common/export.js";
import { FILE_FORMATS, fileName } from "../io/files.js";
import { writeLink } from "../io/link.js";
import { shortestRequest } from "../model/settings.js";

/** @import { Settings } from "../model/settings.js" */
/** @import { Shown, Update } from "../model/state.js" */

/**
 * The card that pins, shares and saves a result. It is hidden until there is one.
 * @param {Shown} state
 * @param {Update} update
 */
export function createKeepCard(state, update) {
  const pin = button("", togglePin);
  const status = html("p", { class: "hint link-status", role: "status" });
  /** @type {Settings | undefined} */
  let statusSubject;

  function togglePin() {
    update({ pinned: state.pinned ? null : state.result });
    statusSubject = state.result.settings;
    status.textContent = state.pinned ? "Pinned. The next run will be shown beside this one." : "";
  }

  async function copyLink() {
    statusSubject = state.result.settings;
    const link = pageLink(writeLink(shortestRequest(statusSubject)));
    status.textContent = (await copyText(link)) ? "Link copied, with the seed." : `Copy this link: ${link}`;
  }

  const downloads = Object.entries(FILE_FORMATS).map(([extension, { type, write }]) => {
    const save = () => download(`${fileName(state)}.${extension}`, new Blob([write(state)], { type }));
    return button(extension.toUpperCase(), save, { "aria-label": `Download ${extension.toUpperCase()}` });
  });

  return {
    element: html(
      "div",
      { class: "card stack keep" },
      html("div", { class: "row actions" }, pin, button("Copy link", copyLink)),
      html("div", { class: "row actions" }, html("span", { class: "hint" }, "Save"), ...downloads),
      status,
    ),
    draw() {
      pin.textContent = state.pinned ? "Unpin" : "Pin to compare";
      if (statusSubject !== state.result.settings) status.textContent = "";
    },
  };
}
