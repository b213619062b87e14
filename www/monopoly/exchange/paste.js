import { isMeantAsCounts, urlToCheck } from "../../common/check-url.js";

/**
 * A program's counts that are pasted anywhere on this tab open on the Check tab, with the dice that are set here.
 * @type {(state: import("../core/state.js").State, browser: import("../../common/keeping/keeper.js").Browser, isShown: () => boolean) => void}
 */
export function leadCountsToCheck(state, { window }, isShown) {
  window.addEventListener("paste", (event) => {
    const counts = event.clipboardData?.getData("text/plain") ?? "";
    if (!isShown() || !isMeantAsCounts(counts)) return;
    event.preventDefault();
    window.location.hash = urlToCheck({ counts, faces: String(state.run.settings.faces), problem: "euler" });
  });
}
