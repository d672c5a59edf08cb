// Moves the demo's clock ahead, so that a slow match can be tried in a minute.
import { post } from "./server.js";
import { timeElement } from "./times.js";

const opener = document.querySelector("#skip-time");
const dialog = document.querySelector("#skip");
let lead = 0;

export function renderSkip({ now, can_skip, skipping }) {
  lead = now - Date.now() / 1000;
  opener.hidden = !can_skip;
  opener.disabled = skipping;
}

opener.onclick = () => {
  dialog.querySelector(".now").replaceChildren(timeElement(Date.now() / 1000 + lead, "wdt"));
  dialog.showModal();
};
for (const choice of dialog.querySelectorAll(".choices button")) {
  choice.onclick = () => post("skip", { length: choice.value });
}
