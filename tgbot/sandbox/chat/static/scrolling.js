// A chat stays at its end, or at the message being used, unless the reader has scrolled elsewhere.
const NEAR_THE_END = 60;

export class Scrolling {
  #log;
  #following = true;
  #inUse = null;
  #reading = false;
  #leftAt = 0;
  #height = 0;
  #sizes = new ResizeObserver(() => this.settle());

  constructor(log) {
    this.#log = log;
    this.#sizes.observe(log);
    log.onscroll = () => {
      if (!log.clientHeight || Math.abs(log.scrollTop - this.#leftAt) < 1) return;
      this.#leftAt = log.scrollTop;
      this.#following = log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_THE_END;
      this.#inUse = null;
    };
  }

  arrived(message) {
    this.#sizes.observe(message);
    this.#inUse = null;
  }

  left(message) {
    this.#sizes.unobserve(message);
  }

  // Keeps `message` in view until another arrives. While it is being read, growing does not push its top away.
  use(message, { reading }) {
    this.#following = true;
    this.#inUse = message;
    this.#reading = reading;
    this.#leftAt = this.#log.scrollTop;
  }

  follow() {
    this.#following = true;
    this.#inUse = null;
    this.settle();
  }

  settle() {
    const log = this.#log;
    if (!log.clientHeight) return;
    this.#holdBottomStill();
    if (!this.#following) return;
    const inUse = this.#inUse?.isConnected ? this.#inUse : null;
    const message = inUse ?? log.lastElementChild;
    if (!message) return;
    const fits = message.offsetHeight <= log.clientHeight;
    if (fits || !(inUse && this.#reading)) {
      const bottomInView = message.offsetTop + message.offsetHeight - log.clientHeight;
      const wanted = message === log.lastElementChild ? log.scrollHeight : Math.max(log.scrollTop, bottomInView);
      log.scrollTop = fits ? Math.min(wanted, message.offsetTop) : bottomInView;
    }
    this.#leftAt = log.scrollTop;
  }

  // A pop-up makes the chat shorter, and that must not move a button from under the reader's finger.
  #holdBottomStill() {
    const lost = this.#height && this.#height - this.#log.clientHeight;
    this.#height = this.#log.clientHeight;
    if (!lost) return;
    this.#log.scrollTop = this.#leftAt + lost;
    this.#leftAt = this.#log.scrollTop;
  }
}
