// Shows moments one after another, each for its time, and hurries when it falls behind.

import { feel, timeOf } from "./cues.js";

const CALM_BACKLOG = 3;
const FASTEST = 3;

/**
 * @typedef {object} Moment
 * @property {(animated: boolean) => void} show
 * @property {string} [cue] With none, the moment takes no time, and waits for no other to have had its own.
 * @property {boolean} [isLeisurely] It is part of what the player missed, which is not hurried.
 */

export class Playback {
  constructor() {
    /** @type {Moment[]} */
    this.queue = [];
    this.freeAt = this.timer = 0;
  }

  get isBusy() {
    return this.queue.length > 0;
  }

  /** @param {Moment[]} moments */
  add(moments) {
    this.queue.push(...moments);
    this.advance();
  }

  /** Lets the next moment come at once, as the answer to a tap must. */
  release() {
    this.freeAt = 0;
    this.advance();
  }

  finish() {
    for (const moment of this.queue.splice(0)) moment.show(false);
    this.release();
  }

  /** Returns the milliseconds that the queue would take. */
  timeLeft() {
    return this.queue.reduce((sum, { cue }) => sum + (cue ? timeOf(cue, 1) : 0), 0);
  }

  advance() {
    clearTimeout(this.timer);
    while (this.queue.length) {
      const [{ cue, show, isLeisurely }] = this.queue;
      const wait = this.freeAt - performance.now();
      if (cue && wait > 0) {
        this.timer = window.setTimeout(() => this.advance(), wait);
        return;
      }
      this.queue.shift();
      show(true);
      if (!cue) continue;
      feel(cue);
      const backlog = this.queue.filter((moment) => moment.cue).length;
      // Cards are drawn as soon as the played ones have landed.
      const isDrawNext = this.queue[0]?.cue === "draw" && cue !== "miss";
      const speed = isDrawNext ? 2 : isLeisurely ? 1 : Math.min(FASTEST, Math.max(1, backlog / CALM_BACKLOG));
      this.freeAt = performance.now() + timeOf(cue, speed);
    }
  }
}
