// The words on the table: the last things that happened, and then what to do.

import { say } from "./data.js";
import { button, byId, make, rich } from "./dom.js";

const MOST_TOLD = 3;
const CUTS = [4, 3, 2]; // A sentence is cut to each of these numbers of lines in turn.

export class Message {
  constructor() {
    this.told = make(".told");
    this.asked = make(".asked");
    this.about = make(".about-card");
    this.element = make(".message", this.told, this.about, this.asked);
    for (const part of [this.told, this.about, this.asked]) part.setAttribute("aria-live", "polite");
    // A game that has room for it shows this button while some news is out of view.
    this.more = button(say("more-news"), "more-news", () => byId("story").click());
    this.more.hidden = true;
    this.hasDroppedNews = false;
    /** @type {number | undefined} */
    this.openTurn = undefined;
    this.openColour = "";
    /** @type {HTMLElement | null} */
    this.heading = null;
  }

  /** @param {string} html It stands over the news that follows, until the reader has moved. */
  head(html) {
    this.heading = this.told.appendChild(rich(html));
  }

  noteOwnMove() {
    this.heading?.remove();
    for (const sentence of this.told.children) sentence.classList.remove("news", "kept");
    this.hasDroppedNews = false;
  }

  /**
   * Each move of a turn tells that turn again from its start, so it takes the last one's place.
   * @param {string} html
   * @param {number} [turn]
   * @param {{isNews?: boolean, isKept?: boolean, colour?: string}} [how] What touched the reader is kept until they
   *   have moved. A turn keeps the colour of whoever began it.
   */
  tell(html, turn, { isNews = false, isKept = false, colour = "" } = {}) {
    if (turn !== undefined && turn === this.openTurn) this.told.lastChild?.remove();
    else this.openColour = colour;
    this.openTurn = turn;
    const sentence = this.told.appendChild(rich(html));
    sentence.style.setProperty("--colour", this.openColour);
    sentence.classList.toggle("news", isNews || isKept);
    sentence.classList.toggle("kept", isKept);
    const older = this.leastWantedFirst().filter((one) => one !== sentence);
    if (older.length >= MOST_TOLD) {
      this.hasDroppedNews = this.hasDroppedNews || older[0].matches(".news");
      older[0].remove();
    }
    this.fit();
  }

  leastWantedFirst() {
    const sentences = /** @type {HTMLElement[]} */ ([...this.told.children]);
    // While the table plays on, the newest sentence comes before a kept one, because it tells what is moving.
    const rank = (/** @type {HTMLElement} */ one) =>
      one === this.told.lastChild && !this.asked.firstChild
        ? 3
        : one.matches(".kept")
          ? 2
          : Number(one.matches(".news"));
    return sentences.sort((one, other) => rank(one) - rank(other));
  }

  forget() {
    this.told.textContent = "";
    this.openTurn = undefined;
    this.hasDroppedNews = false;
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

  /** What the reader knows goes first, then the letters shrink, then news is cut short, and only then does it go. */
  fit() {
    const { element } = this;
    const sentences = this.leastWantedFirst();
    const overflows = () => element.scrollHeight > element.clientHeight + 1;
    const hide = (/** @type {HTMLElement[]} */ some) => {
      for (const sentence of some) sentence.hidden = sentence.hidden || overflows();
    };
    element.classList.remove("tight");
    for (const sentence of sentences) {
      sentence.hidden = false;
      sentence.classList.remove("cut");
    }
    hide(sentences.slice(0, -1).filter((one) => !one.matches(".news")));
    element.classList.toggle("tight", overflows());
    const spare = this.asked.firstChild ? sentences : sentences.slice(0, -1);
    for (const lines of CUTS) for (const sentence of spare) if (overflows()) cut(sentence, lines);
    hide(spare);
    const isLacking = (/** @type {HTMLElement} */ one) => one.hidden || one.scrollHeight > one.clientHeight + 4;
    const isWhole = !this.hasDroppedNews && !sentences.some((one) => one.matches(".news") && isLacking(one));
    this.more.hidden = isWhole || Boolean(this.told.hidden);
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

/**
 * @param {HTMLElement} sentence
 * @param {number} lines
 */
function cut(sentence, lines) {
  sentence.classList.add("cut");
  sentence.style.setProperty("--lines", String(lines));
}
