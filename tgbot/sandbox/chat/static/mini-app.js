// Frames a Mini App, and speaks to it as Telegram's web app does.
import { element } from "./dom.js";

const THEMES = {
  light: { bg_color: "#ffffff", text_color: "#1d2228", hint_color: "#646d77", button_color: "#1f74c4" },
  dark: { bg_color: "#1c2733", text_color: "#f1f4f7", hint_color: "#9aaabb", button_color: "#1f74c4" },
};
const darkness = matchMedia("(prefers-color-scheme: dark)");
const theme = () => THEMES[darkness.matches ? "dark" : "light"];

export class MiniApp {
  frame;
  #origin;
  #sheet;
  #isListening = false;
  #isVisible = true;
  #removal = new AbortController();
  #sizes = new ResizeObserver(() => this.#tellViewport());

  constructor(url, initData, sheet) {
    const address = new URL(url);
    address.hash = new URLSearchParams({
      tgWebAppData: initData,
      tgWebAppVersion: "8.0",
      tgWebAppPlatform: "web",
      tgWebAppThemeParams: JSON.stringify(theme()),
    });
    this.#origin = address.origin;
    this.#sheet = sheet;
    this.frame = element("iframe", { sandbox: "allow-scripts allow-same-origin", allow: "autoplay", src: address });
    const { signal } = this.#removal;
    addEventListener("message", (event) => this.#receive(event), { signal });
    darkness.addEventListener("change", () => this.#tellTheme(), { signal });
    this.#sizes.observe(this.frame);
  }

  pressBack() {
    this.#tell("back_button_pressed");
  }

  setVisible(isVisible) {
    if (isVisible === this.#isVisible) return;
    this.#isVisible = isVisible;
    this.#tell("visibility_changed", { is_visible: isVisible });
  }

  remove() {
    this.#removal.abort();
    this.#sizes.disconnect();
    this.frame.remove();
  }

  #receive({ source, origin, data }) {
    if (source !== this.frame.contentWindow || origin !== this.#origin) return;
    const { eventType, eventData } = JSON.parse(data);
    this.#isListening = true;
    const paint = (part) => /^#[0-9a-f]{6}$/i.test(eventData.color) && this.#sheet.paint(part, eventData.color);
    const answers = {
      iframe_ready: () => this.#sheet.showBack(false),
      web_app_ready: () => this.frame.classList.add("ready"),
      web_app_close: () => this.#sheet.close(),
      web_app_setup_back_button: () => this.#sheet.showBack(eventData.is_visible),
      web_app_request_viewport: () => this.#tellViewport(),
      web_app_request_theme: () => this.#tellTheme(),
      web_app_request_safe_area: () => this.#tell("safe_area_changed", { top: 0, bottom: 0, left: 0, right: 0 }),
      web_app_set_header_color: () => paint("header"),
      web_app_set_background_color: () => paint("background"),
    };
    answers[eventType]?.();
  }

  #tellViewport() {
    this.#tell("viewport_changed", { height: this.frame.clientHeight, is_expanded: true, is_state_stable: true });
  }

  #tellTheme() {
    this.#tell("theme_changed", { theme_params: theme() });
  }

  // Until the app has spoken, the frame holds a blank page of another origin, and a message to it is an error.
  #tell(eventType, eventData) {
    if (this.#isListening) this.frame.contentWindow.postMessage(JSON.stringify({ eventType, eventData }), this.#origin);
  }
}
