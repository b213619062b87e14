// The twelve grids, and the marking of a program's answers to them.
import { rememberEach, rememberLast } from "../../common/remember.js";
import { narrowed } from "../../common/typed-number.js";
import { page_topics, resolve_chain, test_grids, write_position } from "../../pkg/puyo.js";
import { type } from "../core/state.js";
import { FIELDS } from "../core/url.js";
import { findCause, readAnswer } from "./suspect.js";

/** @import { State, Doc } from "../core/state.js" */

/** The user types this if the program crashes or never ends. */
const NO_ANSWER = /^x$/i;

const grids = rememberLast(() => {
  const topics = page_topics();
  return test_grids(topics.length).map(({ rows, chains }, index) => ({
    rows,
    chains,
    topic: topics[index],
    number: index + 1,
    field: FIELDS.baekjoon[index],
    text: `${rows.join("\n")}\n`,
    url: write_position({ rows }, "chainlab"),
    afterLinks: resolve_chain(rows).links.map((link) => link.rows.slice(-rows.length)),
  }));
});

/** @typedef {ReturnType<typeof grids>[number]} Grid */

/**
 * @param {Grid} grid
 * @param {string} [typed]
 */
function mark(grid, typed = "") {
  const text = narrowed(typed).trim();
  const answer = readAnswer(text);
  const isRead = answer !== undefined || NO_ANSWER.test(text);
  /** @type {"open" | "unreadable" | "right" | "wrong"} */
  const status = !text ? "open" : !isRead ? "unreadable" : answer === grid.chains ? "right" : "wrong";
  return { grid, typed, answer, isRead, status };
}

export const judge = rememberEach((/** @type {Doc["fields"]} */ fields) => {
  const marks = grids().map((grid) => mark(grid, fields[grid.field]));
  const read = marks.filter(({ isRead }) => isRead);
  const cause = findCause(read.map(({ grid, answer }) => ({ rows: grid.rows, answer })));
  return { marks, answered: read.length, wrong: read.filter(({ status }) => status === "wrong"), cause };
});

/** @type {(state: State, grid: Grid, typed: string) => void} */
export const typeAnswer = (state, { field }, typed) => type(state, { [field]: typed || undefined });
