// One match's table: it turns what the bot sends into moments, and shows each.

import { Cafe } from "./cafe.js";
import { Cards } from "./cards.js";
import { secondsLeft } from "./clock.js";
import { feel } from "./cues.js";
import { lowerCurtain, podium, raiseCurtain, throwConfetti } from "./curtain.js";
import { say } from "./data.js";
import { button, byId, fill, make, rich } from "./dom.js";
import { useBackOf } from "./faces.js";
import { Message } from "./message.js";
import { Picking } from "./picking.js";
import { Playback } from "./playback.js";
import { Seats } from "./seats.js";
import { Trio } from "./trio.js";
import { fit, keepInView } from "./viewport.js";

/** @type {Record<string, new (parts: import("./types.js").Parts) => import("./types.js").Board>} */
const BOARDS = { cafe: Cafe, trio: Trio };
const SHARE_OF_THE_CLOCK = 0.1; // Moments that would take more of a player's time than this are skipped.

/**
 * @typedef {import("./playback.js").Moment} Moment
 * @typedef {import("./types.js").State} State
 */

export class Table {
  /**
   * @param {import("./types.js").Setup} setup
   * @param {State} state
   * @param {(offer: import("./types.js").Offer) => void} onChoice
   */
  constructor(setup, state, onChoice) {
    useBackOf(setup.game);
    this.words = new Message();
    this.seats = new Seats(state.seats.length, state.seat);
    this.seats.name(state.seats);
    const [cards, actions] = [new Cards(setup.faces), make(".actions")];
    const parts = { cards, seats: this.seats, actions, words: this.words };
    this.board = new BOARDS[setup.game](parts);
    this.playback = new Playback();
    this.picking = new Picking(this.board, parts, onChoice);
    this.isDrawn = false;
    /** @type {HTMLElement[]} */
    this.whileWatching = [];
    fill(byId("board"), this.board.element);
    this.board.draw(state.start || state.table, { animated: false });
    fit();
  }

  /**
   * @param {State} state
   * @param {(animated: boolean) => void} settle Shows what may be done, once the moves have been seen.
   */
  show(state, settle) {
    const { start, recap, table } = state;
    const isDeal = !this.isDrawn && !state.moves && !state.over;
    const isCatchingUp = Boolean(start) && !this.isDrawn;
    if (isCatchingUp) this.catchUp(state.story.length);
    if (recap && !this.isDrawn) {
      this.seats.tag(recap.acts);
      if (recap.text) this.words.tell(recap.text);
    }
    this.isDrawn = true;
    this.seats.name(state.seats);
    /** @type {Moment[]} */
    const moments = isDeal ? [this.drawing(table, "deal")] : [];
    moments.push(...this.momentsOf(state.story, table).map((moment) => ({ ...moment, isLeisurely: isCatchingUp })));
    const hasDrawn = moments.length > 0 && (isDeal || state.story.some((entry) => entry.frames.length));
    const show = (/** @type {boolean} */ animated) => {
      this.whileWatching = [];
      if (!hasDrawn) this.board.draw(table, { animated: false });
      this.seats.waitFor(state.waiting);
      keepInView();
      settle(animated);
    };
    this.playback.add([...moments, { show, cue: state.curtain?.places && state.story.length ? "draw" : undefined }]);
    if (state.asked && this.playback.timeLeft() / 1000 > secondsLeft() * SHARE_OF_THE_CLOCK) this.playback.finish();
  }

  /** @param {number} entries */
  catchUp(entries) {
    this.words.head(`<i>${say("missed")}</i>`);
    this.playback.add([{ cue: "draw", show: () => {} }]);
    this.whileWatching = entries > 1 ? [button(say("skip"), "skip", () => this.playback.finish())] : [];
  }

  /**
   * @param {import("./types.js").Entry[]} story
   * @param {any} last The table as the story leaves it.
   * @returns {Moment[]}
   */
  momentsOf(story, last) {
    return story.flatMap((entry) => {
      const { text, acts, round, seat, turn } = entry;
      const begin = () => {
        this.picking.offer([], "", this.whileWatching);
        const colour = seat === undefined ? "" : this.seats.all[seat].avatar.style.backgroundColor;
        if (text) this.words.tell(text, turn, { isNews: seat !== this.seats.own, isKept: entry.touches, colour });
        if (seat !== undefined) this.seats.waitFor(seat);
      };
      const frames = entry.frames.map((frame) => this.drawing(frame.table || last, frame.cue, seat));
      const moments = [...(round ? [this.roundEnd(round, text || "")] : []), ...frames];
      const [first, ...rest] = moments.length ? moments : [{ cue: "news", show: () => {} }];
      /** @type {Moment["show"]} */
      const show = (animated) => {
        begin();
        first.show(animated);
        if (!round) this.seats.tag(acts || []);
      };
      return [{ cue: first.cue, show }, ...rest];
    });
  }

  /**
   * @param {any} table
   * @param {string} cue
   * @param {number} [seat]
   * @returns {Moment}
   */
  drawing(table, cue, seat) {
    const show = (/** @type {boolean} */ animated) => {
      if (cue === "deal") {
        raiseCurtain();
        this.seats.clearTags();
        this.words.forget();
      }
      this.board.draw(table, { animated, cue, seat });
      if (cue === "challenge") this.words.fit(); // Its scene takes some of the story's room.
      if (animated && cue === "trio" && seat === (this.seats.own ?? seat)) throwConfetti(14);
    };
    return { cue, show };
  }

  /**
   * @param {import("./types.js").Round} round
   * @param {string} lastMove
   * @returns {Moment}
   */
  roundEnd({ heading, places }, lastMove) {
    const show = (/** @type {boolean} */ animated) => {
      if (!animated) return;
      const next = button(say("next-round"), "success", () => this.playback.release());
      lowerCurtain([make("h2", heading), podium(places, this.seats), rich(lastMove, "p.faint")], [next]);
      throwConfetti(24);
    };
    return { cue: "round", show };
  }

  /** What was news until now has been acted on. */
  noteOwnMove() {
    this.playback.release();
    this.words.noteOwnMove();
    this.seats.clearTags();
  }

  /** @param {boolean} hasWon */
  celebrate(hasWon) {
    feel(hasWon ? "win" : "end");
    if (hasWon || this.seats.own === null) throwConfetti(70);
  }
}
