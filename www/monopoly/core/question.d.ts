// What a question gives the tab. docs/architecture.md says how to add one.
import type { View } from "../../common/html.js";
import type { Job } from "../../common/jobs.js";
import type { TabContext } from "../../common/page.js";
import type { Store } from "../../common/store.js";
import type { Pool } from "../worker.js";
import type { Sized, State } from "./state.js";

export type Tab = Store<State> & Pick<TabContext<Pool>, "pool" | "handTo">;

/** A URL's fields by name. Each reader takes its own out, and what is left describes the run. */
export type UrlFields = Map<string, unknown>;

/** The part of a question that is always loaded, since a URL holds the params of every question. */
export interface Question {
  /** The values of a URL's `view` that belong to this question. The first is the default. */
  views: string[];
  /** Throws if a field is damaged. Otherwise returns a function that puts the fields and the `extra` in the state. */
  read(fields: UrlFields): (state: State, extra: object) => void;
  /** Returns the fields that differ from their usual values. */
  write(state: State): object;
  /** Returns what the history entry should keep because a URL cannot hold it. */
  extra?(state: State): object;
}

export type Row = Record<string, string | number | boolean | null | undefined>;

/** A line of text, which is left out if it is empty, or a chart. */
export type Piece = string | ((state: State & Sized) => View);

/** What the buttons under an answer copy and save. */
export interface Downloads {
  /** Says what is on screen, on the page and in a saved picture. */
  caption: string;
  /** The saved picture's title, if the answer would not suit it. */
  title?: string;
  /** The saved picture's pieces below the caption, from top to bottom. */
  picture(): Piece[];
  fileName: string;
  rows(): Row[];
  json?(): object;
  /** Whether dice are thrown, so that a URL can hand out the same ones or different ones. */
  hasDice?: boolean;
  /** Whether a run was stopped early, so that its URL cannot repeat it. */
  isPartial?: boolean;
}

/** The rest of a question, fetched when it is first asked. */
export interface QuestionUi {
  /** These keep running while another question is on screen. */
  jobs?: Job<Tab>[];
  /** Returns the sentence that answers the question. */
  answer(state: State): string;
  /** Whether that sentence is changing too quickly to be read aloud. */
  isChanging?(state: State): boolean;
  notice?(state: State): string | undefined;
  view(tab: Tab): View;
  downloads(tab: Tab): Downloads | undefined;
  /** Only a question with other boards has this. `picker` leads the form, and `own` takes the place of the real board's rules. */
  boardForm?(tab: Tab): { picker: View; own?: View };
  /** Only a question that simulates has this. The form then shows Run, and the fields that a run needs. */
  runner?: { start(tab: Tab): void; progress(tab: Tab): View };
}
