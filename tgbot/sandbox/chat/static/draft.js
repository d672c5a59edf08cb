// A draft outlives a reload, and only the person who typed it sees it.
export class Draft {
  #input;
  #key = null;

  constructor(input) {
    this.#input = input;
    input.addEventListener("input", () => this.#write(this.#key, input.value));
  }

  open(person, chat) {
    const key = `draft ${person} ${chat}`;
    if (key === this.#key) return false;
    this.#key = key;
    this.#input.value = sessionStorage.getItem(key) ?? "";
    return true;
  }

  // Empties the box. The returned function puts the text back, for the same person, before anything typed since.
  take() {
    const [key, text] = [this.#key, this.#input.value];
    this.#write(key, "");
    return () => this.#write(key, [text, sessionStorage.getItem(key)].filter(Boolean).join(" "));
  }

  #write(key, text) {
    sessionStorage.setItem(key, text);
    if (key === this.#key && this.#input.value !== text) this.#input.value = text;
  }
}
