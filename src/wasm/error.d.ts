/** Why input was refused. A later version may add reasons. In names such as `damaged_link`, a link is a URL. */
export type Reason = ReasonAndParams["reason"];

/** What every function throws when it refuses its input. */
export interface ChainlabError extends Error {
  /** The kind of refusal. */
  code: "invalid_input" | "limit" | "unsupported" | "needs_server";
  /** What exactly was wrong, for programs that word it themselves. */
  reason: Reason;
  /** The figures and names that go with `reason`. The manual lists them. */
  params: Record<string, string | number | string[] | Given>;
  /** The argument or option at fault, such as `"seed"` or `"position.queue[2].column"`. */
  argument?: string;
  /** For a fault in text: its line, from 1. In an array of rows, the row's place in the array. */
  line?: number;
  /** For a fault in text: its place in the line, in characters from 1. */
  column?: number;
  /** Set for a fault in a URL on the first line, whose place is told by `column` alone. */
  in_link?: true;
}
