// The menu of commands opens from its button, or when a slash is typed.
import { changed, element } from "./dom.js";
import { Draft } from "./draft.js";

export class Composer {
  #input;
  #draft;
  #toggle;
  #menu;
  #say;

  constructor(form, say) {
    this.#input = form.querySelector("textarea");
    this.#draft = new Draft(this.#input);
    this.#toggle = form.querySelector(".menu-toggle");
    this.#menu = form.querySelector(".menu");
    this.#say = say;
    form.onsubmit = (event) => {
      event.preventDefault();
      if (this.#input.value.trim()) this.#send(this.#input.value);
    };
    form.onkeydown = (event) => this.#navigate(event);
    // As in Telegram on a computer, Enter sends and Shift+Enter starts a new line.
    this.#input.onkeydown = (event) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      form.requestSubmit();
    };
    this.#input.oninput = () => this.#offer(this.#input.value.toLowerCase() || null);
    this.#toggle.onclick = () => {
      this.#offer(this.#menu.hidden ? "/" : null);
      this.#offered()[0]?.focus();
    };
    for (const leaving of ["pointerdown", "focusin"]) {
      document.addEventListener(leaving, (event) => form.contains(event.target) || this.#offer(null));
    }
  }

  render({ id, commands }, person) {
    if (this.#draft.open(person, id)) this.#offer(null);
    if (!changed(this.#menu, commands)) return;
    const entry = ({ command, description }) =>
      element(
        "button",
        { type: "button", value: `/${command}`, onclick: () => this.#send(`/${command}`) },
        element("strong", {}, `/${command}`),
        " ",
        element("span", {}, description),
      );
    this.#menu.replaceChildren(...commands.map(entry));
  }

  async #send(text) {
    const putBack = text.toLowerCase().startsWith(this.#input.value.toLowerCase()) ? this.#draft.take() : null;
    this.#input.focus();
    this.#offer(null);
    if (!(await this.#say(text))) putBack?.();
  }

  #offer(prefix) {
    for (const entry of this.#menu.children) entry.hidden = prefix === null || !entry.value.startsWith(prefix);
    this.#menu.hidden = !this.#offered().length;
    this.#toggle.ariaExpanded = String(!this.#menu.hidden);
  }

  #offered() {
    return [...this.#menu.children].filter((entry) => !entry.hidden);
  }

  #navigate(event) {
    if (this.#menu.hidden) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      const ring = [this.#input, ...this.#offered()];
      ring.at((Math.max(0, ring.indexOf(document.activeElement)) + step) % ring.length).focus();
    } else if (event.key === "Escape") {
      this.#input.focus();
      this.#offer(null);
    }
  }
}
