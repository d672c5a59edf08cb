// The buttons at the top, and the sheets that they open.

import { feel } from "./cues.js";
import { data, say } from "./data.js";
import { button, byId, fill, make, rich } from "./dom.js";
import { sampleOf } from "./faces.js";
import { isOn, toggle } from "./preferences.js";
import { closeSheet, openSheet, openSheetName, toast } from "./sheet.js";

const SHEETS = ["story", "help", "menu"];

/** @typedef {import("./types.js").Action} Action */

export class Menus {
  /**
   * @param {(frame: object) => void} send
   * @param {(action: Action) => HTMLElement} buttonFor
   */
  constructor(send, buttonFor) {
    this.send = send;
    this.buttonFor = buttonFor;
    /** @type {import("./types.js").More | null} */
    this.more = null;
    /** @type {Action[]} */
    this.waiting = [];
    /** @type {import("./types.js").Face[]} */
    this.faces = [];
    for (const name of SHEETS) {
      byId(name).addEventListener("click", () => {
        this.more = null;
        this.fill(name);
        this.refresh();
      });
    }
    const reactions = byId("reactions");
    const react = (/** @type {number} */ reaction) => {
      reactions.hidden = true;
      send({ type: "react", reaction });
    };
    fill(reactions, ...data.reactions.map((sign, index) => button(sign, "", () => react(index))));
    byId("react").addEventListener("click", () => (reactions.hidden = !reactions.hidden));
  }

  /** @param {import("./types.js").State} state */
  follow(state) {
    if (state.setup) this.faces = Object.values(state.setup.faces);
    for (const name of SHEETS) byId(name).hidden = false;
    byId("help").textContent = say("help");
    byId("react").hidden =
      state.seat === null || !state.table || state.seats.filter((seat) => !seat.computer).length < 2;
    this.refresh();
  }

  refresh() {
    if (SHEETS.includes(openSheetName())) this.send({ type: "more" });
  }

  /** @param {import("./types.js").More} more */
  take(more) {
    this.more = more;
    if (SHEETS.includes(openSheetName())) this.fill(openSheetName());
  }

  /**
   * @param {Action[]} matches
   * @param {boolean} mayInterrupt Those that were waiting when the table opened are only counted on the menu's button.
   */
  setWaiting(matches, mayInterrupt) {
    const [added] = matches.filter((match) => !this.waiting.some((old) => old.go === match.go));
    this.waiting = matches;
    byId("menu").dataset.count = matches.length ? String(matches.length) : "";
    if (added && mayInterrupt)
      toast(make("span.choice", say("waiting"), this.buttonFor({ ...added, style: "primary" })));
  }

  /** @param {string} name */
  fill(name) {
    const { more } = this;
    const told = (/** @type {string[]} */ texts) => texts.filter(Boolean).map((text) => rich(text));
    if (name === "story")
      openSheet(say("story"), told(more ? (more.story.length ? more.story : [say("no-story")]) : []), name);
    else if (name === "help")
      openSheet(
        say("help"),
        (more?.help || []).filter(Boolean).map((text) => this.illustrated(text)),
        name,
      );
    else
      openSheet(
        say("menu"),
        [...this.others(), this.option("sound"), this.option("reactions"), ...this.controls()],
        name,
      );
  }

  /** @param {string} text What explains a card stands beside that card. */
  illustrated(text) {
    const face = this.faces.find((one) => one.about === text);
    return face ? make(".explained", sampleOf(face), rich(text)) : rich(text);
  }

  others() {
    const buttons = this.waiting.map((match) => this.buttonFor({ ...match, style: "primary" }));
    return buttons.length ? [make("h3", say("waiting")), ...buttons] : [];
  }

  controls() {
    return (this.more?.controls || []).map((action) => {
      if (!action.confirm) return this.buttonFor(action);
      const ask = () => openSheet(action.confirm || "", [this.buttonFor(action)]);
      return button(action.label, "quiet", ask);
    });
  }

  /** @param {"sound" | "reactions"} name */
  option(name) {
    const element = make("button.switch", say(name));
    element.setAttribute("role", "switch");
    element.setAttribute("aria-checked", String(isOn(name)));
    element.addEventListener("click", () => {
      toggle(name);
      element.setAttribute("aria-checked", String(isOn(name)));
      feel("pick");
    });
    return element;
  }

  close() {
    closeSheet();
    byId("reactions").hidden = true;
  }
}
