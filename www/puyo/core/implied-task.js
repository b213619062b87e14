/**
 * The task that opens a URL which names none: another site's, the engine's, or one from version 0.1.0.
 * @param {import("./task.js").UrlData} data
 */
export function impliedTask({ queue, goal, parameters: { mode, find, lesson, level, plan } }) {
  if (mode === "puzzle") return "puzzle";
  if (mode === "edit" || (mode !== "play" && queue.length === 0)) return find ? "exercise" : "editor";
  if (lesson) return "learn";
  if (goal) return level ? "stream" : "puzzle";
  return plan ? "plan" : "practise";
}
