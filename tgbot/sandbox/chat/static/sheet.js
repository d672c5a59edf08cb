// A Mini App opens in a sheet over the private chat, which is the only chat that may have its button.
import { MiniApp } from "./mini-app.js";
import { post } from "./server.js";

export class Sheet {
  #node;
  #back;
  #onClosed;
  #state;
  #url = null;
  #app = null;

  constructor(node, onClosed) {
    this.#node = node;
    this.#onClosed = onClosed;
    this.#back = node.querySelector(".back");
    this.#back.onclick = () => this.#app.pressBack();
    node.querySelector(".close").onclick = () => this.#leave();
    node.onkeydown = ({ key }) => key === "Escape" && this.#leave();
    new ResizeObserver(() => this.#tellVisibility()).observe(node);
    document.addEventListener("visibilitychange", () => this.#tellVisibility());
  }

  // After a change of person it opens again as them, if their own chat has the same button.
  render(state) {
    const url = state.me !== this.#state?.me && this.#url;
    this.#state = state;
    this.#node.querySelector("#sheet-title").textContent = state.bot.name;
    this.#tellVisibility();
    if (!url) return;
    this.#dropApp();
    const buttons = state.chats.private.messages.flatMap(({ keyboard }) => keyboard.flat());
    if (buttons.some(({ web_app }) => web_app?.url === url)) this.open(url).catch(() => this.#close());
    else this.#close();
  }

  async open(url) {
    const person = this.#state.me;
    const { init_data } = await post("sign-in", { person });
    if (person !== this.#state.me) return;
    this.#dropApp();
    this.#url = url;
    this.#app = new MiniApp(url, init_data, {
      close: () => this.#leave(),
      showBack: (isShown) => (this.#back.hidden = !isShown),
      paint,
    });
    this.#app.frame.title = this.#state.bot.name;
    this.#node.querySelector(".window").append(this.#app.frame);
    this.#cover(true);
    this.#app.frame.focus();
  }

  #leave() {
    this.#close();
    this.#onClosed();
  }

  #close() {
    this.#dropApp();
    this.#url = null;
    this.#cover(false);
    for (const part of ["header", "background"]) paint(part, null);
  }

  #dropApp() {
    this.#app?.remove();
    this.#app = null;
    this.#back.hidden = true;
  }

  #cover(isCovered) {
    for (const part of this.#node.parentNode.children) part.inert = isCovered && part !== this.#node;
    this.#node.hidden = !isCovered;
  }

  // Nobody looks at their phone for a whole skipped day, so the app is told that it has been put away.
  #tellVisibility() {
    this.#app?.setVisible(this.#node.offsetParent !== null && !document.hidden && !this.#state.skipping);
  }
}

// The colours are set on the body, because at phone width the demo's own controls stand on the sheet's header.
function paint(part, color) {
  const ink = color && (Number.parseInt(color.slice(3, 5), 16) < 140 ? "#fff" : "#1d2228");
  document.body.style.setProperty(`--sheet-${part}`, color);
  if (part === "header") document.body.style.setProperty("--sheet-ink", ink);
}
