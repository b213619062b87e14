// Writes www/manual.html from the docs that the page's users need, so that it has them offline too.
import { readFileSync, writeFileSync } from "node:fs";
import { Marked } from "marked";

/** The manuals of the three tabs, and the reference pages that their readers need. */
const PAGES = ["puyo", "match", "monopoly", "check", "rules", "storage", "formats"];

/**
 * A heading's anchor, made as code hosts make it, so that the docs' cross-references work in both places.
 * @param {string} heading
 */
const slugOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-");

/** @param {string} page */
function sectionOf(page) {
  /** @type {string[]} */
  const entries = [];
  const markdown = new Marked({
    renderer: {
      heading({ depth, text, tokens }) {
        const [id, title] = [depth === 1 ? page : `${page}-${slugOf(text)}`, this.parser.parseInline(tokens)];
        if (depth <= 2) entries.push(`<a href="#${id}">${title}</a>`);
        return `<h${depth + 1} id="${id}">${title}</h${depth + 1}>`;
      },
      /** The source and the other docs are not part of the site, so they are named and not linked. */
      link({ href, text }) {
        const [, file, part] = href.match(/^(?:(\w+)\.md)?(?:#(.*))?$/) ?? [];
        if (file ? !PAGES.includes(file) : !part) return `${text} (<code>${href.replace("../", "")}</code>)`;
        return `<a href="#${[file ?? page, part].filter(Boolean).join("-")}">${text}</a>`;
      },
    },
  });
  const body = markdown.parse(readFileSync(`docs/${page}.md`, "utf8"));
  const [title, ...parts] = entries;
  return { body: `<section>${body}</section>`, contents: `<li><b>${title}</b><br>${parts.join(" · ")}</li>` };
}

const sections = PAGES.map(sectionOf);

writeFileSync(
  "www/manual.html",
  `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark"><title>chainlab manual</title><link rel="icon" href="./icon.svg">
<link rel="stylesheet" href="./style.css"><link rel="stylesheet" href="./manual.css">
<main class="manual"><h1>chainlab manual</h1>
<nav aria-label="Contents"><ul>${sections.map(({ contents }) => contents).join("")}</ul></nav>
${sections.map(({ body }) => body).join("")}</main></html>\n`,
);
