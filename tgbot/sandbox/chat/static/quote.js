// A folded quote, which shows three lines until it is tapped.
import { element } from "./dom.js";

const FOLDED_HEIGHT = 3 * 21;

export function foldedQuote(children, unfolded, onToggle) {
  const node = element("blockquote", { className: "foldable", tabIndex: 0, ariaExpanded: String(unfolded) }, ...children);
  const toggle = (event) => {
    if (event.target.closest("a")) return;
    event.preventDefault();
    unfolded = !unfolded;
    node.ariaExpanded = String(unfolded);
    onToggle(unfolded);
  };
  node.onclick = toggle;
  node.onkeydown = (event) => {
    if (event.key === "Enter" || event.key === " ") toggle(event);
  };
  new ResizeObserver(() => node.classList.toggle("long", node.scrollHeight > FOLDED_HEIGHT + 2)).observe(node);
  return node;
}
