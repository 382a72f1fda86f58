// The socket to a room. It comes back by itself until the server says not to.

import { call, Refusal } from "./api.js";

const PROTOCOL = 1;
const KEY = "tickreel.key";
const RETRY_MS = [100, 300, 1000, 2000];
/** The server pings once a second, so a longer silence is a dead connection. */
const SILENCE_MS = 5000;
/** The delay is the median of so many pings. */
const PINGS = 5;

/**
 * @typedef {object} Status
 * @property {string} game
 * @property {string} title
 * @property {"lobby" | "open" | "realm"} entry
 * @property {{name: string, team: string, person: string | null, is_away: boolean}[]} seats
 * @property {number} watchers
 * @property {number | null} seat The person's own.
 * @property {number | null} host The seat of whoever starts the match.
 * @property {number | null} match
 * @property {string | null} segment
 * @property {{match: number, replay: string, reason: string, tick: number, hash: string} | null} last
 * @property {string} trouble
 */

/**
 * @typedef {object} Listener
 * @property {() => object} hello What to say of the person, at each connection.
 * @property {(status: Status) => void} room
 * @property {(bytes: Uint8Array) => void} replay
 * @property {(why: string) => void} refused
 * @property {(why: string) => void} dismissed
 * @property {() => void} mail
 * @property {() => void} pulse The connection has come, gone or been timed.
 */

export class Line {
  isUp = false;
  /** @type {WebSocket | undefined} */
  #socket;
  #url;
  #on;
  #failures = 0;
  #timer = 0;
  /** @type {number[]} */
  #pings = [];

  /**
   * @param {string} room
   * @param {Listener} on
   * @param {AbortSignal} signal
   */
  constructor(room, on, signal) {
    this.#url = new URL(`api/rooms/${encodeURIComponent(room)}/socket`, location.href);
    this.#url.protocol = this.#url.protocol.replace("http", "ws");
    this.#on = on;
    signal.addEventListener("abort", () => this.#close());
    // A page that is kept for the Back button would otherwise hold its seat, and not play it.
    addEventListener("pagehide", () => this.#close(), { signal });
    addEventListener("pageshow", ({ persisted }) => persisted && this.open(), { signal });
    this.open();
  }

  /** Whether more than one try in a row has come to nothing. */
  get hasFailed() {
    return this.#failures > 1;
  }

  /** There and back, in milliseconds. */
  get delay() {
    return this.#pings.toSorted((a, b) => a - b)[this.#pings.length >> 1] ?? 0;
  }

  /**
   * What is sent while the line is down is lost, since it would come too late to be meant.
   * @param {object} message
   */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    const bytes = /** @type {Uint8Array<ArrayBuffer>} */ (message);
    this.#socket.send(message instanceof Uint8Array ? bytes : JSON.stringify(message));
  }

  /** Connects anew, in place of any connection that there is. */
  open() {
    this.#close();
    const socket = (this.#socket = new WebSocket(this.#url));
    socket.binaryType = "arraybuffer";
    socket.onopen = () =>
      this.send({ type: "hello", protocol: PROTOCOL, key: keyOfTab(), ...this.#on.hello() });
    socket.onmessage = ({ data }) => this.#hear(data);
    socket.onclose = () => this.#retry();
    this.#after(2 * SILENCE_MS, () => this.#retry());
  }

  /** @param {string | ArrayBuffer} data */
  #hear(data) {
    this.#after(SILENCE_MS, () => this.#retry());
    if (typeof data !== "string") return this.#on.replay(new Uint8Array(data));
    const message = JSON.parse(data);
    if (message.type === "ping") {
      this.send({ type: "pong", nonce: message.nonce });
      if (message.ms !== null) this.#pings = [...this.#pings, message.ms].slice(-PINGS);
      this.#on.pulse();
    } else if (message.type === "room") {
      [this.isUp, this.#failures] = [true, 0];
      this.#on.room(message);
    } else if (message.type === "dismissed") {
      this.#close();
      this.#on.dismissed(message.why);
    } else if (message.type === "refused") this.#on.refused(message.why);
    else if (message.type === "mail") this.#on.mail();
  }

  #retry() {
    this.#close();
    this.isUp = false;
    this.#after(RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)], () => this.open());
    this.#on.pulse();
    if (this.#failures === RETRY_MS.length) this.#diagnose();
  }

  /** A page is not told why a socket was refused, but a POST is refused for the same reasons. */
  async #diagnose() {
    const error = await call("POST origin").catch((error) => error);
    if (error instanceof Refusal && error.status === 403) {
      this.#close();
      this.#on.dismissed(error.message);
    }
  }

  /** @type {(ms: number, work: () => void) => void} */
  #after(ms, work) {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(work, ms);
  }

  #close() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = undefined;
  }
}

/** @type {string | undefined} */
let key;

/** It outlasts a reload, and so does the seat. Another tab is another person. */
function keyOfTab() {
  key ??= crypto.getRandomValues(new Uint32Array(4)).join("-");
  try {
    sessionStorage.setItem(KEY, (key = sessionStorage.getItem(KEY) ?? key));
  } catch {
    // With no storage, it lasts as long as the page.
  }
  return key;
}
