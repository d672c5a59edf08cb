// One message. Each part is redrawn only when it changes, so an edit of the text leaves the buttons alone.
import { avatar, botAvatar, changed, element } from "./dom.js";
import { richText } from "./rich-text.js";
import { timeElement } from "./times.js";

export function createMessage(message, state, actions) {
  const hue = state.people.findIndex((person) => person.id === message.author);
  const name = state.people[hue]?.name ?? state.bot.name;
  const tag = !message.author && element("small", {}, state.words["demo-bot"]);
  const colour = `hue-${message.author ? hue : "bot"}`;
  const author = element("div", { className: `author ${colour}` }, element("bdi", {}, name), tag);
  const photo = element("img", { className: "photo", alt: state.words["demo-picture"], hidden: true });
  const text = element("div", { className: "text", dir: "auto" });
  const keyboard = element("div", { className: "keyboard" });
  const node = element(
    "article",
    { className: message.author === state.me ? "message own" : "message" },
    message.author ? avatar(name, hue) : botAvatar(),
    element("div", { className: "stack" }, element("div", { className: "bubble" }, author, photo, text), keyboard),
  );
  node.dataset.id = message.id;

  function update(latest) {
    if (changed(text, latest.text, latest.entities)) {
      const stamp = element("span", { className: "stamp" }, timeElement(latest.sent_at, "t"));
      text.replaceChildren(...richText(latest.text, latest.entities, actions), stamp);
    }
    if (changed(photo, latest.photo) && latest.photo) {
      const { url, width, height } = latest.photo;
      Object.assign(photo, { src: url, width, height, hidden: false });
    }
    if (changed(keyboard, latest.keyboard)) {
      const buttons = (row) => row.map((button) => createButton(button, latest.id, actions));
      keyboard.replaceChildren(...latest.keyboard.map((row) => element("div", { className: "row" }, ...buttons(row))));
    }
    node.classList.toggle("wide", Boolean(latest.photo || latest.keyboard.length));
  }

  return { node, update };
}

function createButton(button, messageId, actions) {
  const node = element("button", { className: button.style ?? "", title: button.text, dir: "auto" }, button.text);
  node.classList.toggle("link", "url" in button);
  node.onclick = async () => {
    if (button.url) return actions.open(button.url);
    node.ariaBusy = "true";
    await actions.tap(messageId, button.callback_data);
    node.ariaBusy = null;
  };
  return node;
}
