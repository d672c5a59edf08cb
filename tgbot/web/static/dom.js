const KEPT_TAGS = ["B", "I", "CODE"];
// A tap that comes sooner after a button appears was meant for what lay there before.
const TOO_SOON = 300;
/** @type {WeakMap<Element, number>} */
const appearedAt = new WeakMap();
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {string} shape A tag and its classes, as in "p.note.small".
 * @param {...(Node | string | null | undefined | false)} children
 */
export function make(shape, ...children) {
  const [tag, ...classes] = shape.split(".");
  const element = document.createElement(tag || "div");
  element.classList.add(...classes);
  return fill(element, ...children);
}

/**
 * @param {HTMLElement} element
 * @param {...(Node | string | null | undefined | false)} children
 */
export function fill(element, ...children) {
  element.textContent = "";
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * Of the bot's markup only the emphasis is copied, so nothing in it can ever act.
 * @param {string} html
 * @param {string} shape
 */
export function rich(html, shape = "p") {
  /** @type {(node: Node) => Node | string} */
  const copy = (node) => {
    if (!(node instanceof Element)) return node.textContent || "";
    return make(KEPT_TAGS.includes(node.tagName) ? node.tagName : "span", ...Array.from(node.childNodes, copy));
  };
  const { body } = new DOMParser().parseFromString(html, "text/html");
  return make(shape, ...Array.from(body.childNodes, copy));
}

/**
 * @param {string} label
 * @param {string | null | undefined} style
 * @param {(() => void) | null} onPress
 */
export function button(label, style, onPress) {
  const element = make(style ? `button.button.${style}` : "button.button", label);
  if (onPress) element.addEventListener("click", onPress);
  return element;
}

/**
 * The buttons that the change brings ignore a tap for an instant. One that is only drawn again is not new.
 * @param {HTMLElement} holder
 * @param {() => void} change
 */
export function guardNewButtons(holder, change) {
  const buttons = () => (holder.hidden ? [] : [...holder.querySelectorAll("button")]);
  const known = new Map(buttons().map((one) => [one.textContent, appearedAt.get(one) ?? -Infinity]));
  change();
  for (const one of buttons()) appearedAt.set(one, known.get(one.textContent) ?? performance.now());
}

/** @param {Event} click */
export function stopIfTooSoon(click) {
  const since = appearedAt.get(/** @type {Element} */ (click.target)) ?? -Infinity;
  if (performance.now() - since < TOO_SOON) click.stopPropagation();
}

/**
 * Makes an element that holds others work as a button, for the keyboard and a screen reader.
 * @param {HTMLElement} element
 * @param {boolean} isOn
 */
export function setPressable(element, isOn) {
  element.setAttribute("role", isOn ? "button" : "img");
  if (isOn) element.tabIndex = 0;
  else element.removeAttribute("tabindex");
  return element;
}

/** Telegram ends the User-Agent of a slow Android phone with LOW. */
export const isSlowPhone = /LOW\)?$/.test(navigator.userAgent);
export const prefersStillness = () => stillness.matches;

/**
 * @param {Element} element
 * @param {Keyframe[] | PropertyIndexedKeyframes} keyframes
 * @param {KeyframeAnimationOptions} options
 * @returns {Animation | null} Nothing moves for someone who has asked for less motion.
 */
export function animate(element, keyframes, options) {
  return prefersStillness() ? null : element.animate(keyframes, options);
}

/**
 * Calls `done` when the animation ends in any way, or at once if there is none.
 * @param {Animation | null} animation
 * @param {() => void} done
 */
export function after(animation, done) {
  if (animation) animation.onfinish = animation.oncancel = done;
  else done();
}

/** @param {Element} element */
export function shake(element) {
  const transform = [0, -6, 6, -4, 3, 0].map((x) => `translateX(${x}px)`);
  animate(element, { transform }, { duration: 320 });
}
