// A pane shows one chat: its header, its pop-ups, its messages and its message box.
import { Composer } from "./composer.js";
import { avatar, botAvatar, changed } from "./dom.js";
import { destination } from "./links.js";
import { Log } from "./log.js";
import { PopUps } from "./pop-ups.js";
import { post } from "./server.js";
import { chooseFriend } from "./share.js";

export class Pane {
  #node;
  #goTo;
  #log;
  #composer;
  #state;
  #popUps;

  constructor(node, goTo, sheet) {
    node.append(document.querySelector("#pane").content.cloneNode(true));
    this.#node = node;
    this.#goTo = goTo;
    const actions = {
      say: (text) => this.say(text),
      tap: (message, data) => this.#tap(message, data),
      open: (url) => this.#open(url),
      launch: (url) => sheet.open(url).catch(() => this.#popUps.toast(this.#state.words["demo-failed"])),
      copy: (text) => this.#copy(text),
    };
    this.#log = new Log(this.#part(".log"), actions);
    this.#popUps = new PopUps(node, this.#log);
    this.#composer = new Composer(this.#part(".composer"), actions.say);
    this.#part(".intro button").onclick = () => goTo({ chat: node.id, command: "/start" });
  }

  get visible() {
    return this.#node.offsetParent !== null;
  }

  render(state) {
    if (state.me !== this.#state?.me) this.#popUps.clear();
    this.#state = state;
    const chat = state.chats[this.#node.id];
    if (changed(this.#node, chat.title, chat.subtitle, chat.intro)) {
      this.#part(".face").replaceChildren(this.#node.id === "group" ? avatar(chat.title, "group") : botAvatar());
      this.#part("h2").textContent = this.#part(".log").ariaLabel = chat.title;
      this.#part(".subtitle").textContent = chat.subtitle;
      this.#part(".intro p").textContent = chat.intro;
      this.#part(".intro").hidden = !chat.intro;
      this.#part(".composer").hidden = Boolean(chat.intro);
    }
    this.#composer.render(chat, state.me);
    this.#log.render(chat.messages, state);
  }

  enter() {
    this.#log.enter();
  }

  // The promise has a value only if the message was sent.
  say(text) {
    this.#popUps.clear();
    this.#log.follow();
    return this.#post("say", { text });
  }

  async #tap(message, data) {
    this.#popUps.clear();
    const presser = this.#state.me;
    const answer = await this.#post("tap", { message, data });
    // An answer may name a card, so it is dropped if the page now shows another person.
    if (!answer || presser !== this.#state.me) return;
    if (!answer.answered) this.#popUps.toast(this.#state.words["demo-no-answer"]);
    else if (answer.url) this.#open(answer.url);
    else if (answer.text && answer.alert) this.#popUps.alert(answer.text);
    else if (answer.text) this.#popUps.toast(answer.text);
  }

  #open(url) {
    const place = destination(url, this.#state.bot.username);
    if (place?.share) this.#share(place.share);
    else if (place) this.#goTo(place);
    else this.#popUps.alert(`${this.#state.words["demo-outside-link"]}\n${url}`);
  }

  #share(text) {
    chooseFriend(this.#state, async (friend) => {
      const sent = await this.#post("share", { friend: friend.id, text });
      if (sent) this.#popUps.toast(`${this.#state.words["demo-shared-with"]} ${friend.name}`);
    });
  }

  async #copy(text) {
    try {
      await navigator.clipboard.writeText(text);
      this.#popUps.toast(this.#state.words["demo-copied"]);
    } catch {
      this.#popUps.alert(text); // The browser refused, so the text is shown to be copied by hand.
    }
  }

  #post(action, form) {
    const sent = post(action, { person: this.#state.me, chat: this.#node.id, ...form });
    return sent.catch(() => this.#popUps.toast(this.#state.words["demo-failed"]));
  }

  #part(selector) {
    return this.#node.querySelector(selector);
  }
}
