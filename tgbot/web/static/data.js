// The words and drawings that the bot serves beside the scripts.

/**
 * @type {{words: Record<string, Record<string, string>>, art: Record<string, string>,
 *   backs: Record<string, string>, reactions: string[]}}
 */
export const data = { words: {}, art: {}, backs: {}, reactions: [] };
let language = "";

export async function loadData() {
  Object.assign(data, await (await fetch(new URL("data.json", import.meta.url).href)).json());
}

/** @param {string} wanted A tag such as "en-GB". The bot's first language stands in for any that it lacks. */
export function setLanguage(wanted) {
  const known = Object.keys(data.words);
  language = known.find((one) => one.slice(0, 2) === wanted.slice(0, 2)) || known[0];
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", say(element.getAttribute("data-label") || ""));
  }
}

/**
 * @param {string} key
 * @param {string | number} n
 */
export const say = (key, n = "") => data.words[language][key].replace("{n}", () => String(n));

/** @param {number} points */
export const signed = (points) => (points < 0 ? `−${-points}` : `+${points}`);

/** @param {number} points */
export const figure = (points) => (points < 0 ? signed(points) : String(points));

/**
 * @param {string} shapes
 * @param {string} box
 */
export const imageOf = (shapes, box = "0 0 200 200") =>
  `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}">${shapes}</svg>`)}`;
