// Lights up what the offers allow, and turns touches into one of them. It knows no rule of any game.

import { feel } from "./cues.js";
import { say } from "./data.js";
import { button, fill, guardNewButtons, make, setPressable, shake } from "./dom.js";
import { partOf } from "./faces.js";
import { toast } from "./sheet.js";

const MARKS = ["lit", "picked", "playable", "hovered"];

/** @typedef {import("./types.js").Offer} Offer */

export class Picking {
  /**
   * @param {import("./types.js").Board} board
   * @param {import("./types.js").Parts} parts
   * @param {(offer: Offer) => void} onChoice
   */
  constructor(board, parts, onChoice) {
    this.board = board;
    this.parts = parts;
    this.onChoice = onChoice;
    /** @type {Offer[]} */
    this.offers = [];
    /** @type {HTMLElement[]} */
    this.buttons = [];
    /** @type {Map<HTMLElement, Offer>} */
    this.lit = new Map();
    /** @type {HTMLElement | null} */
    this.picked = null;
    this.prompt = "";
  }

  /**
   * @param {Offer[]} offers
   * @param {string} prompt
   * @param {HTMLElement[]} buttons They stand beside the hand while no card is picked.
   */
  offer(offers, prompt, buttons) {
    Object.assign(this, { offers, prompt, buttons });
    if (this.parts.cards.of(this.picked)?.zone !== "hand") this.picked = null;
    // Only buttons that come by themselves are guarded. One that a picked card calls up may be pressed at once.
    guardNewButtons(this.parts.actions, () => this.mark());
  }

  /** @param {HTMLElement | null} card */
  pick(card) {
    this.picked = card;
    this.mark();
  }

  /** @param {HTMLElement} touched */
  tap(touched) {
    const target = this.litAround(touched);
    const card = this.parts.cards.of(touched.closest(".card"));
    if (target) {
      this.choose(target);
    } else if (card?.zone === "hand") {
      feel("pick");
      this.pick(card.node === this.picked ? null : card.node);
    } else if (touched.closest("button")) {
      return;
    } else if (this.picked) {
      this.pick(null);
    } else if (card?.key && !card.looks?.includes("up") && !card.zone.startsWith("trios")) {
      shake(partOf(card.node, "sides"));
      toast(say(this.isGuided() ? "follow-the-lesson" : this.offers.length ? "only-the-ends" : "not-your-turn"));
    } else if (!this.board.inspect(touched) && card) {
      this.explain(card.node);
    }
  }

  /** @param {HTMLElement} node */
  explain(node) {
    const face = this.parts.cards.of(node)?.face;
    toast(face ? this.parts.cards.faces[face].about : node.dataset.name || "", face && this.parts.cards.faces[face]);
  }

  /** @param {HTMLElement} node */
  lift(node) {
    const card = this.parts.cards.of(node);
    const canMove = card?.zone === "hand" && this.offers.some((offer) => offer.cards.includes(card.face || ""));
    if (canMove) this.pick(node);
    return canMove;
  }

  /** @param {HTMLElement | null} over */
  hover(over) {
    const target = over && this.litAround(over);
    for (const element of this.lit.keys()) element.classList.toggle("hovered", element === target);
  }

  /** @param {HTMLElement | null} over */
  drop(over) {
    const target = over && this.litAround(over);
    if (target) this.choose(target);
    else this.hover(null);
  }

  /** @param {HTMLElement} touched */
  litAround(touched) {
    return [...this.lit.keys()].find((element) => element.contains(touched));
  }

  /** @param {HTMLElement} target */
  choose(target) {
    const offer = /** @type {Offer} */ (this.lit.get(target));
    const played = offer.data || !offer.cards.length ? null : this.picked || this.holding(offer.cards[0])[0];
    for (const node of [played, !offer.data && target.closest(".card")]) if (node) node.classList.add("sent");
    this.picked = null;
    this.offer([], "", []);
    this.onChoice(offer);
  }

  /** @param {string} face */
  holding(face) {
    return this.parts.cards.in("hand").flatMap((card) => (card.face === face ? [card.node] : []));
  }

  isGuided() {
    return this.offers.length === 1 && Boolean(this.offers[0].pointed);
  }

  mark() {
    const { cards, actions, words } = this.parts;
    const face = cards.of(this.picked)?.face;
    const open = this.offers.filter((offer) => (face ? offer.cards.includes(face) : !offer.cards.length));
    this.clearMarks();
    this.picked?.classList.add("picked");
    for (const offer of open) for (const target of this.targetsOf(offer, face)) this.light(target, offer);
    for (const offer of open) {
      const spare = offer.spare_target && this.board.target(offer.spare_target);
      const isAlone = open.filter((one) => one.spare_target === offer.spare_target).length === 1;
      if (spare && isAlone && !this.lit.has(spare)) this.light(spare, offer, true);
    }
    for (const offer of face ? [] : this.offers.filter((one) => one.target || one.pointed)) {
      for (const node of offer.cards.flatMap((card) => this.holding(card))) node.classList.add("playable");
      if (offer.pointed && offer.cards.length && !offer.is_a_button_too) point(this.holding(offer.cards[0])[0]);
    }
    const pressed = this.offers.filter((offer) => offer.is_a_button_too || (!offer.target && open.includes(offer)));
    fill(actions, ...pressed.map((offer) => this.buttonFor(offer)), ...(face && open.length ? [] : this.buttons));
    if (!face) return words.ask(this.prompt);
    const next = open.some((offer) => offer.target) ? "now-tap" : "only-discard";
    const notes = new Set(open.flatMap(({ note }) => (note && note !== cards.faces[face].lack ? [note] : [])));
    const isPointed = open.some((offer) => offer.pointed);
    if (this.isGuided())
      words.ask(isPointed ? this.prompt : say("follow-the-lesson"), isPointed ? "" : cards.faces[face].about);
    else words.ask(open.length ? [...notes].join(" ") || say(next) : this.prompt, cards.faces[face].about);
    if (this.isGuided() && !isPointed) point(this.holding(this.offers[0].cards[0])[0]);
  }

  clearMarks() {
    const { element } = this.board;
    for (const mark of element.querySelectorAll(".tag, .finger")) mark.remove();
    for (const marked of element.querySelectorAll(MARKS.map((name) => `.${name}`).join()))
      marked.classList.remove(...MARKS);
    for (const named of element.querySelectorAll("[data-name]")) {
      if (!(named instanceof HTMLElement)) continue;
      const isPressable = named.matches(".hand > .card, .stack");
      named.setAttribute("aria-label", named.dataset.name || "");
      named.setAttribute(
        "aria-hidden",
        String(named.matches(".buried, .behind, .stack .card, .pile .card, .dispute .card")),
      );
      setPressable(named, isPressable);
      if (named.matches(".hand > .card")) named.setAttribute("aria-pressed", String(named === this.picked));
      else named.removeAttribute("aria-pressed");
    }
    this.lit.clear();
  }

  /**
   * @param {Offer} offer
   * @param {string | undefined} face
   */
  targetsOf({ target, cards }, face) {
    if (target !== "hand")
      return [target && this.board.target(target)].flatMap((element) => (element ? [element] : []));
    return this.holding(cards[0] === face ? cards[1] : cards[0]).filter((node) => node !== this.picked);
  }

  /**
   * @param {HTMLElement} target
   * @param {Offer} offer
   * @param {boolean} isSpare
   */
  light(target, offer, isSpare = false) {
    this.lit.set(target, offer);
    setPressable(target, true).classList.add("lit");
    target.setAttribute("aria-label", offer.label);
    const holder = target.matches(".card") ? partOf(target, "body") : target;
    const tag = isSpare ? offer.spare_tag : offer.tag;
    if (tag) holder.append(make(`span.tag.${offer.style || "plain"}`, offer.data ? `📌 ${tag}` : tag));
    if (offer.pointed && !(isSpare && offer.target)) point(target);
  }

  /** @param {Offer} offer */
  buttonFor(offer) {
    const label = `${offer.data ? "📌 " : offer.pointed ? "👉 " : ""}${offer.label}`;
    // It may come up where a harmless button stood, so one that spends a card never looks like that one.
    const usual = offer.cards.length ? "spends" : "quiet";
    const element = button(label, offer.style || (offer.pointed ? "success" : usual), null);
    this.lit.set(element, offer);
    return element;
  }
}

/** @param {HTMLElement | undefined} target */
function point(target) {
  const finger = make("span.finger", "👆");
  finger.setAttribute("aria-hidden", "true");
  (target?.matches(".card") ? partOf(target, "body") : target)?.append(finger);
}
