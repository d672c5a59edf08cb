// Each seat's nameplate: who it is, its score, its last act, and whether the table waits for it.

import { figure, say, signed } from "./data.js";
import { after, animate, fill, make, prefersStillness } from "./dom.js";

const COLOURS = ["#d9475f", "#1f77d0", "#c77d0a", "#2a9463", "#8a56cc", "#0b8fa3"];
const COUNTING = 600;
const REACTION_STAYS = 2600;

export class Seats {
  /**
   * @param {number} count
   * @param {number | null} own
   */
  constructor(count, own) {
    this.own = own;
    this.near = own ?? 0; // This seat is drawn at the bottom.
    this.others = Array.from({ length: count - 1 }, (_, step) => (this.near + 1 + step) % count);
    this.all = Array.from({ length: count }, (_, seat) => {
      const [avatar, name, score, act] = [make(".avatar"), make("bdi.who"), make("b.score"), make(".act")];
      avatar.style.background = COLOURS[seat];
      avatar.setAttribute("aria-hidden", "true");
      return { plate: make(".plate", avatar, make(".about", name, score)), avatar, name, score, act, points: 0 };
    });
  }

  /** @param {import("./types.js").Seat[]} seats */
  name(seats) {
    seats.forEach(({ name, computer }, seat) => {
      const one = this.all[seat];
      one.name.textContent = name;
      one.avatar.textContent = computer ? "🤖" : (name.match(/[\p{L}\p{N}\p{Emoji}]/u)?.[0] || "").toUpperCase();
      one.plate.title = computer ? `${name} (${say("computer")})` : name;
    });
  }

  /** @param {number} seat */
  nameOf(seat) {
    return this.all[seat].name.textContent || "";
  }

  /** @param {number | null | undefined} waiting */
  waitFor(waiting) {
    for (const [seat, { plate }] of this.all.entries()) plate.classList.toggle("waited", seat === waiting);
  }

  /** @param {import("./types.js").Act[]} acts */
  tag(acts) {
    for (const { seat, text, tone } of acts) {
      // The story keeps what touched the reader in view, and their corner has little room.
      fill(this.all[seat].act, seat !== this.own && make(`span.${tone}`, text));
    }
  }

  clearTags() {
    for (const { act } of this.all) fill(act);
  }

  /**
   * @param {number} seat
   * @param {number} points
   * @param {boolean} animated
   */
  count(seat, points, animated) {
    const one = this.all[seat];
    const [from, began] = [one.points, performance.now()];
    one.points = points;
    if (!animated || from === points || prefersStillness()) {
      one.score.textContent = figure(points);
      return;
    }
    const step = () => {
      const share = Math.min(1, (performance.now() - began) / COUNTING);
      if (one.points !== points) return;
      one.score.textContent = figure(Math.round(from + (points - from) * share));
      if (share < 1) requestAnimationFrame(step);
    };
    step();
    const change = make(points > from ? "b.change.gain" : "b.change.loss", signed(points - from));
    one.plate.append(change);
    const keyframes = { opacity: [0, 1, 1, 0], transform: ["scale(.5)", "scale(1.15)", "none", "translateY(-30%)"] };
    after(animate(change, { ...keyframes, offset: [0, 0.15, 0.8, 1] }, { duration: 1700 }), () => change.remove());
  }

  /**
   * @param {number} seat
   * @param {string} reaction
   */
  react(seat, reaction) {
    const bubble = make(".bubble", reaction);
    this.all[seat].plate.append(bubble);
    animate(bubble, { transform: ["scale(0)", "scale(1.3)", "none"] }, { duration: 300 });
    setTimeout(() => bubble.remove(), REACTION_STAYS);
  }
}
