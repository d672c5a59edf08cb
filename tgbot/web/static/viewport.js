// Fits the table to the window and to Telegram's theme. Lengths in the style sheets are multiples of --u.

import * as bridge from "./bridge.js";
import { byId } from "./dom.js";

const DESIGN = { width: 360, height: 620, heightWithStepper: 720, widest: 520, largestUnit: 1.45 };
const SHARES = [1, 0.94, 0.88, 0.82, 0.76, 0.7];
const root = document.documentElement;
let stableHeight = Infinity;
let bottomInset = 0;

export function fit() {
  const height = Math.min(innerHeight, stableHeight) - bottomInset;
  const needed = byId("stepper").hidden ? DESIGN.height : DESIGN.heightWithStepper;
  const unit = Math.min(innerWidth / DESIGN.width, height / needed, DESIGN.largestUnit);
  root.style.setProperty("--width", `${Math.min(innerWidth, DESIGN.widest * unit)}px`);
  root.style.setProperty("--height", `${height}px`);
  // Letters do not shrink with the window, and a reader may have made them larger, so the cards give way.
  for (const share of SHARES) {
    root.style.setProperty("--u", `${unit * share}px`);
    if (!overflows()) break;
  }
}

/** Seats gain lines as a match goes on, which could push the hand off a small screen. */
export function keepInView() {
  if (overflows()) fit();
}

function overflows() {
  const last = byId("board").firstElementChild?.lastElementChild;
  return last && last.getBoundingClientRect().bottom > byId("board").getBoundingClientRect().bottom + 1;
}

/** @param {Record<string, string>} colours */
function follow(colours) {
  const paper = /^#[0-9a-f]{6}$/i.test(colours.bg_color) ? colours.bg_color : null;
  const isDark = paper ? parseInt(paper.slice(3, 5), 16) < 128 : matchMedia("(prefers-color-scheme: dark)").matches;
  root.classList.toggle("dark", isDark);
  const color = getComputedStyle(root).getPropertyValue("--edge").trim();
  bridge.post("web_app_set_header_color", { color });
  bridge.post("web_app_set_background_color", { color });
}

export function watchViewport() {
  addEventListener("resize", () => {
    stableHeight = Infinity;
    fit();
  });
  bridge.on("viewport_changed", ({ height, is_state_stable }) => {
    if (is_state_stable && height > 0) stableHeight = height;
    fit();
  });
  bridge.on("safe_area_changed", ({ bottom }) => {
    bottomInset = bottom || 0;
    fit();
  });
  bridge.on("theme_changed", ({ theme_params }) => follow(theme_params || {}));
  fit();
  follow(bridge.launchTheme);
}
