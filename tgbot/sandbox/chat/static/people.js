// These controls show whose phone this is. They switch person, change their language, or add another.
import { avatar, changed, element } from "./dom.js";
import { post } from "./server.js";
import { showUnread, unread } from "./unread.js";

export class People {
  #list = document.querySelector("#people");
  #me = document.querySelector("#me"); // At phone width this button replaces the list, and opens it.
  #add = document.querySelector("#add-person");
  #language = document.querySelector("#language");
  #dialog = document.querySelector("#newcomer");
  #form = this.#dialog.querySelector("form");
  #become;
  #state;

  constructor(become) {
    this.#become = become;
    this.#me.onclick = () => this.#showList(this.#me.ariaExpanded !== "true");
    document.addEventListener("pointerdown", ({ target }) => target.closest("#me, #switcher") || this.#showList(false));
    document.addEventListener("keydown", ({ key }) => key === "Escape" && this.#showList(false));
    const fields = this.#form.elements;
    this.#language.onchange = () => post("set-language", { person: this.#state.me, language: this.#language.value });
    this.#add.onclick = () => {
      fields.name.value = "";
      fields.language.value = this.#state.language;
      this.#dialog.showModal();
    };
    fields.cancel.onclick = () => this.#dialog.close();
    this.#form.onsubmit = async () => {
      const newcomer = await post("add-person", { name: fields.name.value, language: fields.language.value });
      become(newcomer.id);
    };
  }

  render(state) {
    const switched = state.me !== this.#state?.me;
    this.#state = state;
    for (const select of [this.#language, this.#form.elements.language]) {
      if (!changed(select, state.languages)) continue;
      select.replaceChildren(...Object.entries(state.languages).map(([code, name]) => new Option(name, code)));
    }
    if (changed(this.#list, state.me, state.language)) this.#language.value = state.language;
    state.people.forEach((person, index) => {
      const button = this.#list.children[index] ?? this.#list.appendChild(this.#button(person, index));
      button.ariaPressed = String(person.id === state.me);
      showUnread(button, unread(person.id, "private", person.inbox), state.words);
    });
    this.#renderMe(state);
    const mine = this.#list.querySelector("[aria-pressed=true]");
    if (state.full && document.activeElement === this.#add) mine.focus();
    this.#add.hidden = state.full;
    if (switched) this.#list.scrollLeft = mine.offsetLeft - (this.#list.clientWidth - mine.offsetWidth) / 2;
  }

  #renderMe({ people, me, words }) {
    const hue = people.findIndex(({ id }) => id === me);
    const face = this.#me.querySelector(".face");
    if (changed(face, me)) face.replaceChildren(avatar(people[hue].name, hue), element("bdi", {}, people[hue].name));
    const waiting = people.flatMap(({ id, inbox }) => (id === me ? [] : unread(id, "private", inbox)));
    showUnread(this.#me, waiting.filter(({ rings }) => rings), words);
  }

  #showList(open) {
    this.#me.ariaExpanded = String(open);
  }

  #button(person, hue) {
    const onclick = () => {
      this.#showList(false);
      this.#become(person.id);
    };
    const properties = { title: person.name, onclick };
    return element("button", properties, avatar(person.name, hue), element("bdi", {}, person.name));
  }
}
