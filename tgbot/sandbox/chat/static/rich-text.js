// An entity's offsets are UTF-16 units, which is how JavaScript counts too.
import { element } from "./dom.js";
import { foldedQuote } from "./quote.js";
import { timeElement } from "./times.js";

const TAGS = {
  blockquote: "blockquote",
  bold: "strong",
  italic: "em",
  strikethrough: "s",
  underline: "u",
};

export function richText(text, entities, actions) {
  const remaining = [...entities]; // They are sorted by offset, with the outer one first.
  const quotes = entities.filter(({ type }) => type === "expandable_blockquote");

  function stretch(start, end) {
    const nodes = [];
    while (remaining.length && remaining[0].offset < end) {
      const entity = remaining.shift();
      const stop = Math.min(entity.offset + entity.length, end);
      nodes.push(text.slice(start, entity.offset));
      const children = stretch(entity.offset, stop);
      if (quotes.includes(entity)) nodes.push(quote(quotes.indexOf(entity), children, actions));
      else nodes.push(styled(entity, text.slice(entity.offset, entity.offset + entity.length), children, actions));
      start = stop;
    }
    return [...nodes, text.slice(start, end)];
  }

  return stretch(0, text.length);
}

function styled(entity, text, children, actions) {
  switch (entity.type) {
    case "bot_command":
      return link(() => actions.say(text), children);
    case "text_link":
      return link(() => actions.open(entity.url), children);
    case "mention":
      return link(() => actions.open(`https://t.me/${text.slice(1)}`), children);
    case "email":
    case "hashtag":
    case "url":
      return link(() => actions.open(text), children);
    case "text_mention":
      return element("span", { className: "mention" }, ...children);
    case "spoiler":
      return element("span", { className: "spoiler", tabIndex: 0 }, ...children);
    case "code":
    case "pre":
      return element(entity.type, { onclick: () => actions.copy(text) }, text);
    case "date_time":
      return entity.date_time_format ? timeElement(entity.unix_time, entity.date_time_format) : text;
    default:
      return element(TAGS[entity.type] ?? "span", {}, ...children);
  }
}

function quote(index, children, { unfolded, onFold }) {
  return foldedQuote(children, Boolean(unfolded[index]), (open) => {
    unfolded[index] = open;
    onFold();
  });
}

function link(follow, children) {
  const onclick = (event) => {
    event.preventDefault();
    follow();
  };
  return element("a", { href: "#", onclick }, ...children);
}
