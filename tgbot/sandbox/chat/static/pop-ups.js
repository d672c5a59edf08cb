// A toast goes by itself, and an alert stays until it is closed or the reader does something else.
import { element } from "./dom.js";

const TOAST_MILLISECONDS = 4000;

export class PopUps {
  #toast;
  #alert;
  #log;
  #timer;

  constructor(pane, log) {
    this.#toast = pane.querySelector(".toast");
    this.#alert = pane.querySelector(".alert");
    this.#log = log;
    this.#alert.onkeydown = ({ key }) => key === "Escape" && this.#alert.close();
  }

  toast(text) {
    this.clear();
    this.#toast.append(element("p", {}, text));
    this.#timer = setTimeout(() => this.#toast.replaceChildren(), TOAST_MILLISECONDS);
  }

  alert(text) {
    this.clear();
    const place = this.#log.place(); // The pressed button may be gone by the time the pop-up closes.
    this.#alert.querySelector("p").textContent = this.#alert.ariaLabel = text;
    this.#alert.onclose = () => this.#alert.open || this.#log.returnTo(place);
    this.#alert.show();
  }

  clear() {
    clearTimeout(this.#timer);
    this.#toast.replaceChildren();
    this.#alert.onclose = null;
    this.#alert.close();
  }
}
