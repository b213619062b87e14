// Writes www/manual.html from the docs that the page's users need, so that it has them offline too.
import { readFileSync, writeFileSync } from "node:fs";
import { Marked } from "marked";

const PAGES = ["puyo", "monopoly"];

const markdown = new Marked({
  renderer: {
    /** A link to a page that is left out becomes plain text. */
    link({ href, text }) {
      const page = PAGES.find((name) => href.startsWith(`${name}.md`));
      return page ? `<a href="#${page}">${text}</a>` : text;
    },
  },
});
const sections = PAGES.map(
  (page) => `<section id="${page}">${markdown.parse(readFileSync(`docs/${page}.md`, "utf8"))}</section>`,
);

writeFileSync(
  "www/manual.html",
  `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark"><title>chainlab manual</title><link rel="icon" href="./icon.svg">
<link rel="stylesheet" href="./style.css"><main class="manual">${sections.join("")}</main></html>\n`,
);
