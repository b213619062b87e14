import type { Reason } from "../pkg/chainlab.js";
import type build from "./en/build.js";
import type check from "./en/check.js";
import type command from "./en/command.js";
import type common from "./en/common.js";
import type keys from "./en/keys.js";
import type learn from "./en/learn.js";
import type monopoly from "./en/monopoly.js";
import type picture from "./en/picture.js";
import type practise from "./en/practise.js";
import type puyo from "./en/puyo.js";
import type puzzle from "./en/puzzle.js";
import type share from "./en/share.js";

interface Files {
  common: typeof common;
  puyo: typeof puyo;
  build: typeof build;
  learn: typeof learn;
  practise: typeof practise;
  puzzle: typeof puzzle;
  picture: typeof picture;
  share: typeof share;
  keys: typeof keys;
  monopoly: typeof monopoly;
  check: typeof check;
  command: typeof command;
}

/** A file that every language has. Each but `common` holds a single entry, named after the file. */
export type File = keyof Files;

type English = Files["common"] & { [Name in Exclude<File, "common">]: Files[Name][Name & keyof Files[Name]] };

/** What fills a slot: a number or a list is formatted for the language, and a string stands as it is. */
export type Value = string | number | string[];

type SlotsOf<Text> = Text extends `${string}{${infer Slot}}${infer Rest}`
  ? (Slot extends `${infer Name}:${string}` ? Name : Slot) | SlotsOf<Rest>
  : never;

/** A sentence with slots. `parts` fills them with elements too, such as a figure in bold. */
export interface Sentence<Slot extends string> {
  (values: Record<Slot, Value>): string;
  parts<Part extends object>(values: Record<Slot, Value | Part>): (string | Part)[];
}

type Compiled<Entry> = Entry extends string
  ? [SlotsOf<Entry>] extends [never]
    ? string
    : Sentence<SlotsOf<Entry>>
  : { [Key in keyof Entry]: Compiled<Entry[Key]> };

type Translated<Entry> = Entry extends string ? string : { [Key in keyof Entry]: Translated<Entry[Key]> };

/** The page's words in the language in use. A tab's or a task's own are there once it has loaded. */
export type Words = Compiled<English>;

/** A sentence that is put into words only when it is drawn, so that it follows a change of language. */
export type Wording = (words: Words) => string;

/** What a language other than English must give: every entry, and every refusal, since the engine speaks only English. */
export type Translation<Name extends File> = Translated<Files[Name]> &
  (Name extends "common" ? { reasons: Record<Reason, string> } : unknown);
