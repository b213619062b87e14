/** @import { Child } from "./dom.js" */

/**
 * Gives an element new children by editing the old ones in place, so that focus, scrolling and a click in progress
 * survive the redraws of a live run. Listeners are not carried over: views name their actions in `data-` attributes.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function patch(parent, children) {
  const nodes = children.flatMap((child) => (typeof child === "string" ? new Text(child) : child || []));
  for (const [index, node] of nodes.entries()) {
    const old = parent.childNodes[index];
    if (!old) parent.append(node);
    else if (old.nodeName !== node.nodeName) old.replaceWith(node);
    else if (old instanceof Element && node instanceof Element) patchElement(old, node);
    else if (old.nodeValue !== node.nodeValue) old.nodeValue = node.nodeValue;
  }
  while (parent.childNodes.length > nodes.length) parent.lastChild?.remove();
}

/**
 * @param {Element} old
 * @param {Element} fresh
 */
function patchElement(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  patch(old, [...fresh.childNodes]);
}
