import type { View } from "../../../common/html.js";
import type { Downloads, Row, Tab } from "../../core/question.js";
import type { State } from "../../core/state.js";

/** One of Building's views. */
export interface BuildingView {
  /** Whether it has nothing to show until some deeds have been entered. */
  needsDeeds?: boolean;
  answer(state: State): string;
  /** The controls that stay in sight on a phone. */
  lead?(tab: Tab): View;
  /** The chart, and what stands beside it. */
  panels(tab: Tab): [View, View];
  /** Returns nothing while there is nothing to save. */
  files(tab: Tab): { rows(rules: string): Row[]; picture: Downloads["picture"] } | undefined;
}
