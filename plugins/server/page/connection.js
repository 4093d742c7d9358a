// A WebSocket that comes back by itself.

import { socketAt } from "./dom.js";

/** The server sends something at least every 45 seconds. */
const SILENCE = 100_000;
const LONGEST_PAUSE = 8_000;

export class Connection {
  #socket;
  #timer;
  #failures = 0;

  constructor({ opened, received, lost }) {
    Object.assign(this, { opened, received, lost });
    this.open();
  }

  open() {
    this.close();
    const socket = (this.#socket = socketAt("socket"));
    this.#expectLife();
    socket.onopen = this.opened;
    socket.onclose = () => this.#retry();
    socket.onmessage = ({ data }) => {
      this.#failures = 0;
      this.#expectLife();
      this.received(JSON.parse(data));
    };
  }

  close() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
  }

  /** Tells whether it could be sent. */
  send(message) {
    const isOpen = this.#socket.readyState === WebSocket.OPEN;
    if (isOpen) this.#socket.send(JSON.stringify(message));
    return isOpen;
  }

  #expectLife() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#retry(), SILENCE);
  }

  #retry() {
    this.close();
    this.lost();
    // The jitter keeps all who lost one server from coming back at once.
    const pause = Math.min(LONGEST_PAUSE, 250 * 2 ** this.#failures++) * (0.5 + Math.random() / 2);
    this.#timer = setTimeout(() => this.open(), pause);
  }
}
