// The words on the table: the last things that happened, and then what to do.

import { make, rich } from "./dom.js";

const MOST_TOLD = 3;

export class Message {
  constructor() {
    this.told = make(".told");
    this.asked = make(".asked");
    this.about = make(".about-card");
    this.element = make(".message", this.told, this.about, this.asked);
    for (const part of [this.told, this.about, this.asked]) part.setAttribute("aria-live", "polite");
    /** @type {number | undefined} */
    this.openTurn = undefined;
    /** @type {HTMLElement | null} */
    this.heading = null;
  }

  /** @param {string} html It stands over the news that follows, until the reader has moved. */
  head(html) {
    this.heading = this.told.appendChild(rich(html));
  }

  noteOwnMove() {
    this.heading?.remove();
    for (const sentence of this.told.children) sentence.classList.remove("kept");
  }

  /**
   * Each move of a turn tells that turn again from its start, so it takes the last one's place.
   * @param {string} html
   * @param {number} [turn]
   * @param {boolean} [isKept] What touched the reader outlasts later news, until they have moved.
   */
  tell(html, turn, isKept = false) {
    if (turn !== undefined && turn === this.openTurn) this.told.lastChild?.remove();
    this.openTurn = turn;
    this.told.appendChild(rich(html)).classList.toggle("kept", isKept);
    const older = this.leastWantedFirst().filter((one) => one !== this.told.lastChild);
    if (older.length >= MOST_TOLD) older[0].remove();
    this.fit();
  }

  leastWantedFirst() {
    const sentences = /** @type {HTMLElement[]} */ ([...this.told.children]);
    // While the table plays on, the newest sentence comes before a kept one, because it tells what is moving.
    const rank = (/** @type {HTMLElement} */ one) =>
      one === this.told.lastChild && !this.asked.firstChild ? 2 : Number(one.classList.contains("kept"));
    return sentences.sort((one, other) => rank(one) - rank(other));
  }

  forget() {
    this.told.textContent = "";
    this.openTurn = undefined;
  }

  /**
   * @param {string} html
   * @param {string} aboutCard It takes the story's place while a card is picked.
   */
  ask(html, aboutCard = "") {
    write(this.asked, html);
    write(this.about, aboutCard);
    this.told.hidden = Boolean(aboutCard);
    this.fit();
  }

  /** Old news goes first, then the letters shrink, then the middle of the table gives room, and the question stays. */
  fit() {
    const { element } = this;
    const sentences = this.leastWantedFirst();
    const overflows = () => element.scrollHeight > element.clientHeight + 1;
    element.classList.remove("tight", "crowded");
    for (const sentence of sentences) sentence.hidden = false;
    for (const sentence of sentences.slice(0, -1)) sentence.hidden = !sentence.matches(".kept") && overflows();
    element.classList.toggle("tight", overflows());
    for (const sentence of sentences.slice(0, -1)) sentence.hidden = sentence.hidden || overflows();
    element.classList.toggle("crowded", overflows());
    if (this.asked.firstChild) for (const sentence of sentences) sentence.hidden = sentence.hidden || overflows();
    element.scrollTop = this.about.firstChild ? 0 : element.scrollHeight;
  }
}

/**
 * Words that have not changed are left alone, or a screen reader would say them again.
 * @param {HTMLElement} part
 * @param {string} html
 */
function write(part, html) {
  if (part.dataset.html === html) return;
  part.dataset.html = html;
  part.textContent = "";
  if (html) part.append(rich(html));
}
