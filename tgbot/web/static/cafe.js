// Draws Café da Tarde: each seat's sets, the deck and the pile, a dispute, and the hand.

import { figure, say, signed } from "./data.js";
import { animate, fill, make, rich, setPressable } from "./dom.js";
import { partOf, sampleOf } from "./faces.js";
import { openSheet, toast } from "./sheet.js";

const SETS_SEEN = 3;
const PILE_SEEN = 3;
const FEW_RIVALS = 2;

/**
 * @typedef {{cards: string[], worth: number, dry: boolean}} CardSet
 * @typedef {{stack: CardSet[], vault: CardSet[], rotten: CardSet[], score: number, held: number,
 *   parts: {earlier: number, forgot: number}}} Seat
 * @typedef {{heading: string, seat: number, attack: string[], defence: string[], stake: string}} Dispute
 * @typedef {{seats: Seat[], hand: string[], pile: string[], deck: number, forgetful: boolean, round: string | null,
 *   ending: string | null, dispute: Dispute | null, shown?: string[]}} Table
 * @typedef {import("./cards.js").Spot} Spot
 */

/** @param {CardSet[]} sets */
const worthOf = (sets) => sets.reduce((sum, set) => sum + set.worth, 0);

export class Cafe {
  /** @param {import("./types.js").Parts} parts */
  constructor({ cards, seats, words, actions }) {
    this.cards = cards;
    this.seats = seats;
    /** @type {Table | null} */
    this.table = null;
    this.places = seats.all.map(({ plate, act }) => {
      const [worth, held, vacant] = [make("b.worth"), make("span.held"), make("span.vacant")];
      const stack = setPressable(make(".stack", vacant, worth), true);
      const [locked, beneath, spoiled] = [make("span"), make("span.beneath"), make("span.spoiled")];
      const vault = make(".vault", locked);
      const element = make(".seat", plate, make(".sets", stack, make(".chips", beneath, vault, spoiled, held, act)));
      return { element, stack, vacant, worth, vault, locked, beneath, spoiled, held };
    });
    this.deck = make(".deck");
    this.pile = make(".pile");
    this.round = make(".round");
    this.shown = make(".shown");
    this.hand = make(".hand");
    this.hand.dataset.empty = say("empty-hand");
    this.hand.setAttribute("role", "group");
    this.hand.setAttribute("aria-label", say("hand"));
    this.wanted = make("b.worth");
    this.scene = {
      heading: make("h2"),
      stake: make(".stake", this.wanted),
      attack: make(".played.attack"),
      defence: make(".played.defence"),
      worth: make(".at-stake"),
    };
    const { heading, stake, attack, defence, worth } = this.scene;
    const clash = make(".clash", stake, defence, make("span.swords", "⚔️"), attack);
    this.dispute = make(".dispute", heading, clash, worth);
    this.dispute.hidden = true;
    const rivals = make(".rivals", ...seats.others.map((seat) => this.places[seat].element));
    rivals.style.setProperty("--count", String(seats.others.length));
    rivals.dataset.count = String(seats.others.length);
    rivals.classList.toggle("few", seats.others.length <= FEW_RIVALS);
    const labelled = (/** @type {HTMLElement} */ place, /** @type {string} */ key) => make(".spot", place, say(key));
    const spots = [labelled(this.deck, "deck"), labelled(this.pile, "pile")];
    const middle = [this.round, ...spots, words.more, this.shown, this.dispute];
    const near = make(".near", this.places[seats.near].element, actions);
    const hand = seats.own !== null && this.hand;
    this.element = make(".cafe", rivals, make(".middle", ...middle), words.element, near, hand);
  }

  /**
   * @param {Table} table
   * @param {import("./types.js").Change} change
   */
  draw(table, change) {
    const isDeal = change.cue === "deal";
    if (isDeal) this.cards.clear();
    const source = (/** @type {Spot} */ spot) =>
      isDeal || change.cue === "draw" || spot.zone === "hand" || change.seat === undefined
        ? { from: this.deck, isDrawn: true }
        : { from: this.seats.all[change.seat].avatar };
    const held = this.cards.in("hand").map(({ node }) => node);
    this.cards.arrange(this.spots(table), () => this.label(table, change), change.animated ? source : null);
    this.markDrawn(held, change);
    this.table = table;
  }

  /**
   * A drawn card is marked until one is played, or the twin of a played card would seem never to have left.
   * @param {HTMLElement[]} held The hand as it was.
   * @param {import("./types.js").Change} change
   */
  markDrawn(held, { cue }) {
    const hand = this.cards.in("hand").map(({ node }) => node);
    if (held.some((node) => !hand.includes(node))) for (const node of held) node.querySelector(".drawn")?.remove();
    if (cue !== "draw") return;
    for (const node of hand) if (!held.includes(node)) partOf(node, "body").append(make("span.drawn", say("drawn")));
  }

  /** @param {string} name */
  target(name) {
    const [kind, seat] = name.split(" ");
    return kind === "seat" ? this.places[Number(seat)].stack : kind === "pile" ? this.pile : this.dispute;
  }

  /** @param {HTMLElement} touched */
  inspect(touched) {
    if (this.deck.contains(touched) && this.table?.deck && this.seats.own !== null) {
      toast(say(this.table.forgetful ? "draws-by-button" : "draws-itself"));
      return true;
    }
    const seat = this.places.findIndex(({ element }) => element.contains(touched));
    if (seat < 0 || !this.table) return false;
    const { stack, vault, rotten, score, held, parts } = this.table.seats[seat];
    const row = (/** @type {CardSet} */ { cards, worth, dry }) => {
      const samples = [...cards].reverse().map((card) => sampleOf(this.cards.faces[card]));
      const lack = dry && this.cards.faces[cards[cards.length - 1]].lack;
      return make(".sum", make(".spread", ...samples, lack && rich(lack, "small.faint")), make("b", figure(worth)));
    };
    /** @type {(key: string, sets: CardSet[]) => HTMLElement[]} */
    const group = (key, sets) => (sets.length ? [make("h3", say(key)), ...[...sets].reverse().map(row)] : []);
    /** @type {(key: string, points: number) => HTMLElement} */
    const line = (key, points) => make(`.sum.${key}`, make("span", say(key)), make("b", figure(points)));
    openSheet(this.seats.nameOf(seat), [
      ...group("top", stack.slice(-1)),
      ...group("beneath", stack.slice(0, -1)),
      ...group("vault", vault),
      ...group("rotten", rotten),
      ...(parts.earlier ? [line("earlier", parts.earlier)] : []),
      ...(parts.forgot ? [line("forgot", parts.forgot)] : []),
      line("total", score),
      make("p.faint", say("held", held)),
    ]);
    return true;
  }

  /**
   * @param {Table} table
   * @returns {Spot[]}
   */
  spots({ seats, hand, pile, dispute, shown }) {
    /** @type {(zone: string, parent: HTMLElement, faces: string[]) => Spot[]} */
    const row = (zone, parent, faces) =>
      faces.map((face, at) => ({ zone, parent, face, offsets: { at, of: faces.length } }));
    const lying = seats.flatMap(({ stack, vault, rotten }, seat) => {
      const left = dispute?.seat === seat ? stack.slice(0, -1) : stack;
      const { stack: parent, vault: safe } = this.places[seat];
      const locked = row(
        `vault ${seat}`,
        safe,
        [...vault, ...rotten].flatMap((set) => set.cards),
      );
      return [
        ...left.flatMap((set, at) => stacked(`stack ${seat}`, parent, set.cards, left.length - 1 - at)),
        ...locked.map((spot) => ({ ...spot, looks: ["buried"] })),
      ];
    });
    const discards = row("pile", this.pile, pile).map((spot, at) => ({
      ...spot,
      looks: at < pile.length - PILE_SEEN ? ["buried"] : [],
      offsets: { tilt: ((at * 7) % 13) - 6 },
    }));
    const wanted = dispute ? seats[dispute.seat].stack.slice(-1)[0].cards : [];
    return [
      ...row("hand", this.hand, hand),
      ...discards,
      ...lying,
      ...stacked("stake", this.scene.stake, wanted, 0),
      ...row("attack", this.scene.attack, dispute?.attack || []),
      ...row("defence", this.scene.defence, dispute?.defence || []),
      ...row("shown", this.shown, shown || []),
    ];
  }

  /**
   * @param {Table} table
   * @param {import("./types.js").Change} change
   */
  label({ seats, deck, pile, round, ending, dispute }, change) {
    seats.forEach(({ stack, vault, rotten, score, held }, seat) => {
      const place = this.places[seat];
      const left = dispute?.seat === seat ? stack.slice(0, -1) : stack;
      const [top, under] = [left[left.length - 1], worthOf(left.slice(0, -1))];
      const showing = top
        ? `${this.cards.faces[top.cards[top.cards.length - 1]].name}, ${say("points", top.worth)}`
        : "";
      this.seats.count(seat, score, change.animated);
      const isDry = top?.dry && this.cards.faces[top.cards[top.cards.length - 1]].lack;
      fill(place.worth, top && figure(top.worth), isDry && make("small", say("no-drink")));
      place.stack.classList.toggle("empty", !top);
      place.vacant.textContent = say(worthOf(vault) && !stack.length ? "all-locked" : "no-set");
      place.stack.dataset.name = `${this.seats.nameOf(seat)}: ${showing || place.vacant.textContent}`;
      const hasRoom = seat === this.seats.near || this.seats.others.length <= FEW_RIVALS;
      const locked = figure(worthOf(vault));
      place.beneath.textContent = under ? say("points-beneath", signed(under)) : "";
      place.locked.textContent = worthOf(vault) ? `🔒 ${hasRoom ? say("points-locked", locked) : locked}` : "";
      const cake = rotten.length ? this.cards.faces[rotten[0].cards[0]] : null;
      place.spoiled.textContent = cake ? `${hasRoom ? cake.name : cake.short} ${signed(worthOf(rotten))}` : "";
      place.held.textContent = deck || seat === this.seats.own ? "" : say("held-short", held);
    });
    this.deck.classList.toggle("empty", !deck);
    fill(this.deck, make("b", String(deck)));
    this.pile.dataset.name = `${say("pile")}: ${pile.length ? this.cards.faces[pile[pile.length - 1]].name : "–"}`;
    fill(this.round, round && make("p", say("round", round)), ending && make("p.ending", ending));
    this.wanted.textContent = dispute ? figure(worthOf(seats[dispute.seat].stack.slice(-1))) : "";
    this.showDispute(dispute, change);
  }

  /**
   * @param {Dispute | null} dispute
   * @param {import("./types.js").Change} change
   */
  showDispute(dispute, { animated }) {
    const isOpening = dispute && this.dispute.hidden;
    this.dispute.hidden = !dispute;
    this.element.classList.toggle("disputed", Boolean(dispute));
    if (!dispute) return;
    const { heading, worth } = this.scene;
    fill(heading, rich(dispute.heading, "span"));
    fill(worth, rich(dispute.stake, "span"));
    this.dispute.style.setProperty("--count", String(dispute.attack.length));
    this.dispute.dataset.name = `${heading.textContent} ${worth.textContent}`;
    if (!animated) return;
    if (isOpening) animate(heading, { transform: ["scale(1.6)", "none"], opacity: [0, 1] }, { duration: 300 });
    animate(worth, { transform: ["none", "scale(1.08)", "none"] }, { duration: 400, delay: 350 });
  }
}

/**
 * Of the top set the two top cards show, and of the next sets only an edge.
 * @param {string} zone
 * @param {HTMLElement} parent
 * @param {string[]} faces
 * @param {number} depth
 * @returns {Spot[]}
 */
function stacked(zone, parent, faces, depth) {
  return faces.map((face, at) => {
    const under = faces.length - 1 - at;
    const isSeen = depth ? depth < SETS_SEEN && !under : under < SETS_SEEN;
    const looks = [isSeen ? "" : "buried", depth ? "covered" : ""].filter(Boolean);
    return {
      zone,
      parent,
      face,
      looks,
      offsets: { depth: Math.min(depth, SETS_SEEN), under: depth ? 0 : Math.min(under, 2) },
    };
  });
}
