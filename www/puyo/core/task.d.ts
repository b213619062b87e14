// What a task gives the tab. docs/architecture.md says how to add one.
import type { View } from "../../common/html.js";
import type { Job } from "../../common/jobs.js";
import type { Document } from "../../common/keeping/document.js";
import type { Keeper } from "../../common/keeping/keeper.js";
import type { Library } from "../../common/keeping/library.js";
import type { Store } from "../../common/store.js";
import type { Wording, Words } from "../../locales/locale.js";
import type { Goal, Step, Timeline } from "../../pkg/puyo.js";
import type { Pool } from "../worker.js";
import type { Drag } from "./playing.js";
import type { Scene } from "./scene.js";
import type { State } from "./state.js";

/** What undo restores and a draft keeps. Each task adds its own fields. It is replaced, never changed in place. */
export interface Work {
  task: string;
  document: Document;
  /** Where it came from, such as an example's name. The first edit clears it. */
  origin?: string;
  /** In a game, how many steps have been played. */
  played?: number;
}

export type Fields<Own extends Work> = Omit<Own, "task" | "document">;
export type UrlParameters = Record<string, string | undefined>;

/** What a URL holds. It is also all that passes from one task to another. */
export interface Setup {
  rows: string[];
  queue: Step[];
  goal?: Goal;
  parameters: UrlParameters;
  /** Only in writing: the parameters that say how the work is viewed. Changing one does not count as an edit. */
  view?: UrlParameters;
}

/** The small part of a task that is always loaded, so that any URL opens and any task can be chosen at once. */
export interface Kind<Own extends Work = Work> {
  /** Whether this task opens a URL. If several would, the last in the list does. */
  claims(setup: Setup): boolean;
  read(setup: Setup): Fields<Own>;
  write(work: Own): Setup;
  /** What another task starts on. Without `rows`, it gets the field on screen. `offer=hide` keeps the trigger secret. */
  handOver(work: Own, frame: number): Omit<Setup, "rows"> & Partial<Setup>;
  /**
   * Starts on what another task handed over. It may name a task `under` it instead. Only tasks with a button have this.
   */
  adopt?(setup: Setup, state: State): Fields<Own> | (Fields<Work> & { task: string });
  /**
   * Whether the page made this work, as it makes a lesson. Such work is not saved as a draft or handed to another task.
   */
  isTemporary?(work: Own): boolean;
  /** For a task without a button of its own: the task whose button it uses. */
  under?: string;
  /** The chain on screen. */
  timeline(work: Own): Timeline;
  /** The frame that is shown while nothing plays: 0 for the first, or -1 for the last. */
  restingFrame: 0 | -1;
  /** The thumbnail and the words for the list of drafts. */
  preview(setup: Setup): { rows: string[]; summary: Wording };
}

export type Tab<Own extends Work = Work> = Store<State<Own>> & {
  pool: Pool;
  keeper: Keeper;
  library: Library;
  board: { focus(): void };
};

export type Change<Own extends Work> = (state: State<Own>) => unknown;

export type ActionName = keyof Words["puyo"]["actions"];

/** A button of a gamepad's standard layout. The left stick counts as the cross. */
export type PadButton = "A" | "B" | "X" | "Y" | "L" | "R" | "select" | "start" | "up" | "down" | "left" | "right";

/** Something that the player does, whether by a key, a gamepad or a button on screen. */
export interface Action<Own extends Work = Work> {
  /** Left out for Paste, which the browser does. */
  change?(state: State<Own>, key?: string): unknown;
  /** Named as in `Press`, with `Ctrl+` or `Ctrl+Shift+` in front where needed. */
  keys?: string[];
  buttons?: PadButton[];
  /** Whether it repeats while held. Set it only where too many repeats do no harm, as in moving the pair. */
  repeats?: boolean;
  /** Whether the player may choose its first key. */
  isSteering?: boolean;
}

export type Actions<Own extends Work = Work> = Partial<Record<ActionName, Action<Own>>>;

export interface Press {
  /** A letter in upper case, or a key's name. */
  key: string;
  isShifted?: boolean;
  /** With Ctrl, or Cmd on a Mac. */
  isCommand?: boolean;
  isOnField?: boolean;
}

/** What a saved PNG or GIF shows. */
export interface Picture {
  scene: Scene;
  /** The steps to come. */
  steps?: Step[];
  /** The goal. It is always drawn, while the caption can be turned off. */
  task?: string;
  caption?: string;
  /** The chain to animate. */
  timeline?: Timeline;
}

/** One way to share the work, as a URL and as a picture. */
export interface Share {
  scope: "lesson" | "puzzle" | "moves" | "plan" | "start" | "field";
  setup: Setup;
  /** A sentence on what the URL reveals. `isOurs` is false for another site's format. */
  reveals(isOurs: boolean): string;
  picture: Picture;
}

export type Sheets = Record<string, { title: string; view(): View }>;

/** What a task puts in each place of the layout. */
export interface Places {
  toolbar?: View;
  /** The controls that work the field: beside it, or on a phone under it. */
  rail?: View;
  /** The card beside the field. */
  result?: View;
  /** Buttons that ask for help, and their answer. On a phone the answer joins the result's card. */
  helper?: { title: string; ask: View; answer: View };
  /** Text in place of the helper, for a task that has none. */
  notes?: View;
  /** Further cards. Put those with controls first, so that a change of height does not move a button. */
  details?: View;
  sheets?: Sheets;
  /** For the Keys sheet: the keys that `otherKey` handles, separated by spaces, and what they do. */
  otherKeys?: Record<string, string>;
}

/** The rest of a task, fetched when it is first opened. */
export interface Task<Own extends Work = Work> {
  actions: Actions<Own>;
  /** For keys that depend on Shift or on the focus. */
  otherKey?(press: Press): Action<Own> | undefined;
  startDrag?(store: Store<State<Own>>, isSecondary: boolean): Drag | undefined;
  jobs?: Job<Tab<Own>>[];
  /** Adds the task's own marks to a scene of its chain. */
  decorate(state: State<Own>, scene: Scene): Scene;
  /** The ways to share. The first is the default, so it should hold as much as it can without revealing an answer. */
  shares(state: State<Own>): Share[];
  view(tab: Tab<Own>): Places;
}
