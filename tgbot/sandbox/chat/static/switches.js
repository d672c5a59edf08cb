// Large text is this browser's own choice, while Telegram's limits hold for everyone.
import { changed } from "./dom.js";
import { post } from "./server.js";

const largeText = document.querySelector("#large-text");
const limits = document.querySelector("#limits");

export function renderSwitches(state) {
  largeText.checked = sessionStorage.getItem("large text") === "true";
  if (changed(limits, state.limits)) limits.checked = state.limits;
  limits.disabled = state.skipping;
}

largeText.onchange = () => sessionStorage.setItem("large text", largeText.checked);
limits.onchange = () => post("set-limits", { on: limits.checked }).catch(() => (limits.checked = !limits.checked));
