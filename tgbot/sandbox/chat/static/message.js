// Each part of a message is redrawn only when it changes, so an edit of the text leaves the buttons alone.
import { avatar, botAvatar, changed, element } from "./dom.js";
import { richText } from "./rich-text.js";
import { timeElement } from "./times.js";

export function createMessage(message, state, actions) {
  const hue = state.people.findIndex((person) => person.id === message.author);
  const name = state.people[hue]?.name ?? state.bot.name;
  // Only a screen reader gets the bot's name. Its avatar is enough, and a message is as tall in a group as in private.
  const author = element("div", { className: message.author ? `author hue-${hue}` : "spoken" }, element("bdi", {}, name));
  const photo = element("img", { className: "photo", alt: state.words["demo-picture"], hidden: true });
  const file = element("a", { className: "document", hidden: true });
  const text = element("div", { className: "text", dir: "auto" });
  const keyboard = element("div", { className: "keyboard" });
  const bubble = element("div", { className: "bubble" }, author, photo, file, text, stamp(message, state.words));
  const node = element(
    "article",
    { className: message.author === state.me ? "message own" : "message" },
    message.author ? avatar(name, hue) : botAvatar(),
    element("div", { className: "stack" }, bubble, keyboard),
  );
  node.dataset.id = message.id;
  node.classList.toggle("ephemeral", message.ephemeral);
  const unfolded = []; // It remembers, across edits, which quotes are unfolded.
  const onFold = () => actions.use(node, { reading: true });
  keyboard.addEventListener("click", () => actions.use(node, { reading: false }), { capture: true });

  function update(latest) {
    if (changed(text, latest.text, latest.entities)) {
      text.replaceChildren(...richText(latest.text, latest.entities, { ...actions, unfolded, onFold }));
    }
    if (changed(photo, latest.photo) && latest.photo) {
      Object.assign(photo, { src: latest.photo.url, hidden: false });
      // The space is reserved, so that nothing moves when the picture loads.
      photo.style.aspectRatio = `${latest.photo.width} / ${latest.photo.height}`;
    }
    if (changed(bubble, latest.caption_above)) latest.caption_above ? text.after(photo) : file.before(photo);
    if (changed(file, latest.document)) {
      const { url = "", name = "" } = latest.document ?? {};
      Object.assign(file, { href: url, download: name, textContent: name, hidden: !url });
    }
    if (changed(keyboard, latest.keyboard)) {
      const buttons = (row) => row.map((button) => createButton(button, latest.id, actions));
      keyboard.replaceChildren(...latest.keyboard.map((row) => element("div", { className: "row" }, ...buttons(row))));
    }
    node.classList.toggle("with-photo", Boolean(latest.photo));
  }

  return { node, update };
}

function stamp(message, words) {
  const rang = words["demo-rings"];
  return element(
    "div",
    { className: "stamp" },
    message.ephemeral && element("span", { className: "note" }, words["demo-only-you"]),
    message.passed_on && element("span", { className: "note" }, words["demo-passed-on"]),
    message.rings && element("span", { className: "bell", role: "img", ariaLabel: rang, title: rang }),
    timeElement(message.sent_at, "t"),
  );
}

function createButton(button, messageId, actions) {
  const properties = { className: button.style ?? "", title: button.text, value: button.callback_data ?? "" };
  const node = element("button", properties, label(button.text));
  node.classList.toggle("link", "url" in button);
  node.classList.toggle("web-app", "web_app" in button);
  node.classList.toggle("copy", "copy_text" in button);
  node.onclick = async () => {
    if (button.url) return actions.open(button.url);
    if (button.web_app) return actions.launch(button.web_app.url);
    if (button.copy_text) return actions.copy(button.copy_text.text);
    node.ariaBusy = "true";
    await actions.tap(messageId, button.callback_data);
    node.ariaBusy = null;
  };
  return node;
}

function label(text) {
  const words = element("span", {}, text);
  const room = element("span", { className: "label", dir: "auto" }, words);
  const width = (node) => node.getBoundingClientRect().width;
  const sizes = new ResizeObserver(() => room.classList.toggle("faded", width(words) > width(room) + 0.1));
  for (const node of [words, room]) sizes.observe(node);
  return room;
}
