// <tg-time>: a moment that the reader's app writes out, in the reader's language and time zone.
import { element } from "./dom.js";

const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];
const PARTS = {
  w: { weekday: "short" },
  d: { day: "2-digit", month: "2-digit", year: "2-digit" },
  D: { day: "numeric", month: "long", year: "numeric" },
  t: { hour: "numeric", minute: "2-digit" },
  T: { hour: "numeric", minute: "2-digit", second: "2-digit" },
};
let serverLead = 0;

export function followServerClock(now) {
  serverLead = now - Date.now() / 1000;
  refreshCountdowns();
}

export function timeElement(moment, format) {
  const node = element("time", { dateTime: new Date(moment * 1000).toISOString() }, spell(moment, format));
  if (format === "r") Object.assign(node, { className: "countdown", ariaLive: "off" });
  return node;
}

function spell(moment, format) {
  const language = document.documentElement.lang;
  if (format !== "r") {
    const options = Object.assign({}, ...[...format].map((letter) => PARTS[letter]));
    return new Intl.DateTimeFormat(language, options).format(moment * 1000);
  }
  const seconds = moment - Date.now() / 1000 - serverLead;
  const [unit, size] = UNITS.find(([, size]) => Math.abs(seconds) >= size) ?? UNITS.at(-1);
  return new Intl.RelativeTimeFormat(language).format(Math.round(seconds / size), unit);
}

function refreshCountdowns() {
  for (const node of document.querySelectorAll(".countdown")) {
    node.textContent = spell(Date.parse(node.dateTime) / 1000, "r");
  }
}

setInterval(refreshCountdowns, 1000);
