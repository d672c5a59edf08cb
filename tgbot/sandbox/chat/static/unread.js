// Which messages each person has had on the screen, and the badges that count the rest.
import { changed, element } from "./dom.js";

const lastRead = (person, chat) => `read ${person} ${chat}`;

export function markRead(person, chat, ids) {
  sessionStorage.setItem(lastRead(person, chat), Math.max(0, ...ids));
}

export function showUnread(button, person, chat, ids, words) {
  const count = ids.filter((id) => id > Number(sessionStorage.getItem(lastRead(person, chat)))).length;
  if (!changed(button, count, words["demo-unread"])) return;
  button.querySelector(".badge")?.remove();
  const spoken = element("span", { className: "spoken" }, ` ${words["demo-unread"]} `);
  if (count) button.append(element("span", { className: "badge" }, spoken, String(count)));
}
