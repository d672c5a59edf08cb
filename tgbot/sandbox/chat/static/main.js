import { translate } from "./dom.js";
import { Pane } from "./pane.js";
import { People } from "./people.js";
import { watch } from "./server.js";
import { Sheet } from "./sheet.js";
import { renderSkip } from "./skip.js";
import { renderSwitches } from "./switches.js";
import { followServerClock } from "./times.js";
import { markRead, showUnread, unread } from "./unread.js";

const tabs = document.querySelectorAll(".tabs button");
const sheet = new Sheet(document.querySelector("#sheet"), () => panes.private.enter());
const panes = {
  group: new Pane(document.querySelector("#group"), goTo, sheet),
  private: new Pane(document.querySelector("#private"), goTo, sheet),
};
document.querySelector("#private").append(document.querySelector("#sheet"));
const people = new People(become);
let state = null;
let stopWatching = null;

function become(person) {
  stopWatching?.();
  const onConnection = (connected) => (document.querySelector("#offline").hidden = connected);
  stopWatching = watch(person, { onState, onConnection });
}

function onState(latest) {
  if (sessionStorage.getItem("run") !== latest.run) {
    sessionStorage.clear();
    if (state) return location.reload();
    sessionStorage.setItem("run", latest.run);
    show("group");
  }
  state = latest;
  sessionStorage.setItem("person", state.me);
  translate(state);
  followServerClock(state.now);
  renderSkip(state);
  renderSwitches(state);
  for (const pane of Object.values(panes)) pane.render(state);
  sheet.render(state);
  renderBadges();
}

function renderBadges() {
  if (!state) return;
  for (const tab of tabs) {
    const { chat } = tab.dataset;
    const received = state.chats[chat].messages.filter(({ author }) => author !== state.me);
    if (panes[chat].visible) markRead(state.me, chat, received);
    showUnread(tab, unread(state.me, chat, received), state.words);
  }
  people.render(state);
}

// At phone width only one chat shows.
function show(chat) {
  document.body.dataset.chat = chat;
  sessionStorage.setItem("chat", chat);
  for (const tab of tabs) tab.ariaPressed = String(tab.dataset.chat === chat);
  renderBadges();
}

function goTo({ chat, command }) {
  show(chat);
  panes[chat].enter();
  if (command) panes[chat].say(command);
}

for (const tab of tabs) tab.onclick = () => show(tab.dataset.chat);
addEventListener("resize", renderBadges);
show(sessionStorage.getItem("chat") ?? "group");
become(Number(sessionStorage.getItem("person")));
