// A <tg-time> is a moment that the reader's app writes out, in the reader's language and time zone.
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
}

// A countdown is written once and then stands still, as it may on Android.
export function timeElement(moment, format) {
  return element("time", { dateTime: new Date(moment * 1000).toISOString() }, spell(moment, format));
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
