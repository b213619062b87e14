// What a question gives the tab. docs/architecture.md says how to add one.
import type { View } from "../../common/html.js";
import type { Job } from "../../common/jobs.js";
import type { Store } from "../../common/store.js";
import type { Pool } from "../worker.js";
import type { Sized, State } from "./state.js";

export type Tab = Store<State> & { pool: Pool };

/** A URL's fields by name. Each reader takes its own out, and what is left describes the run. */
export type UrlFields = Map<string, unknown>;

/** The little of a question that is always loaded, since a URL keeps how every question was left. */
export interface Kind {
  /** Its values of a URL's `view`. It opens on the first. */
  views: string[];
  /** Throws if a field is damaged. Otherwise it gives what puts them, and a history entry's memo, in the state. */
  read(fields: UrlFields): (state: State, memo: object) => void;
  /** Those of its fields that do not have their usual value. */
  write(state: State): object;
  /** What no URL can hold, for the history entry. */
  memo?(state: State): object;
}

export type Row = Record<string, string | number | boolean | null | undefined>;

/** A line of text, or a chart. */
export type Piece = string | ((state: State & Sized) => View);

/** What can be kept of a question, once it has something to show. */
export interface Keepsake {
  /** Says what is on screen, on the page and in a saved picture. */
  caption: string;
  /** The rest of that picture from top to bottom. */
  picture(): Piece[];
  fileName: string;
  rows(): Row[];
  json?(): object;
  /** Whether a run was stopped early, so that its URL cannot repeat it. */
  isPartial?: boolean;
}

/** The rest of a question, fetched when it is first asked. */
export interface Question {
  /** They go on while another question is on screen. */
  jobs?: Job<Tab>[];
  /** The plain sentence that answers it. */
  answer(state: State): string;
  /** Whether that sentence is changing too quickly to be read aloud. */
  isChanging?(state: State): boolean;
  notice?(state: State): string | undefined;
  view(tab: Tab): View;
  keepsake(tab: Tab): Keepsake | undefined;
  /** A question that simulates has the form's Run, and the fields that only a run needs. */
  runner?: { start(tab: Tab): void; progress(tab: Tab): View };
}
