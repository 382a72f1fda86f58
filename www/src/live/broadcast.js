// Keeps an open replay growing from its address, through dropped connections, to its end.

import { Chase } from "./chase.js";
import { Lamp } from "./lamp.js";
import { Tap } from "./tap.js";

/** The waits before each try to resume. Then the replay counts as cut off. */
const RETRY_MS = [250, 500, 1000, 2000, 4000];
/** A connection that held for this long was sound, though a proxy may have cut it for silence. */
const SOUND_MS = 5000;
/** How often `live="always"` looks for another match. */
const LOOK_MS = 2000;
/** What the server has already comes in a rush. Opening waits for a lull in it, but not for long. */
const [LULL_MS, RUSH_MS] = [40, 500];

export class Broadcast {
  #settings;
  #signal;
  #tap;
  #chase = new Chase();
  /** Gives false if the present connection finds another match. */
  #pulling = Promise.resolve(true);
  /** Tries in a row that came to nothing, and when the present one was answered. */
  #failures = 0;
  #answered = Infinity;
  #hasGrown = false;
  #wake = () => {};
  /** Both are set by `follow`. */
  #context = /** @type {import("../chrome/viewer.js").Context} */ ({});
  #lamp = /** @type {Lamp} */ ({});

  /**
   * @param {import("../settings.js").Settings} settings
   * @param {AbortSignal} signal
   */
  constructor(settings, signal) {
    this.#settings = settings;
    this.#signal = signal;
    this.#tap = new Tap(settings.text("src"), signal);
    signal.addEventListener("abort", () => this.#wake());
  }

  get #isPersistent() {
    return this.#settings.word("live") === "always";
  }

  /**
   * Gives the bytes so far, once there are enough to open.
   * @param {(message: string) => void} onWait Is told why there is nothing to watch yet.
   */
  async open(onWait) {
    for (;;) {
      try {
        return await this.#begin();
      } catch (error) {
        if (!this.#isPersistent || this.#signal.aborted) throw error;
        onWait(`Waiting for a match. The stream ${/** @type {Error} */ (error).message}.`);
      }
      await sleep(LOOK_MS);
      this.#tap = new Tap(this.#settings.text("src"), this.#signal);
    }
  }

  /**
   * Marks the replay that was opened from those bytes, before anything is shown of it.
   * @param {import("../reel.js").Reel} reel
   */
  adopt({ info, bytes }) {
    info.isGrowing = !info.reason && !isGzipped(bytes);
  }

  /**
   * Feeds that replay from now on.
   * @param {import("../chrome/viewer.js").Context} context
   * @param {import("../chrome/viewer.js").Viewer} viewer
   * @param {() => void} reopen Has the player start again, on the match that is there now.
   */
  follow(context, viewer, reopen) {
    const { reel, transport, settings } = (this.#context = context);
    const { info } = reel;
    this.#lamp = new Lamp(context, this.#chase, reopen);
    viewer.showLive = () => this.#lamp.show();
    transport.chase = (from, seconds) => {
      const share = this.#chase.share(performance.now(), 1000 * seconds);
      return share === null ? null : from + share * (info.ticks - from);
    };
    this.#chase.arrive(performance.now());
    this.#tap.onPart = () => this.#feed();
    this.#feed();
    if (info.isGrowing && !settings.text("start") && !settings.text("poster")) {
      transport.seek(info.ticks);
    }
    this.#keepOn();
    this.#lamp.show();
  }

  /** Waits until there is more to check, or gives false if there never will be. */
  async more() {
    if (!this.#hasGrown && this.#context.reel.info.isGrowing && !this.#signal.aborted) {
      await new Promise((resolve) => (this.#wake = () => resolve(null)));
    }
    const hasGrown = this.#hasGrown && !this.#signal.aborted;
    this.#hasGrown = false;
    return hasGrown;
  }

  /** @returns {Promise<Uint8Array<ArrayBuffer>>} */
  #begin() {
    const tap = this.#tap;
    return new Promise((resolve, reject) => {
      const give = () => resolve(tap.bytes);
      let [lull, rush] = [0, 0];
      tap.onPart = () => {
        if (!canOpen(tap.bytes)) return;
        clearTimeout(lull);
        lull = window.setTimeout(give, LULL_MS);
        rush ||= window.setTimeout(give, RUSH_MS);
      };
      this.#pulling = tap.pull();
      this.#pulling.then(give, (error) => (canOpen(tap.bytes) ? give() : reject(error)));
    });
  }

  #feed() {
    const [{ reel }, { bytes }] = [this.#context, this.#tap];
    const { info, session } = reel;
    this.#answered = Math.min(this.#answered, performance.now());
    this.#lamp.isAdrift = false;
    if (bytes.length === reel.bytes.length || info.reason || this.#signal.aborted) return;
    if (!info.isGrowing) return this.#moveOn();
    this.#failures = 0;
    try {
      session.extend(bytes.subarray(reel.bytes.length));
      reel.bytes = bytes;
    } catch (error) {
      this.#lamp.damage = /** @type {Error} */ (error).message;
      this.#tap.close();
    }
    const { ticks, reason } = JSON.parse(session.info());
    if (ticks > info.ticks) this.#chase.arrive(performance.now());
    Object.assign(info, { ticks, reason });
    if (reason && !this.#isPersistent) this.#tap.close();
    this.#report(!reason && !this.#tap.isClosed);
  }

  /** Connects again for as long as there may be more of this match, or another is wanted. */
  async #keepOn() {
    const [{ info }, tap] = [this.#context.reel, this.#tap];
    while (await this.#pulling.catch(() => true)) {
      if (tap.isClosed) return;
      if (performance.now() - this.#answered > SOUND_MS) this.#failures = 0;
      if (info.isGrowing && this.#failures === RETRY_MS.length) this.#report(false);
      if (!info.isGrowing && !this.#isPersistent) return;
      // One quick try is not worth a word.
      this.#lamp.isAdrift = this.#failures > 0;
      await sleep(info.isGrowing ? RETRY_MS[this.#failures++] : LOOK_MS);
      this.#answered = Infinity;
      this.#pulling = tap.pull();
    }
    this.#moveOn();
  }

  /** The address has a match that this reel cannot go on with. */
  #moveOn() {
    this.#tap.close();
    if (this.#signal.aborted) return;
    this.#report(false);
    this.#lamp.offerNext();
  }

  /** @param {boolean} isGrowing */
  #report(isGrowing) {
    this.#context.reel.info.isGrowing = isGrowing;
    this.#hasGrown = true;
    this.#wake();
  }
}

/**
 * Whether the header is all there, or else the engine can say what this file is instead.
 * @param {Uint8Array} bytes
 */
function canOpen(bytes) {
  // The magic, the version, and a chunk's frame and checksum. See docs/replay-format.md.
  const [SIZE_AT, AROUND] = [18, 34];
  if (bytes.length < AROUND || isGzipped(bytes)) return false;
  const isReplay = new TextDecoder().decode(bytes.subarray(0, 8)) === "TICKREEL";
  return !isReplay || bytes.length >= AROUND + new DataView(bytes.buffer).getUint32(SIZE_AT, true);
}

/**
 * Such a file can only be opened whole.
 * @param {Uint8Array} bytes
 */
function isGzipped(bytes) {
  return bytes[0] === 0x1f;
}

/** @param {number} ms */
function sleep(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
