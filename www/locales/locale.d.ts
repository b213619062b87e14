import type { Reason } from "../pkg/puyo.js";
import type common from "./en/common.js";
import type english from "./en/index.js";

type English = typeof english;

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

/** The page's words in the language in use. */
export type Words = Compiled<English>;

/** A sentence that is put into words only when it is drawn, so that it follows a change of language. */
export type Wording = (words: Words) => string;

/**
 * What a file of another language must give. Each but `common` holds one entry, named after the file. `common` also words
 * every refusal, since the engine speaks only English.
 */
export type Translation<File extends keyof English | "common"> = File extends keyof English
  ? Translated<Pick<English, File>>
  : Translated<typeof common> & { reasons: Record<Reason, string> };

/** All the words of another language. */
export type Language = Translated<English>;
