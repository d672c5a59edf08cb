// Asks which of the other people a link is for.
import { avatar, element } from "./dom.js";

export function chooseFriend(state, onChosen) {
  const dialog = document.querySelector("#share");
  const choices = state.people.map((person, hue) => {
    const properties = { hidden: person.id === state.me, onclick: () => onChosen(person) };
    return element("button", properties, avatar(person.name, hue), element("bdi", {}, person.name));
  });
  dialog.querySelector(".choices").replaceChildren(...choices);
  dialog.showModal();
}
