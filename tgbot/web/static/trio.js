// Draws Trio: each seat's row of cards and its trios, and the centre.

import { say } from "./data.js";
import { make } from "./dom.js";

/**
 * @typedef {{key: string, face?: string, up?: boolean, note?: string}} Card
 * @typedef {{seats: {cards: Card[], trios: Card[][], needs: string}[], center: {letter: string, card: Card | null}[],
 *   earlier?: boolean}} Table
 * @typedef {import("./cards.js").Spot} Spot
 */

export class Trio {
  /** @param {import("./types.js").Parts} parts */
  constructor({ cards, seats, words, actions }) {
    this.cards = cards;
    this.seats = seats;
    this.places = seats.all.map(({ plate, act, score }, seat) => {
      const [row, trios] = [make(seat === seats.own ? ".row.own" : ".row"), make(".trios")];
      row.dataset.empty = say("no-cards");
      row.setAttribute("role", "group");
      return { row, trios, needs: score, head: make(".head", plate, trios), act };
    });
    this.center = make(".center");
    const seatOf = (/** @type {number} */ seat) => {
      const { head, row, act } = this.places[seat];
      return make(".seat", head, row, act);
    };
    const rivals = make(".rivals", ...seats.others.map(seatOf));
    const { head, row, act } = this.places[seats.near];
    const near = make(".near", make(".seat", head, act), actions);
    this.element = make(".trio", rivals, make(".middle", this.center), words.element, near, make(".bottom", row));
    this.element.dataset.seats = String(seats.all.length);
  }

  /**
   * @param {Table} table
   * @param {import("./types.js").Change} change
   */
  draw(table, change) {
    if (!this.center.childElementCount) this.makeCenter(table);
    if (change.cue === "deal") this.cards.clear();
    /** @type {(card: Card, zone: string, parent: HTMLElement, looks: string[]) => Spot} */
    const spot = ({ key, face, up, note }, zone, parent, looks) => {
      // An earlier table comes with no notes, so each card keeps the one that it shows.
      const kept = table.earlier && !face ? this.cards.all.find((one) => one.key === key)?.note : note;
      const noted = kept ? ["noted", ...(Number.isNaN(Number(kept)) ? ["bound"] : [])] : [];
      return { key, face, note: kept, zone, parent, looks: [...looks, ...(up ? ["up"] : noted)] };
    };
    const lying = table.seats.flatMap(({ cards, trios }, seat) => {
      const down = cards.filter((card) => !card.up);
      const { row, trios: won } = this.places[seat];
      const end = (/** @type {Card} */ card) => (card === down[0] || card === down[down.length - 1] ? ["end"] : []);
      return [
        ...cards.map((card) => spot(card, `row ${seat}`, row, end(card))),
        ...trios.flatMap((trio) => trio.map((card, at) => spot(card, `trios ${seat}`, won, at < 2 ? ["behind"] : []))),
      ];
    });
    const central = table.center.flatMap(({ card }, place) =>
      card ? [spot(card, "center", /** @type {HTMLElement} */ (this.center.children[place]), [])] : [],
    );
    const label = () =>
      table.seats.forEach(({ cards, needs }, seat) => {
        const place = this.places[seat];
        place.needs.textContent = needs;
        place.row.style.setProperty("--count", String(cards.length));
        place.row.setAttribute("aria-label", this.seats.nameOf(seat));
      });
    const dealer = /** @type {HTMLElement} */ (this.center.children[0]);
    this.cards.arrange([...lying, ...central], label, change.animated ? () => ({ from: dealer, isDrawn: true }) : null);
    this.element.dataset.cue = change.cue || "";
  }

  /** @param {string} key */
  target(key) {
    return this.cards.all.find((card) => card.key === key)?.node || null;
  }

  inspect() {
    return false;
  }

  /** @param {Table} table */
  makeCenter({ center }) {
    this.center.dataset.count = String(center.length);
    for (const { letter } of center) this.center.append(make(".place", make("span.letter", letter)));
  }
}
