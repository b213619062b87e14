// What a task gives the tab. docs/architecture.md says how to add one.
import type { View } from "../../common/html.js";
import type { Job } from "../../common/jobs.js";
import type { Document } from "../../common/keeping/document.js";
import type { Keeper } from "../../common/keeping/keeper.js";
import type { Library } from "../../common/keeping/library.js";
import type { Store } from "../../common/store.js";
import type { Wording, Words } from "../../locales/locale.js";
import type { Goal, PageTimeline, Step } from "../../pkg/chainlab.js";
import type { Pool } from "../worker.js";
import type { Drag } from "./playing.js";
import type { Scene } from "./scene.js";
import type { State } from "./state.js";

/** What undo restores and a draft keeps. Each task adds its own fields. It is replaced, never changed in place. */
export interface Work {
  task: string;
  document: Document;
  /** Where it came from, until it is changed. */
  origin?: string;
  /** In a game, how many steps have been played. */
  played?: number;
}

export type Fields<Own extends Work> = Omit<Own, "task" | "document">;
export type UrlParameters = Record<string, string | undefined>;

/** What a link holds. It is all that passes from one task to another. */
export interface Setup {
  rows: string[];
  queue: Step[];
  goal?: Goal;
  parameters: UrlParameters;
  /** In writing: the parameters that only say how the work is looked at. Changing those is no edit. */
  view?: UrlParameters;
}

/** The little of a task that is always loaded, so that any link opens and any task can be chosen at once. */
export interface Kind<Own extends Work = Work> {
  /** Whether a link is this task's. Of several, the last in the list has it. */
  claims(setup: Setup): boolean;
  read(setup: Setup): Fields<Own>;
  write(work: Own): Setup;
  /** What goes along to another task, besides the field on screen. `offer=hide` keeps a trigger secret there. */
  handOver(work: Own, frame: number): Omit<Setup, "rows">;
  /** Takes what another task handed over, or names a task under it that starts instead. It has a button in the toolbar. */
  adopt?(setup: Setup, state: State): Fields<Own> | (Fields<Work> & { task: string });
  /** Whether the page set this work, as it does a lesson. It is then no draft, and a change of task passes over it. */
  isPassing?(work: Own): boolean;
  /** For a task without a button: the one that it is part of. */
  under?: string;
  /** The chain on show. */
  timeline(work: Own): PageTimeline;
  /** The frame of it on which the player works: the first, or the last. */
  restingFrame: 0 | -1;
  /** What tells a draft from the others. */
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
  /** Left out where the browser does it. */
  change?(state: State<Own>, key?: string): unknown;
  /** As a `Press` has them, after `Ctrl+` or `Ctrl+Shift+` if need be. */
  keys?: string[];
  buttons?: PadButton[];
  /** Whether holding it goes on doing it. Only what moves about may, since that is taken back at no cost. */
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

/** What a picture of a share shows. */
export interface Picture {
  scene: Scene;
  /** The steps to come. */
  steps?: Step[];
  /** What there is to do. It is always drawn, unlike the caption. */
  task?: string;
  caption?: string;
  /** The chain to animate. */
  timeline?: PageTimeline;
}

/** One way to hand the work on, as a link and as a picture. */
export interface Share {
  scope: "lesson" | "puzzle" | "moves" | "plan" | "start" | "field";
  setup: Setup;
  /** What the link gives away, in our own format or in another site's. */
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
  /** Buttons that ask for help, and the answer. A phone shows it in the card. */
  helper?: { title: string; ask: View; answer: View };
  /** What a task without a helper says there instead. */
  notes?: View;
  /** Those with controls come first, so that none is pushed from under a finger. */
  details?: View;
  sheets?: Sheets;
  /** The keys of its `otherKey`, parted by spaces, and what they do. */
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
  /** The first gives nothing away, and leaves out nothing else. */
  shares(state: State<Own>): Share[];
  view(tab: Tab<Own>): Places;
}
