// A web view may have no storage, and a choice then lasts until the page closes.

const chosen = { sound: false, reactions: true };

try {
  Object.assign(chosen, JSON.parse(localStorage.getItem("preferences") || "{}"));
} catch {
  // The defaults hold.
}

/** @param {keyof typeof chosen} name */
export const isOn = (name) => chosen[name];

/** @param {keyof typeof chosen} name */
export function toggle(name) {
  chosen[name] = !chosen[name];
  try {
    localStorage.setItem("preferences", JSON.stringify(chosen));
  } catch {
    // The choice is still held above.
  }
}
