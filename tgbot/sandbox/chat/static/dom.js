// Strings among the children become text nodes, so nothing that a player typed is ever read as markup.
export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter(Boolean));
  return node;
}

// This remembers what each node last showed. Redrawing only after a change keeps focus, hover and selection.
const drawn = new WeakMap();

export function changed(node, ...shown) {
  const key = JSON.stringify(shown);
  if (drawn.get(node) === key) return false;
  drawn.set(node, key);
  return true;
}

export function avatar(name, hue) {
  const [initial] = new Intl.Segmenter().segment(name);
  return element("span", { className: `avatar hue-${hue}`, ariaHidden: "true" }, initial.segment.toUpperCase());
}

export function botAvatar() {
  return element("img", { className: "avatar", src: "/icon.svg", alt: "" });
}

export function translate(state) {
  if (!changed(document.documentElement, state.language)) return;
  document.documentElement.lang = state.language;
  for (const node of document.querySelectorAll("[data-word]")) node.textContent = state.words[node.dataset.word];
  for (const node of document.querySelectorAll("[data-label]")) {
    node.ariaLabel = state.words[node.dataset.label];
    if (node.matches("input, textarea")) node.placeholder = node.ariaLabel;
    if (node.matches("button, select")) node.title = node.ariaLabel;
  }
}
