// Counts down to the deadline, by the bot's time, since a phone's own may be wrong.

import { feel } from "./cues.js";
import { say } from "./data.js";
import { byId } from "./dom.js";

const HURRY_FROM = 10;
const COUNTED_UP_TO = 3600; // A later deadline is given as a day and an hour.
let [deadline, skew, ticking, isOwn] = [0, 0, 0, false];

export const secondsLeft = () => (deadline ? Math.max(0, deadline - skew - Date.now() / 1000) : Infinity);

/** @param {import("./types.js").State | null} state */
export function setClock(state) {
  deadline = state?.clock?.deadline || 0;
  skew = state ? state.now - Date.now() / 1000 : 0;
  isOwn = Boolean(state?.asked);
  clearInterval(ticking);
  if (deadline) ticking = window.setInterval(() => tick(true), 1000);
  tick(false);
}

/** @param {boolean} mayWarn */
function tick(mayWarn) {
  const [clock, left] = [byId("clock"), Math.floor(secondsLeft())];
  clock.hidden = !deadline;
  if (!deadline) return;
  clock.textContent = `⏳ ${left > COUNTED_UP_TO ? say("until", dayAndHour()) : minutesAndSeconds(left)}`;
  clock.classList.toggle("own", isOwn);
  clock.classList.toggle("hurry", isOwn && left <= HURRY_FROM);
  if (mayWarn && isOwn && left === HURRY_FROM) feel("hurry");
}

/** @param {number} seconds */
const minutesAndSeconds = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

const dayAndHour = () =>
  new Date(deadline * 1000).toLocaleString(document.documentElement.lang, {
    weekday: "short",
    hour: "numeric",
    minute: "2-digit",
  });
