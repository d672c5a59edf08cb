// Paints a card's node: an illustration, a large number, or its back.

import { data, imageOf } from "./data.js";
import { fill, make } from "./dom.js";

const LONGEST_WHOLE_NAME = 18;
const LETTERS_IN_A_LINE = 9;

export function blankCard() {
  return make(".card", make(".body", make(".sides", make(".front"), make(".back"))));
}

/**
 * @param {HTMLElement} card
 * @param {string} part
 */
export const partOf = (card, part) => /** @type {HTMLElement} */ (card.querySelector(`.${part}`));

/**
 * @param {HTMLElement} card
 * @param {import("./types.js").Face} face
 */
export function paint(card, face) {
  const front = partOf(card, "front");
  card.style.setProperty("--colour", face.colour);
  front.classList.toggle("number", !face.paper);
  if (!face.paper) {
    front.dataset.number = face.name;
    fill(front, make("b", face.name), Boolean(face.corners?.length) && make("small", (face.corners || []).join("·")));
    return;
  }
  const art = /** @type {HTMLImageElement} */ (make("img"));
  art.src = imageOf(face.drawing || data.art[face.art || ""]);
  art.alt = "";
  art.draggable = false;
  const name = face.name.length <= LONGEST_WHOLE_NAME ? face.name : face.short || face.name;
  front.style.setProperty("--paper", face.paper);
  front.style.setProperty("--squeeze", String(Math.min(1, LETTERS_IN_A_LINE / longestWord(name))));
  fill(
    front,
    make(".art", art),
    make(name.includes(" ") ? ".name.long" : ".name", name),
    face.value && make(".value", face.value),
    face.wild && make(".star", "★"),
  );
}

/**
 * Returns a card that is only looked at, and never moves.
 * @param {import("./types.js").Face} face
 */
export function sampleOf(face) {
  const card = blankCard();
  card.classList.add("open");
  paint(card, face);
  card.setAttribute("role", "img");
  card.setAttribute("aria-label", face.name);
  return card;
}

/** @param {string} game */
export function useBackOf(game) {
  document.documentElement.style.setProperty("--emblem", `url("${imageOf(data.backs[game], "-12 -12 24 24")}")`);
}

/** @param {string} text */
const longestWord = (text) => Math.max(...text.split(" ").map((word) => word.length));
