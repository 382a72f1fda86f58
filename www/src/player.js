// <tickreel-player>: the public face of the viewer. docs/player.md describes it.

import { gameFor } from "./catalogue.js";
import { Chrome } from "./chrome.js";
import { Metronome } from "./metronome.js";
import { Reel } from "./reel.js";
import { download, nameOf } from "./source.js";

const [SLOWEST, FASTEST] = [0.25, 16];

/**
 * One attempt to open the `src`.
 * @typedef {object} Load
 * @property {AbortController} abort
 * @property {Promise<void>} ready
 * @property {Promise<import("./reel.js").Status>} verified
 */

export class TickreelPlayer extends HTMLElement {
  static observedAttributes = ["src", "speed"];

  /** @type {Load | null} */
  #load = null;
  /** @type {Reel | null} */
  #reel = null;
  /** Unset until `play` or `pause` is called, when it overrides `autoplay`. */
  #wantsToPlay = /** @type {boolean | undefined} */ (undefined);
  /** Whether the scrubber is gripped, which keeps play from moving it. */
  #held = false;
  #metronome = new Metronome((count) => this.#advance(count));
  #chrome = new Chrome(this.attachShadow({ mode: "open" }), {
    toggle: () => (this.paused ? this.play() : this.pause()),
    step: (ticks) => {
      this.pause();
      this.#moveBy(ticks);
    },
    skip: (seconds) => this.#moveBy(seconds * (this.#reel?.info.rate ?? 0)),
    seek: (tick) => this.#show(tick),
    hold: (held) => (this.#held = held),
    setSpeed: (speed) => this.setAttribute("speed", String(speed)),
  });

  get src() {
    return this.getAttribute("src") ?? "";
  }

  set src(address) {
    this.setAttribute("src", address);
  }

  /** Kept once the first frame is drawn; rejected with the error that the player shows. */
  get ready() {
    return this.#startLoad().ready;
  }

  /** Kept once every tick has been checked, with how that went. */
  get verified() {
    return this.#startLoad().verified;
  }

  get tick() {
    return this.#reel?.tick ?? 0;
  }

  get ticks() {
    return this.#reel?.info.ticks ?? 0;
  }

  /** The hash that this browser computed for the current tick. */
  get hash() {
    return this.#reel?.hash ?? null;
  }

  get paused() {
    return !this.#wantsToPlay;
  }

  play() {
    this.#wantsToPlay = true;
    this.#startLoad();
    if (this.#reel && this.#reel.target >= this.#end) this.#show(this.#restart);
    this.#keepTime();
  }

  pause() {
    this.#wantsToPlay = false;
    this.#keepTime();
  }

  /**
   * Kept once the tick is drawn. A tick outside the replay means its nearest end.
   * @param {number} tick
   */
  async seek(tick) {
    if (!this.#reel) await this.ready;
    await this.#show(tick);
  }

  /** Sends the keys to this player. */
  focus() {
    this.#chrome.focus();
  }

  connectedCallback() {
    if (this.hasAttribute("src")) this.#startLoad();
  }

  disconnectedCallback() {
    // A move within the page connects it again at once, and keeps its place.
    queueMicrotask(() => this.isConnected || this.#unload());
  }

  /**
   * @param {string} name
   * @param {string | null} before
   * @param {string | null} after
   */
  attributeChangedCallback(name, before, after) {
    if (name === "speed") {
      this.#keepTime();
    } else if (before !== after) {
      this.#unload();
      if (this.isConnected) this.connectedCallback();
    }
  }

  get #start() {
    return Math.min(Math.max(this.#number("start") ?? 0, 0), this.ticks);
  }

  get #end() {
    return Math.min(Math.max(this.#number("end") ?? Infinity, 0), this.ticks);
  }

  /** Where playing again begins. */
  get #restart() {
    return this.#start < this.#end ? this.#start : 0;
  }

  /** @param {string} attribute */
  #number(attribute) {
    const value = parseFloat(this.getAttribute(attribute) ?? "");
    return Number.isNaN(value) ? undefined : value;
  }

  #startLoad() {
    if (!this.#load) {
      const abort = new AbortController();
      const opened = this.#open(abort.signal);
      const verified = opened.then((reel) => this.#verify(reel, abort.signal));
      this.#load = { abort, verified, ready: opened.then(() => {}) };
      // A failure is shown and sent as an event, so a page need not await either promise.
      for (const promise of [this.#load.ready, verified]) promise.catch(() => {});
    }
    return this.#load;
  }

  #unload() {
    this.#load?.abort.abort();
    this.#reel?.close();
    this.#load = this.#reel = null;
    this.#wantsToPlay = undefined;
    this.#chrome.showMessage("loading", "");
    this.#keepTime();
  }

  /** @param {AbortSignal} signal */
  async #open(signal) {
    const src = this.src;
    this.#chrome.showMessage("loading", "Loading the replay…");
    let reel, game;
    try {
      const bytes = await download(src, signal);
      game = await gameFor(bytes);
      reel = new Reel(await game.open(bytes));
    } catch (cause) {
      signal.throwIfAborted();
      const problem = cause instanceof Error ? cause.message : cause;
      const error = new Error(`${nameOf(src)} ${problem}`, { cause });
      // A download that was refused for its size is still running.
      this.#load?.abort.abort();
      this.#chrome.showMessage("error", error.message);
      this.dispatchEvent(new ErrorEvent("error", { error, message: error.message }));
      throw error;
    }
    if (signal.aborted) reel.close();
    signal.throwIfAborted();

    this.#reel = reel;
    this.#chrome.showReel(reel, game);
    await this.#show(this.#start);
    signal.throwIfAborted();
    this.#wantsToPlay ??= this.hasAttribute("autoplay");
    this.#keepTime();
    this.#emit("ready");
    return reel;
  }

  /**
   * @param {Reel} reel
   * @param {AbortSignal} signal
   */
  async #verify(reel, signal) {
    let reported = false;
    await reel.verify(() => {
      this.#chrome.showStatus(reel);
      const { tick, flaw } = reel.status();
      if (flaw && !reported) this.#emit("desync", { tick, message: `This replay ${flaw}` });
      reported ||= flaw !== null;
    });
    signal.throwIfAborted();
    return reel.status();
  }

  #keepTime() {
    const speed = Math.min(Math.max(this.#number("speed") ?? 1, SLOWEST), FASTEST);
    this.#metronome.ticksPerSecond = speed * (this.#reel?.info.rate ?? 0);
    if (this.#reel && !this.paused) this.#metronome.start();
    else this.#metronome.stop();
    this.#chrome.showPlaying(!this.paused);
    this.#chrome.showSpeed(speed);
  }

  /** @param {number} count */
  #advance(count) {
    const reel = this.#reel;
    // While a long seek is under way, time waits for it.
    if (!reel || this.#held || reel.tick !== reel.target) return;
    if (reel.tick < this.#end) {
      this.#show(Math.min(reel.tick + count, this.#end));
    } else if (this.hasAttribute("loop")) {
      this.#show(this.#restart);
    } else {
      this.pause();
      this.#emit("ended");
    }
  }

  /** @param {number} ticks */
  #moveBy(ticks) {
    if (this.#reel) this.#show(this.#reel.target + ticks);
  }

  /** @param {number} tick */
  async #show(tick) {
    const reel = this.#reel;
    const seeking = reel?.seek(tick);
    if (seeking) await seeking;
    if (!reel || reel !== this.#reel) return;
    this.#chrome.showTick(reel);
    this.#emit("timeupdate");
  }

  /**
   * @param {string} type
   * @param {object} [detail]
   */
  #emit(type, detail = { tick: this.tick }) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
