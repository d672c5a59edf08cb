// A chat's messages: follows the newest, and keeps the keyboard's place when the bot edits or replaces one.
import { changed } from "./dom.js";
import { createMessage } from "./message.js";

const NEAR_THE_END = 60;

export class Log {
  #node;
  #actions;
  #views = new Map();
  #following = true;
  #lostPlace = null;

  constructor(node, actions) {
    this.#node = node;
    this.#actions = actions;
    node.onscroll = () => {
      if (node.clientHeight) this.#following = node.scrollHeight - node.scrollTop - node.clientHeight < NEAR_THE_END;
    };
    node.onblur = () => (this.#lostPlace = null);
    new ResizeObserver(() => this.#following && this.follow()).observe(node);
  }

  render(messages, state) {
    const place = this.place();
    const newReader = changed(this.#node, state.me, state.language);
    const kept = new Set(newReader ? [] : messages.map((message) => message.id));
    for (const [id, view] of this.#views) {
      if (kept.has(id)) continue;
      view.node.remove();
      this.#views.delete(id);
    }
    for (const message of messages) {
      if (!this.#views.has(message.id)) {
        this.#views.set(message.id, createMessage(message, state, this.#actions));
        this.#node.append(this.#views.get(message.id).node);
      }
      this.#views.get(message.id).update(message);
    }
    if (newReader || this.#following) this.follow();
    this.returnTo(place);
  }

  follow() {
    this.#following = true;
    this.#node.scrollTop = this.#node.scrollHeight;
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

  // The same button if it is still there, or else its neighbour, or else the first of a newer message.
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
