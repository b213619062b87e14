// What a task gives the tab. docs/architecture.md says how to add one.
import type { View } from "../../common/html.js";
import type { Job } from "../../common/jobs.js";
import type { Store } from "../../common/store.js";
import type { Wording, Words } from "../../locales/locale.js";
import type { Goal, Step, Timeline } from "../../pkg/puyo.js";
import type { Draft, Drafts } from "../exchange/drafts.js";
import type { Pool } from "../worker.js";
import type { Scene } from "./scene.js";
import type { State } from "./state.js";
import type { Drag } from "./steering.js";

/** Whatever is open. Each task adds its own fields. It is replaced, never changed in place: see doc.js. */
export interface Doc {
  /** It stays the same through edits, and ties the document to its history entry. */
  id: string;
  task: string;
  /** The id of the draft that it is saved in. It has none after the user has deleted that draft. */
  draft?: string;
  /** How many times it was edited in this browser tab. */
  revision: number;
  /** The steps that Undo and Redo would take, each with the values that it puts back. */
  past: { values: Partial<Doc>; gesture?: object }[];
  future: Doc["past"];
  /** Where it came from, such as an example's name. The first edit clears it. */
  origin?: string;
  /** In a game, how many steps have been played. */
  played?: number;
}

export type UrlParameters = Record<string, string | undefined>;

/** What a URL holds. It is also all that passes from one task to another. */
export interface UrlData {
  rows: string[];
  queue: Step[];
  goal?: Goal;
  parameters: UrlParameters;
  /** Only in writing: the parameters that say how the document is viewed. Changing one does not count as an edit. */
  view?: UrlParameters;
}

/** Where a pair is to be placed. */
export interface Turn {
  /** Steering starts afresh when this changes. */
  id: unknown;
  rows: string[];
  /** The step in hand, unless the game is over. */
  step?: Step;
  upcoming: Step[];
}

/** The small part of a task that is always loaded, so that any URL opens and any task can be chosen at once. */
export interface Task<Own extends Doc = Doc> {
  /** URLs store it, so it must never change. */
  name: Own["task"];
  /** Makes a new document. If it gives nothing, the URL opens as an ordinary field, game or puzzle. */
  read(data: UrlData): Own | undefined;
  write(doc: Own): UrlData;
  /** What another task gets besides the field on screen, or in its place. `offer=hide` keeps the trigger secret. */
  handOver?(doc: Own, frame: number): Omit<UrlData, "rows"> & Partial<UrlData>;
  /** Makes a new document from what another task handed over. Only a task with a button has this. */
  start?(data: UrlData, state: State): Doc;
  /** Whether the page made this document, as it makes a lesson. If so, it gets no draft and hands no field on. */
  isTemporary?(doc: Own): boolean;
  /** Set it if a change of task neither brings a field here nor takes this one along. */
  ignoresField?: boolean;
  /** For a task without a button of its own: the task whose button it uses. */
  parent?: string;
  /** The chain on screen. */
  timeline(doc: Own): Timeline;
  /** Only a task in which pairs are steered has this. */
  turn?(doc: Own): Turn;
  /** Whether its last frame is shown while nothing plays, and not its first. */
  restsAtEnd?: boolean;
  /** A task whose documents get no draft needs none. */
  preview?(data: UrlData): Preview;
}

/** The thumbnail and the words in the list of drafts. */
export type Preview = { rows: string[]; summary: Wording };

export type Tab<Own extends Doc = Doc> = Store<State<Own>> & {
  pool: Pool;
  drafts: Drafts;
  openDraft(draft: Draft): void;
  board: {
    focus(): void;
    /** Draws the field again, without the rest of the page. */
    paint(): void;
    /** Shows and sounds a link of the player's chain. Playback calls it by itself. */
    reward(pop: { link: number; popped: number[] }): void;
    /** Plays the chain on screen once, in silence. */
    showOff(): void;
  };
  /** Whether the player can see this tab. */
  isInView(): boolean;
  openPicture(tab: Tab, file: File): Promise<void>;
};

export type Change<Own extends Doc> = (state: State<Own>) => unknown;

export type ActionName = keyof Words["puyo"]["actions"];

/** A button of a gamepad's standard layout. The left stick counts as the cross. */
export type PadButton = "A" | "B" | "X" | "Y" | "L" | "R" | "select" | "start" | "up" | "down" | "left" | "right";

/** Something that the player does, whether by a key, a gamepad or a button on screen. */
export interface Action<Own extends Doc = Doc> {
  /** Left out for Paste, which the browser does. */
  change?(state: State<Own>, key?: string): unknown;
  /** While this is false, it does nothing, and its button looks disabled. */
  isAvailable?(state: State<Own>): boolean;
  /** Named as in `Press`, with `Ctrl+` or `Ctrl+Shift+` in front where needed. */
  keys?: string[];
  buttons?: PadButton[];
  /** Whether it repeats while held. Set it only where too many repeats do no harm, as in moving the pair. */
  repeats?: boolean;
  /** Whether the player may choose its first key. */
  isSteering?: boolean;
}

export type Actions<Own extends Doc = Doc> = Partial<Record<ActionName, Action<Own>>>;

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
  /** It is always drawn, while the caption can be turned off. */
  goal?: string;
  caption?: string;
  /** The chain to animate. */
  timeline?: Timeline;
}

/** One way to share the document, as a URL and as a picture. */
export interface Share {
  scope: "lesson" | "puzzle" | "moves" | "plan" | "start" | "field";
  data: UrlData;
  /** A sentence on what the URL reveals. `isOurs` is false for another site's format. */
  reveals(isOurs: boolean): string;
  picture: Picture;
}

export type Sheets = Record<string, { title: string; view(): View }>;

/** What a task puts in each panel of the layout. */
export interface Panels {
  /** Takes the place of the whole layout. */
  screen?(field: View): View;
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
  /** A small figure that fills whatever room is left in a phone's card. It must repeat what is said elsewhere. */
  glance?: View;
  /** A card about the task as a whole, such as the player's record. A wide screen has it across the field from the rest. */
  overview?: View;
  sheets?: Sheets;
  /** For the Keys sheet: the keys that `otherKey` handles, separated by spaces, and what they do. */
  otherKeys?: Record<string, string>;
}

/** The rest of a task, fetched when it is first opened. */
export interface TaskUi<Own extends Doc = Doc> {
  actions: Actions<Own>;
  /** For keys that depend on Shift or on the focus. */
  otherKey?(press: Press): Action<Own> | undefined;
  startDrag?(store: Store<State<Own>>, isSecondary: boolean): Drag | undefined;
  /** Called for every drop, even a repeated one, but not for Redo, Next move or Replay. */
  onMove?(state: State<Own>): void;
  /** Makes the next move while playback's mode is `auto`. It sets that mode again if it wants to go on. */
  autoplay?(state: State<Own>): void;
  jobs?: Job<Tab<Own>>[];
  /** Adds the task's own marks to a scene of its chain. */
  decorate(state: State<Own>, scene: Scene): Scene;
  /** The ways to share. The first is the default, so it should hold as much as it can without revealing an answer. Left out, only the field is shared. */
  shares?(state: State<Own>): Share[];
  view(tab: Tab<Own>): Panels;
}
