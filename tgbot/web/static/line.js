// The socket. It comes back by itself, and sends again a move that got no answer.

import { appLanguage, initData } from "./bridge.js";
import { movesSeen } from "./seen.js";

const PING_EVERY = 5000;
const ASK_FOR_AN_ECHO_AFTER = 9000;
const ANSWER_WITHIN = 4000;
const LONGEST_RETRY = 3000;
const FINAL_FROM = 4000; // From this code up, the bot does not want the page back.

export class Line {
  /**
   * @param {{onMessage: (message: import("./types.js").Message) => void, onOnline: (isOnline: boolean) => void,
   *   onEnd: (code: number) => void, onConnect: () => void}} listener
   */
  constructor(listener) {
    this.listener = listener;
    this.match = "";
    /** @type {WebSocket | null} */
    this.socket = null;
    /** @type {{type: "move", decision: number, move: string} | null} */
    this.unanswered = null;
    /** @type {number | null} */
    this.seen = null;
    this.isGreeted = this.isOver = false;
    this.isVisible = true;
    this.heardAt = this.tries = this.retry = this.watchdog = 0;
    setInterval(() => this.ping(), PING_EVERY);
    addEventListener("online", () => this.connect());
  }

  /** @param {string} match */
  open(match) {
    this.match = match;
    this.seen = movesSeen(match);
    this.unanswered = null;
    this.isOver = false;
    this.connect();
  }

  /**
   * A hidden page closes its socket, so that the chat rings in its place.
   * @param {boolean} isVisible
   */
  setVisible(isVisible) {
    if (isVisible === this.isVisible) return;
    this.isVisible = isVisible;
    this.connect();
  }

  /**
   * @param {object} frame
   * @returns {boolean} Whether it could be sent.
   */
  send(frame) {
    if (this.isGreeted) this.socket?.send(JSON.stringify(frame));
    return this.isGreeted;
  }

  /**
   * @param {number} decision
   * @param {string} move
   */
  play(decision, move) {
    this.unanswered = { type: "move", decision, move };
    if (this.send(this.unanswered)) this.expectAnAnswer();
  }

  connect() {
    this.drop(1000);
    if (!this.isVisible || this.isOver) return;
    this.listener.onConnect();
    const address = new URL("socket", location.href);
    const socket = new WebSocket(address.href.replace(/^http/, "ws"));
    this.socket = socket;
    const hello = { type: "hello", init_data: initData, match: this.match, seen: this.seen, language: appLanguage };
    socket.onopen = () => socket.send(JSON.stringify(hello));
    socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    socket.onclose = ({ code }) => this.lose(code);
    this.expectAnAnswer(3 * ANSWER_WITHIN);
  }

  /** @param {import("./types.js").Message} message */
  receive(message) {
    this.heardAt = Date.now();
    clearTimeout(this.watchdog);
    if (message.type === "refused" && this.isGreeted) this.unanswered = null;
    if (message.type === "state") {
      const isFirst = !this.isGreeted;
      const { decision, move } = this.unanswered || { decision: null, move: "" };
      if (message.decision !== decision || !message.legal.includes(move)) this.unanswered = null;
      this.isGreeted = true;
      this.seen = message.moves;
      this.tries = 0;
      if (isFirst) this.listener.onOnline(true);
      if (isFirst && this.unanswered) this.send(this.unanswered);
    }
    if (this.unanswered || !this.isGreeted) this.expectAnAnswer();
    this.listener.onMessage(message);
  }

  ping() {
    const echo = Date.now() - this.heardAt > ASK_FOR_AN_ECHO_AFTER;
    if (this.send({ type: "ping", echo }) && echo) this.expectAnAnswer();
  }

  /** A dead socket says nothing, so silence is the only sign. */
  expectAnAnswer(within = ANSWER_WITHIN) {
    clearTimeout(this.watchdog);
    this.watchdog = window.setTimeout(() => this.lose(0), within);
  }

  /** @param {number} code */
  lose(code) {
    this.drop(3000);
    this.isOver = code >= FINAL_FROM;
    if (this.isOver) return this.listener.onEnd(code);
    this.listener.onOnline(false);
    // The waits are spread, so that pages do not all come back together after a restart.
    const wait = Math.min(LONGEST_RETRY, 250 * 2 ** this.tries++) * (0.5 + Math.random() / 2);
    this.retry = window.setTimeout(() => this.connect(), wait);
  }

  /** @param {number} code */
  drop(code) {
    clearTimeout(this.retry);
    clearTimeout(this.watchdog);
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close(code);
    }
    this.socket = null;
    this.isGreeted = false;
  }
}
