// What covers the table: a round's scores, a result, a stop, or the wait for a deal.

import { after, animate, byId, fill, guardNewButtons, isSlowPhone, make, prefersStillness, rich } from "./dom.js";

const MEDALS = ["🥇", "🥈", "🥉"];
const CONFETTI = ["#ffd75e", "#ff6b8b", "#5cc8ff", "#8fe08a", "#ffab66", "#c9a2ff"];

/**
 * @param {(HTMLElement | false | undefined)[]} content
 * @param {HTMLElement[]} buttons
 */
export function lowerCurtain(content, buttons) {
  const curtain = byId("curtain");
  const panel = make(".panel", make(".content", ...content), make(".buttons", ...buttons));
  const isNew = curtain.hidden;
  if (!isNew && curtain.querySelector(".panel")?.innerHTML === panel.innerHTML) return;
  guardNewButtons(curtain, () => (fill(curtain, panel).hidden = false));
  curtain.setAttribute("aria-label", panel.querySelector("h2, p")?.textContent || "");
  if (!isNew) return;
  panel.tabIndex = -1;
  panel.focus({ preventScroll: true });
  panel.removeAttribute("tabindex");
  animate(panel, { transform: ["scale(.85)", "none"], opacity: [0, 1] }, { duration: 280, easing: "ease-out" });
  panel.querySelectorAll("li").forEach((row, index, rows) => {
    const delay = 200 + (rows.length - 1 - index) * 160;
    animate(
      row,
      { transform: ["translateX(-12%)", "none"], opacity: [0, 1] },
      { duration: 260, delay, fill: "backwards" },
    );
  });
}

export function raiseCurtain() {
  byId("curtain").hidden = true;
}

/**
 * @param {import("./types.js").Place[]} places
 * @param {import("./seats.js").Seats} seats
 */
export function podium(places, seats) {
  const rows = places.map(({ seat, rank, figure, note }) => {
    const who = make("span.placed", make("bdi", seats.nameOf(seat)), note && make("small", note));
    const row = make("li", make("span.medal", MEDALS[rank - 1] || String(rank)), who, make("b", figure));
    row.classList.toggle("first", rank === 1);
    return row;
  });
  return make("ol.podium", ...rows);
}

/**
 * Returns the first line as a heading, and the paragraphs that follow.
 * @param {string} html
 */
export function headed(html) {
  const [first, ...rest] = html.split("\n");
  const paragraphs = rest.join("\n").trim().split("\n\n");
  return [rich(first, "h2"), ...paragraphs.filter(Boolean).map((paragraph) => rich(paragraph))];
}

/** @param {number} pieces */
export function throwConfetti(pieces) {
  for (let index = 0; index < (prefersStillness() ? 0 : pieces / (isSlowPhone ? 3 : 1)); index++) {
    const piece = make(".confetti");
    piece.style.left = `${Math.random() * 100}%`;
    piece.style.background = CONFETTI[index % CONFETTI.length];
    byId("app").append(piece);
    const fallen = `translate(${Math.random() * 30 - 15}vw, 105vh) rotate3d(1, ${Math.random()}, 1, ${2 + Math.random() * 3}turn)`;
    const timing = { duration: 1800 + Math.random() * 1500, delay: Math.random() * 700, easing: "ease-in" };
    after(animate(piece, { transform: ["none", fallen] }, timing), () => piece.remove());
  }
}
