// Remembers how far the last match was shown, so that opening it again replays only what is new.

import { userId } from "./bridge.js";

// Several accounts may share one browser.
const KEY = `seen:${userId}`;

/**
 * @param {string} match
 * @returns {number | null}
 */
export function movesSeen(match) {
  try {
    return JSON.parse(localStorage.getItem(KEY) || "{}")[match] ?? null;
  } catch {
    return null;
  }
}

/**
 * @param {string} match
 * @param {number} moves
 */
export function noteMovesSeen(match, moves) {
  try {
    localStorage.setItem(KEY, JSON.stringify({ [match]: moves }));
  } catch {
    // A web view may have no storage, and then shows those moves again.
  }
}
