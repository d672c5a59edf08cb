// The list follows the newest message, and keeps the keyboard's focus when the bot edits or replaces one.
import { changed } from "./dom.js";
import { createMessage } from "./message.js";
import { Scrolling } from "./scrolling.js";

export class Log {
  #node;
  #actions;
  #views = new Map();
  #scrolling;
  #lostPlace = null;

  constructor(node, actions) {
    this.#node = node;
    this.#scrolling = new Scrolling(node);
    this.#actions = { ...actions, use: (message, how) => this.#scrolling.use(message, how) };
    node.onblur = () => (this.#lostPlace = null);
  }

  render(messages, state) {
    const place = this.place();
    const newReader = changed(this.#node, state.me, state.language);
    const kept = new Set(newReader ? [] : messages.map((message) => message.id));
    for (const [id, view] of this.#views) {
      if (kept.has(id)) continue;
      view.node.remove();
      this.#scrolling.left(view.node);
      this.#views.delete(id);
    }
    for (const message of messages) {
      if (!this.#views.has(message.id)) {
        const view = createMessage(message, state, this.#actions);
        this.#views.set(message.id, view);
        this.#node.append(view.node);
        this.#scrolling.arrived(view.node);
      }
      this.#views.get(message.id).update(message);
    }
    if (newReader) this.follow();
    else this.#scrolling.settle();
    this.returnTo(place);
  }

  follow() {
    this.#scrolling.follow();
  }

  // Focuses the newest buttons, or the first to arrive if there are none yet.
  enter() {
    this.follow();
    this.returnTo({ id: 0, index: 0 });
  }

  place() {
    const node = document.activeElement;
    if (node === this.#node) return this.#lostPlace;
    if (!this.#node.contains(node)) return null;
    const id = Number(node.closest(".message").dataset.id);
    return { node, id, label: node.textContent, index: Math.max(0, this.#buttons(id).indexOf(node)) };
  }

  // Focuses the same button if it is still there, or else its neighbour, or else the first of a newer message.
  returnTo(place) {
    if (!place) return;
    const same = this.#buttons(place.id);
    const newer = [...this.#views.keys()].filter((id) => id > place.id).map((id) => this.#buttons(id));
    const choices = same.length ? same : (newer.findLast((buttons) => buttons.length) ?? []);
    const neighbour = choices[same.length ? Math.min(place.index, same.length - 1) : 0];
    const twin = choices.find((button) => button.textContent === place.label);
    const target = place.node?.isConnected ? place.node : (twin ?? neighbour);
    (target ?? this.#node).focus({ preventScroll: true });
    this.#lostPlace = target ? null : place;
  }

  #buttons(id) {
    return [...(this.#views.get(id)?.node.querySelectorAll(".keyboard button") ?? [])];
  }
}
