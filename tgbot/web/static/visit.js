// Joins the socket to the table: what comes is shown, and what is chosen is sent.

import * as bridge from "./bridge.js";
import { setClock } from "./clock.js";
import { feel } from "./cues.js";
import { headed, lowerCurtain, podium, raiseCurtain } from "./curtain.js";
import { say, setLanguage } from "./data.js";
import { button, byId, fill, make, rich } from "./dom.js";
import { Line } from "./line.js";
import { Menus } from "./menus.js";
import { isOn } from "./preferences.js";
import { noteMovesSeen } from "./seen.js";
import { hideToast, toast } from "./sheet.js";
import { Stepper } from "./stepper.js";
import { Table } from "./table.js";

const OFFLINE_SAID_AFTER = 1200; // A restart is often over before then.
const REPLACED = 4009;

/**
 * @typedef {import("./types.js").State} State
 * @typedef {import("./types.js").Action} Action
 */

export class Visit {
  constructor() {
    this.line = new Line({
      onMessage: (message) => this.receive(message),
      onOnline: (isOnline) => this.noteOnline(isOnline),
      onEnd: (code) => this.end(code),
      onConnect: () => this.menus.setWaiting([], false),
    });
    this.menus = new Menus(
      (frame) => this.line.send(frame),
      (action) => this.buttonFor(action),
    );
    /** @type {Table | null} */
    this.table = null;
    /** @type {State | null} */
    this.state = null;
    /** @type {Stepper | null} */
    this.stepper = null;
    this.title = this.refusal = "";
    this.sayingOffline = this.decisionOffered = 0;
    this.wasAsked = this.hasSeenTheEnd = this.isLookingAtTheTable = false;
  }

  /** @param {string} match */
  open(match) {
    this.table?.playback.finish();
    this.stepper?.close();
    this.table = this.state = this.stepper = null;
    this.wasAsked = this.hasSeenTheEnd = this.isLookingAtTheTable = false;
    this.refusal = "";
    hideToast();
    raiseCurtain();
    setClock(null);
    fill(byId("board"), make("p.loading", say("loading")));
    history.replaceState(null, "", `?match=${encodeURIComponent(match)}${location.hash}`);
    this.line.open(match);
  }

  /** @param {import("./types.js").Message} message */
  receive(message) {
    if (message.type === "state") this.show(message);
    else if (message.type === "refused") this.refused(message.text);
    else if (message.type === "past") this.showPast(message);
    else if (message.type === "more") this.menus.take(message);
    else if (message.type === "waiting") this.menus.setWaiting(message.matches, this.line.isGreeted);
    else if (message.type === "go") this.open(message.match);
    else if (message.type === "reaction" && (isOn("reactions") || message.seat === this.state?.seat)) {
      this.table?.seats.react(message.seat, message.reaction);
    }
  }

  /** @param {State} state */
  show(state) {
    const { setup } = state;
    if (setup && setup.version !== document.documentElement.dataset.version) return location.reload();
    if (this.table && state.seat !== this.table.seats.own) return this.open(this.line.match);
    if (setup) {
      setLanguage(setup.language);
      this.title = setup.title;
    }
    if (setup && state.table && !this.table) this.table = new Table(setup, state, (offer) => this.choose(offer));
    this.state = state;
    this.menus.follow(state);
    setClock(state);
    if (this.stepper) return this.stepper.ask();
    fill(byId("title"), rich(this.title, "span"));
    if (this.table) this.table.show(state, (animated) => this.settle(state, animated));
    else this.settle(state, false);
  }

  /**
   * @param {State} state
   * @param {boolean} animated
   */
  settle(state, animated) {
    if (state !== this.state) return;
    if (!document.hidden) noteMovesSeen(this.line.match, state.moves);
    if (state.curtain) return this.cover(state.curtain, animated && state.story.length > 0);
    raiseCurtain();
    this.isLookingAtTheTable = false;
    if (state.asked && !this.wasAsked) {
      feel("turn");
      byId("reactions").hidden = true;
    }
    this.wasAsked = Boolean(state.asked);
    this.decisionOffered = state.decision;
    byId("app").dataset.decision = String(state.decision);
    byId("app").classList.toggle("own-turn", this.wasAsked);
    const stop = [button(say("never-mind"), "quiet", () => this.line.send({ type: "plan", on: false }))];
    const buttons = state.planning ? stop : (state.actions || []).map((action) => this.buttonFor(action));
    const watching = state.seat === null ? [make("p.watching", say("watching"))] : [];
    const offers = this.line.unanswered ? [] : state.offers || [];
    this.table?.picking.offer(offers, state.prompt || "", [...buttons, ...watching]);
  }

  /**
   * @param {import("./types.js").Ending} ending
   * @param {boolean} isNews
   */
  cover({ text, actions, places, won }, isNews) {
    const { table } = this;
    const [heading, ...rest] = headed(text);
    const buttons = actions.map((action) => this.buttonFor(action));
    const look = (/** @type {boolean} */ isLooking) => {
      this.isLookingAtTheTable = isLooking;
      raiseCurtain();
      if (this.state) this.settle(this.state, false);
    };
    byId("app").classList.remove("own-turn");
    table?.picking.offer([], "", places ? [button(say("see-the-result"), "success", () => look(false))] : []);
    if (this.isLookingAtTheTable) return;
    const leave = button(say("to-the-chat"), "quiet", () => bridge.post("web_app_close"));
    const others = this.menus.waiting.slice(0, 1).map((match) => this.buttonFor({ ...match, style: "primary" }));
    const last = places ? button(say("see-the-table"), "quiet", () => look(true)) : leave;
    lowerCurtain(
      [heading, places && table ? podium(places, table.seats) : false, ...rest],
      [...buttons, ...others, last],
    );
    if (places && !this.hasSeenTheEnd && (isNews || won)) table?.celebrate(Boolean(won));
    this.hasSeenTheEnd = Boolean(places);
  }

  /** @param {import("./types.js").Offer} offer */
  choose(offer) {
    if (this.stepper?.shown) return this.stepper.show(this.stepper.shown);
    this.table?.noteOwnMove();
    byId("app").classList.remove("own-turn");
    if (offer.data) this.press(offer.data);
    else this.line.play(this.decisionOffered, offer.move);
  }

  /** @param {string} data */
  press(data) {
    if (this.line.send({ type: "press", data })) this.line.expectAnAnswer();
    else this.refused(say("offline"));
  }

  /** @param {string} text */
  refused(text) {
    this.refusal = text;
    if (!this.state) return;
    feel("refused");
    toast(make("span", text));
    if (this.stepper && !this.stepper.shown) this.closeStepper();
    else if (this.stepper) this.stepper.isAsking = false;
    else if (!this.table?.playback.isBusy) this.redraw();
  }

  /** Shows the table as it stands, with nothing on its way. */
  redraw() {
    const { state, table } = this;
    if (!state) return;
    fill(byId("title"), rich(this.title, "span"));
    table?.board.draw(state.table, { animated: false });
    this.settle(state, false);
  }

  /** @param {Action} action */
  buttonFor({ label, style, data, go, look, plan }) {
    return button(label, style || "quiet", () => {
      this.menus.close();
      hideToast();
      if (data) this.press(data);
      if (go) this.open(go);
      if (plan) this.line.send({ type: "plan", on: true });
      if (look && this.table) {
        this.stepper = new Stepper(
          this.table,
          (frame) => this.line.send(frame),
          look === "review",
          () => this.closeStepper(),
        );
      }
    });
  }

  /** @param {import("./types.js").Past} past */
  showPast(past) {
    if (!this.stepper) return;
    raiseCurtain();
    this.stepper.show(past);
  }

  closeStepper() {
    this.stepper?.close();
    this.stepper = null;
    this.table?.playback.finish();
    this.table?.words.forget();
    this.table?.seats.clearTags();
    this.redraw();
  }

  /** @param {boolean} isOnline */
  noteOnline(isOnline) {
    const banner = fill(byId("offline"), say("offline"));
    if (isOnline) {
      clearTimeout(this.sayingOffline);
      this.sayingOffline = 0;
      this.refusal = "";
      banner.hidden = true;
    } else if (!this.sayingOffline) {
      this.sayingOffline = window.setTimeout(() => (banner.hidden = false), OFFLINE_SAID_AFTER);
    }
  }

  /** @param {number} code */
  end(code) {
    const why = code === REPLACED ? say("replaced") : this.refusal || say("failed");
    this.noteOnline(true);
    this.table?.playback.finish();
    setClock(null);
    hideToast();
    const again = button(say("try-again"), "quiet", () => this.open(this.line.match));
    lowerCurtain(
      [make("p.problem", why)],
      [button(say("to-the-chat"), "success", () => bridge.post("web_app_close")), again],
    );
  }
}
