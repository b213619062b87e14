// Views, drawn as the page draws them.
import "./dom.js";
import { render } from "../../www/common/html.js";

export function drawn(view) {
  const holder = document.createElement("div");
  render(view, holder);
  return holder;
}

/** A view's markup as lit-html draws it, with what its boxes hold. */
export function textOfView(view) {
  const holder = drawn(view);
  for (const box of holder.querySelectorAll("input, textarea, select")) box.setAttribute("value", box.value);
  return holder.innerHTML.replace(/<!--.*?-->/g, "").replaceAll("&nbsp;", "\u00a0");
}
