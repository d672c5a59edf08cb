// Tells a tap from a hold and from a drag. The keyboard and a screen reader give taps.

import { partOf } from "./faces.js";

const DRAG_FROM = 9; // A finger that moves fewer pixels is still tapping.
const HOLD_AFTER = 450;

/**
 * @typedef {object} Listener
 * @property {() => void} onTouch
 * @property {(touched: HTMLElement) => void} onTap
 * @property {(card: HTMLElement) => void} onHold
 * @property {(card: HTMLElement) => boolean} onLift Says whether the card may be dragged.
 * @property {(over: HTMLElement | null) => void} onHover
 * @property {(over: HTMLElement | null) => void} onDrop
 */

/**
 * @param {HTMLElement} area
 * @param {Listener} listener
 */
export function watchGestures(area, listener) {
  /** @type {{card: HTMLElement, x: number, y: number, id: number, isDragged: boolean} | null} */
  let press = null;
  let [holding, swallowsClick] = [0, false];

  /** A card that has hardly left its place is over nothing, so that a slip of the finger makes no move. */
  const under = (/** @type {PointerEvent} */ { clientX, clientY }) => {
    if (!press || Math.hypot(clientX - press.x, clientY - press.y) < 0.75 * partOf(press.card, "body").offsetWidth)
      return null;
    const { card } = press;
    const found = document.elementsFromPoint(clientX, clientY).find((one) => !card.contains(one));
    return found instanceof HTMLElement ? found : null;
  };

  /** @param {PointerEvent} event */
  const release = (event) => {
    clearTimeout(holding);
    if (press?.id !== event.pointerId) return;
    const { card, isDragged } = press;
    const over = event.type === "pointerup" ? under(event) : null;
    press = null;
    if (!isDragged) return;
    card.classList.remove("dragged");
    listener.onDrop(over);
    if (!card.classList.contains("sent")) partOf(card, "body").style.transform = "";
  };

  area.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary) return;
    const card = /** @type {HTMLElement | null} */ (/** @type {HTMLElement} */ (event.target).closest(".card"));
    swallowsClick = false;
    listener.onTouch();
    press = card && { card, x: event.clientX, y: event.clientY, id: event.pointerId, isDragged: false };
    if (!card) return;
    holding = window.setTimeout(() => {
      swallowsClick = true;
      listener.onHold(card);
    }, HOLD_AFTER);
  });
  addEventListener("pointermove", (event) => {
    if (press?.id !== event.pointerId) return;
    const [x, y] = [event.clientX - press.x, event.clientY - press.y];
    if (!press.isDragged) {
      if (Math.hypot(x, y) < DRAG_FROM) return;
      clearTimeout(holding);
      if (!listener.onLift(press.card)) return;
      press.isDragged = swallowsClick = true;
      press.card.classList.add("dragged");
    }
    partOf(press.card, "body").style.transform = `translate(${x}px, ${y}px) scale(1.05)`;
    listener.onHover(under(event));
  });
  addEventListener("pointerup", release);
  addEventListener("pointercancel", release);
  area.addEventListener("contextmenu", (event) => event.preventDefault());
  area.addEventListener("click", (event) => {
    if (!swallowsClick) listener.onTap(/** @type {HTMLElement} */ (event.target));
    swallowsClick = false;
  });
  area.addEventListener("keydown", (event) => {
    const focused = /** @type {HTMLElement} */ (event.target);
    if (!["Enter", " "].includes(event.key) || event.repeat || focused.getAttribute("role") !== "button") return;
    event.preventDefault();
    listener.onTap(focused);
  });
}
