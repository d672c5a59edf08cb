// What opens over the table for a moment: a sheet, and a toast.

import * as bridge from "./bridge.js";
import { say } from "./data.js";
import { animate, button, byId, fill, guardNewButtons, make, rich } from "./dom.js";
import { sampleOf } from "./faces.js";

const TOAST_STAYS = { least: 2500, forALetter: 55 };
let hidingToast = 0;
/** @type {Element | null} */
let focusedBefore = null;

/**
 * @param {string} heading
 * @param {HTMLElement[]} content
 * @param {string} name It lets a sheet be filled again while it is open.
 */
export function openSheet(heading, content, name = "") {
  const sheet = byId("sheet");
  const body = make(".content", ...content);
  if (name && sheet.dataset.name === name) {
    const old = /** @type {HTMLElement} */ (sheet.querySelector(".content"));
    if (old.innerHTML !== body.innerHTML) fill(old, ...content);
    return;
  }
  const close = button(say("close"), "quiet", closeSheet);
  const panel = make(".panel", make("h2", heading), body, close);
  if (sheet.hidden) focusedBefore = document.activeElement;
  guardNewButtons(sheet, () => (fill(sheet, panel).hidden = false));
  sheet.dataset.name = name;
  sheet.setAttribute("aria-label", heading);
  sheet.onclick = (event) => event.target === sheet && closeSheet();
  byId("board").setAttribute("inert", "");
  close.focus({ preventScroll: true });
  animate(panel, { transform: ["translateY(40%)", "none"], opacity: [0, 1] }, { duration: 180, easing: "ease-out" });
  bridge.post("web_app_setup_back_button", { is_visible: true });
}

export const openSheetName = () => byId("sheet").dataset.name || "";

export function closeSheet() {
  const sheet = byId("sheet");
  if (sheet.hidden) return;
  sheet.hidden = true;
  sheet.dataset.name = "";
  byId("board").removeAttribute("inert");
  if (focusedBefore instanceof HTMLElement) focusedBefore.focus({ preventScroll: true });
  bridge.post("web_app_setup_back_button", { is_visible: false });
}

/**
 * @param {string | HTMLElement} said A string is the bot's markup.
 * @param {import("./types.js").Face | "" | undefined} [face]
 */
export function toast(said, face) {
  const [element, words] = [byId("toast"), typeof said === "string" ? rich(said, "span") : said];
  guardNewButtons(element, () => (fill(element, face && sampleOf(face), words).hidden = false));
  animate(element, { opacity: [0, 1], transform: ["translateY(-20%)", "none"] }, { duration: 150 });
  clearTimeout(hidingToast);
  hidingToast = window.setTimeout(
    hideToast,
    TOAST_STAYS.least + TOAST_STAYS.forALetter * (element.textContent || "").length,
  );
}

export function hideToast() {
  byId("toast").hidden = true;
}
