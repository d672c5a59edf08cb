// Steps through a finished match, a turn at a time, with the review's moments on the table.

import { say } from "./data.js";
import { button, byId, fill, make } from "./dom.js";
import { fit } from "./viewport.js";

const ASK_AGAIN_AFTER = 1000;

export class Stepper {
  /**
   * @param {import("./table.js").Table} table
   * @param {(frame: object) => void} send
   * @param {boolean} withReview
   * @param {() => void} onClose
   */
  constructor(table, send, withReview, onClose) {
    this.table = table;
    this.send = send;
    this.withReview = withReview;
    this.wanted = this.retry = 0;
    this.isAsking = false;
    /** @type {import("./types.js").Past | null} */
    this.shown = null;
    this.slider = /** @type {HTMLInputElement} */ (make("input"));
    Object.assign(this.slider, { type: "range", min: "0", value: "0" });
    this.slider.setAttribute("aria-label", say("turn"));
    this.slider.addEventListener("input", () => this.go(Number(this.slider.value)));
    /** @type {(sign: string, key: string, onPress: () => void) => HTMLElement} */
    const control = (sign, key, onPress) => {
      const element = button(sign, "quiet", onPress);
      element.setAttribute("aria-label", say(key));
      return element;
    };
    this.toMoment = control("🔍", "next-moment", () => {
      const moments = this.shown?.moments || [];
      this.go(moments.find((turn) => turn > this.wanted) ?? moments[0]);
    });
    this.toMoment.hidden = true;
    const [back, on] = [
      control("‹", "previous", () => this.go(this.wanted - 1)),
      control("›", "next", () => this.go(this.wanted + 1)),
    ];
    fill(byId("stepper"), control("✕", "see-the-result", onClose), back, this.slider, on, this.toMoment).hidden = false;
    byId("app").classList.add("stepping");
    fit();
    this.ask();
  }

  close() {
    clearTimeout(this.retry);
    byId("stepper").hidden = true;
    byId("app").classList.remove("stepping");
    fit();
  }

  /** @param {number} turn */
  go(turn) {
    this.wanted = Math.max(0, Math.min(turn, this.shown?.turns ?? 0));
    this.slider.value = String(this.wanted);
    if (!this.isAsking && this.wanted !== this.shown?.turn) this.ask();
  }

  /** One turn is asked for at a time, so a dragged slider skips those in between. */
  ask() {
    clearTimeout(this.retry);
    this.isAsking = true;
    this.send({ type: "look", turn: this.wanted, review: this.withReview });
  }

  /** @param {import("./types.js").Past} past */
  show(past) {
    const { table } = this;
    const isNext = past.turn === (this.shown?.turn ?? -2) + 1 && !this.shown?.offers.length;
    const isReviewing = this.withReview && !past.moments;
    this.shown = past;
    this.isAsking = false;
    this.slider.max = String(past.turns);
    this.toMoment.hidden = !past.moments?.length;
    byId("title").textContent = past.heading;
    table.playback.finish();
    table.words.forget();
    table.seats.clearTags();
    table.picking.pick(null);
    const settle = () => {
      if (!past.story.length) table.board.draw(past.table, { animated: false });
      table.seats.waitFor(past.seat);
      table.picking.offer(past.offers, isReviewing ? say("reviewing") : past.prompt || "", []);
      const [face] = past.offers[0]?.cards || [];
      if (face) table.picking.pick(table.picking.holding(face)[0]);
    };
    const moments = [...table.momentsOf(past.story, past.table), { show: settle }];
    if (isNext) table.playback.add(moments);
    else for (const { show } of moments) show(false);
    if (this.wanted !== past.turn) this.ask();
    else if (isReviewing) this.retry = window.setTimeout(() => this.ask(), ASK_AGAIN_AFTER);
  }
}
