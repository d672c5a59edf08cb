// Keeps one lasting node for each card, and moves it by the difference between two tables.

import { say } from "./data.js";
import { after, animate, isSlowPhone, prefersStillness } from "./dom.js";
import { blankCard, paint, partOf } from "./faces.js";

const FLIGHT = 480;
const FLIP = 360;
const APART = 70; // Cards that leave together start this many milliseconds apart.
const MOST_APART = 420;
const EASING = "cubic-bezier(.25, .8, .3, 1)";

/**
 * Where a card is to lie. Without a key, it is known by its face.
 * @typedef {object} Spot
 * @property {string} zone
 * @property {HTMLElement} parent
 * @property {string} [face] A card with none lies face down.
 * @property {string} [key]
 * @property {string[]} [looks] Classes that it has while it lies there.
 * @property {Record<string, number>} [offsets] Variables that the style sheet places it by.
 * @property {string} [note]
 */

/** @typedef {Spot & {node: HTMLElement, flight?: Animation | null}} Card */

export class Cards {
  /** @param {Record<string, import("./types.js").Face>} faces */
  constructor(faces) {
    this.faces = faces;
    /** @type {Card[]} */
    this.all = [];
  }

  /** @param {Element | null} node */
  of(node) {
    return this.all.find((card) => card.node === node);
  }

  /** @param {string} zone */
  in(zone) {
    return this.all.filter((card) => card.zone === zone);
  }

  clear() {
    for (const card of this.all) card.node.remove();
    this.all = [];
  }

  /**
   * @param {Spot[]} spots
   * @param {() => void} layOut Changes the rest of the table, once it is known where each card was.
   * @param {((spot: Spot) => {from: HTMLElement, isDrawn?: boolean}) | null} source With none, nothing is animated.
   */
  arrange(spots, layOut, source) {
    const moves = source !== null && !prefersStillness();
    const old = this.match(spots);
    const was = new Map(moves ? this.all.map((card) => [card, boxOf(partOf(card.node, "body"))]) : []);
    for (const card of this.all) {
      card.flight?.cancel();
      partOf(card.node, "body").style.transform = "";
      if (!old.includes(card)) vanish(card.node, was.get(card));
    }
    layOut();
    this.all = spots.map((spot, index) => this.put(spot, old[index], moves));
    this.insert();
    if (!moves) return;
    // Everything is measured before anything moves, so the page is laid out only once.
    const trips = this.all.map((card, index) => {
      const before = old[index];
      const start = before ? null : source(card);
      const from = before ? was.get(before) : start && boxOf(start.from);
      return { card, from, to: boxOf(card.node, partOf(card.node, "body")), start, isFar: before?.zone !== card.zone };
    });
    let leaving = 0;
    for (const { card, from, to, start, isFar } of trips) {
      const delay = isFar ? Math.min(MOST_APART, leaving++ * APART) : 0;
      if (from && (isFar || !card.looks?.includes("buried"))) fly(card, from, to, delay, isFar, Boolean(start));
      if (start?.isDrawn && card.face) flip(card.node, true, delay + FLIGHT / 4);
    }
  }

  /**
   * Returns the card that goes to each spot. Cards stay where they can, and none enters a hand from the table.
   * @param {Spot[]} spots
   */
  match(spots) {
    const isSent = (/** @type {Card} */ card) => Number(card.node.classList.contains("sent"));
    const free = [...this.all].sort((one, other) => isSent(one) - isSent(other));
    /** @type {(fits: (card: Card) => boolean) => Card | undefined} */
    const take = (fits) => (free.some(fits) ? free.splice(free.findIndex(fits), 1)[0] : undefined);
    const staying = spots.map((spot) =>
      take((card) => (spot.key ? card.key === spot.key : card.zone === spot.zone && card.face === spot.face)),
    );
    return spots.map(
      (spot, index) => staying[index] || take((card) => !spot.key && spot.zone !== "hand" && card.face === spot.face),
    );
  }

  /**
   * @param {Spot} spot
   * @param {Card | undefined} old
   * @param {boolean} moves
   * @returns {Card}
   */
  put(spot, old, moves) {
    const node = old?.node || blankCard();
    if (spot.face && spot.face !== old?.face) paint(node, this.faces[spot.face]);
    node.className = ["card", spot.face ? "open" : "down", ...(spot.looks || [])].join(" ");
    for (const name of Object.keys(old?.offsets || {})) node.style.removeProperty(`--${name}`);
    for (const [name, value] of Object.entries(spot.offsets || {})) node.style.setProperty(`--${name}`, String(value));
    partOf(node, "back").textContent = spot.note || "";
    const hidden = spot.note ? say("noted", spot.note) : say("face-down");
    node.dataset.name = spot.face ? this.faces[spot.face].name : hidden;
    if (moves && old && Boolean(old.face) !== Boolean(spot.face)) flip(node, Boolean(spot.face), 0);
    return { ...spot, node };
  }

  /** A node that is already in its place is left alone, or it would lose the focus. */
  insert() {
    /** @type {Map<HTMLElement, HTMLElement>} */
    const last = new Map();
    for (const { node, parent } of this.all) {
      const previous = last.get(parent);
      const next = previous ? previous.nextSibling : parent.firstChild;
      if (next !== node) parent.insertBefore(node, next);
      last.set(parent, node);
    }
  }
}

/** @typedef {{x: number, y: number, width: number, height: number}} Box */

/**
 * @param {HTMLElement} element
 * @param {HTMLElement} [sized] A card may be wider than the room that it takes in a row.
 * @returns {Box}
 */
function boxOf(element, sized) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left, y: top, width: sized ? sized.offsetWidth : width, height: sized ? sized.offsetHeight : height };
}

/**
 * @param {Card} card
 * @param {Box} from
 * @param {Box} to
 * @param {number} delay
 * @param {boolean} isFar
 * @param {boolean} isNew
 */
function fly(card, from, to, delay, isFar, isNew) {
  const scale = isFar ? Math.min(from.width / to.width, from.height / to.height) : 1;
  const x = from.x + (from.width - to.width * scale) / 2 - to.x;
  const y = from.y + (from.height - to.height * scale) / 2 - to.y;
  if (!isFar && (Math.abs(x) < 2 || isSlowPhone)) return;
  const { node } = card;
  const start = { transform: `translate(${x}px, ${isFar ? y : 0}px) scale(${scale})`, opacity: isNew ? 0 : 1 };
  const keyframes = [start, { opacity: 1, offset: 0.15 }, { transform: "none", opacity: 1 }];
  node.classList.toggle("flying", isFar);
  card.flight = animate(node, keyframes, { duration: FLIGHT, delay, easing: EASING, fill: "backwards" });
  if (card.flight) card.flight.onfinish = () => node.classList.remove("flying");
}

/**
 * @param {HTMLElement} node
 * @param {boolean} isOpening
 * @param {number} delay
 */
function flip(node, isOpening, delay) {
  /** @type {KeyframeAnimationOptions} */
  const timing = { duration: FLIP, delay, fill: "backwards" };
  const [first, last] = isOpening ? [1, 0] : [0, 1];
  animate(partOf(node, "sides"), { transform: ["none", "scale(0, 1.15)", "none"], easing: "ease-in-out" }, timing);
  animate(partOf(node, "back"), { opacity: [first, first, last, last], offset: [0, 0.5, 0.5, 1] }, timing);
}

/**
 * A card that leaves the game swells and fades where it was.
 * @param {HTMLElement} node
 * @param {Box | undefined} box
 */
function vanish(node, box) {
  if (!box || node.classList.contains("buried")) return node.remove();
  node.className = `card leaving ${node.classList.contains("down") ? "down" : "open"}`;
  Object.assign(node.style, { left: `${box.x}px`, top: `${box.y}px` });
  node.style.setProperty("--card", `${box.width}px`);
  document.body.append(node);
  const keyframes = {
    opacity: [1, 1, 0],
    transform: ["none", "translateY(-8%) scale(1.1)", "translateY(-40%) scale(1.4)"],
  };
  after(animate(node, keyframes, { duration: 700 }), () => node.remove());
}
