// Badges count the messages that a person has not had on the screen, with those that rang apart from the silent.
import { changed, element } from "./dom.js";

const lastRead = (person, chat) => `read ${person} ${chat}`;

export function markRead(person, chat, messages) {
  sessionStorage.setItem(lastRead(person, chat), Math.max(0, ...messages.map(({ id }) => id)));
}

export function unread(person, chat, messages) {
  return messages.filter(({ id }) => id > Number(sessionStorage.getItem(lastRead(person, chat))));
}

export function showUnread(button, messages, words) {
  const rang = messages.filter(({ rings }) => rings).length;
  const silent = messages.length - rang;
  if (!changed(button, rang, silent, words["demo-unread"])) return;
  button.querySelector(".badges")?.remove();
  const badges = [badge(rang, "rang", words["demo-unread"]), badge(silent, "silent", words["demo-unread-silent"])];
  if (messages.length) button.append(element("span", { className: "badges" }, ...badges));
}

function badge(count, kind, meaning) {
  const spoken = element("span", { className: "spoken" }, ` ${meaning} `);
  return count && element("span", { className: `badge ${kind}`, title: `${meaning} ${count}` }, spoken, String(count));
}
