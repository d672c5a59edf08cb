// A folded quote shows three lines until it is tapped.
import { element } from "./dom.js";

const FOLDED_LINES = 3;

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
  const lines = () => Math.round(node.scrollHeight / parseFloat(getComputedStyle(node).lineHeight));
  new ResizeObserver(() => node.classList.toggle("long", lines() > FOLDED_LINES)).observe(node);
  return node;
}
