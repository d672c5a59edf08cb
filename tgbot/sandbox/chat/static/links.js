// Returns where a link leads: { chat, command? }, { share } with a text to pass on, or null if it leaves the demo.
export function destination(url, botUsername) {
  const link = /^(?:https?:\/\/)?t\.me\/([^/?]+)[^?]*(\?.*)?$/i.exec(url);
  if (link?.[1] === "c") return { chat: "group" };
  const query = new URLSearchParams(link?.[2]);
  if (link?.[1] === "share" && query.get("url")) return { share: `${query.get("url")}\n${query.get("text") ?? ""}` };
  if (link?.[1].toLowerCase() !== botUsername) return null;
  if (query.has("startgroup")) return { chat: "group" };
  return { chat: "private", command: query.has("start") ? `/start ${query.get("start")}` : null };
}
