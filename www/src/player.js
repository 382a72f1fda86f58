// <tickreel-player>: the public face of the viewer. docs/player.md describes it.

/** @import { Broadcast } from "./live/broadcast.js" */
import { gameFor } from "./catalogue.js";
import { Chrome } from "./chrome/index.js";
import { Viewer } from "./chrome/viewer.js";
import { calmness } from "./dom.js";
import { linkedMoment } from "./link.js";
import { Presence } from "./presence.js";
import { Reel } from "./reel.js";
import { extras } from "./registry.js";
import { need } from "./script.js";
import { Settings, SPEEDS } from "./settings.js";
import { download, nameOf } from "./source.js";
import { Transport } from "./transport.js";
import { plain } from "./words.js";

// Type declarations are made from this file, so every typedef here is public, and names no other file.

/**
 * How the check of a replay ended.
 * @typedef {object} Verification
 * @property {"verified" | "cut-off" | "diverged"} state Whether the file is whole and every hash
 *   matches, or it ends early, or the rules do not lead to what was recorded.
 * @property {number} tick How far it matches, or the first tick that does not.
 * @property {string | null} flaw What is wrong if it diverged, reading on from the name of the file.
 */

/**
 * The events that a player sends, by their types. None of them bubbles.
 * @typedef {object} TickreelPlayerEventMap
 * @property {CustomEvent<{tick: number}>} ready The first frame is drawn.
 * @property {CustomEvent<{tick: number}>} timeupdate Play or a seek has brought a tick on show.
 * @property {CustomEvent<{tick: number}>} ended Play has reached its end, and does not loop.
 * @property {CustomEvent<{tick: number, kind: string, text: string}>} beat Play has passed a notable
 *   moment. A seek sends none.
 * @property {CustomEvent<{tick: number, message: string}>} desync The check has found a flaw.
 * @property {CustomEvent<{game: string, bytes: Uint8Array, tick: number, seat: number}>} takeover
 *   The reader asks to play on from this tick. `preventDefault()` stops that.
 * @property {ErrorEvent} error The replay cannot be opened, and `message` says why.
 */

/**
 * Adds or removes a listener for one of a player's own events.
 * @typedef {<Type extends keyof TickreelPlayerEventMap>(
 *   type: Type,
 *   listener: (this: TickreelPlayer, event: TickreelPlayerEventMap[Type]) => unknown,
 *   options?: boolean | AddEventListenerOptions,
 * ) => void} TickreelPlayerListening
 */

/**
 * An element whose listeners know a player's events.
 * @typedef {{addEventListener: TickreelPlayerListening, removeEventListener: TickreelPlayerListening}
 *   & HTMLElement} TickreelPlayerBase
 */

/**
 * The element `<tickreel-player>`, which shows the replay that its `src` names and checks every tick
 * of it. It loads when it comes near the window, or when a script asks something of it.
 */
export class TickreelPlayer extends /** @type {new () => TickreelPlayerBase} */ (HTMLElement) {
  /** The attributes whose changes take effect at once. */
  static observedAttributes =
    "src live start end speed pov theme overlays spoilers poster fill takeover".split(" ");

  /**
   * The present attempt to open the `src`. Once a script awaits its check, that runs off screen too.
   * @type {{abort: AbortController, ready: Promise<void>, verified: Promise<Verification>,
   *   isAwaited: boolean} | null}
   */
  #load = null;
  /** @type {{reel: Reel, transport: Transport, viewer: Viewer, live?: Broadcast} | null} */
  #open = null;
  /** Unset until `play` or `pause` is called, when it overrides `autoplay`. */
  #wantsToPlay = /** @type {boolean | undefined} */ (undefined);
  #settings = new Settings(this);
  #chrome = new Chrome(this.attachShadow({ mode: "open" }), this.#settings);
  #presence = new Presence(() => {
    if (this.#presence.isNear && this.hasAttribute("src")) this.#startLoad();
    this.#keepPictures();
    this.#keepTime();
  });

  /**
   * The replay's address, as in the attribute of that name. Setting another loads that anew.
   * @type {string}
   */
  get src() {
    return this.getAttribute("src") ?? "";
  }

  set src(address) {
    this.setAttribute("src", address);
  }

  /**
   * A promise that is kept once the first frame is drawn, or rejected with the error that the player
   * shows. Reading it starts the load.
   * @type {Promise<void>}
   */
  get ready() {
    return this.#startLoad().ready;
  }

  /**
   * A promise that is kept with how the check went, once every tick has had it. For a live replay,
   * that is after the stream ends. Reading it starts the load, and it is rejected as `ready` is.
   * @type {Promise<Verification>}
   */
  get verified() {
    const load = this.#startLoad();
    load.isAwaited = true;
    this.#presence.wake();
    return load.verified;
  }

  /**
   * The tick on show. It is 0 until a replay is open.
   * @type {number}
   */
  get tick() {
    return this.#open?.reel.tick ?? 0;
  }

  /**
   * The replay's last tick, which grows while it is live. It is 0 until a replay is open.
   * @type {number}
   */
  get ticks() {
    return this.#open?.reel.info.ticks ?? 0;
  }

  /**
   * The hash that this browser computed for the tick on show, as 8 hex digits. It is null until a
   * replay is open.
   * @type {string | null}
   */
  get hash() {
    return this.#open?.reel.hash ?? null;
  }

  /**
   * Whether play is stopped. It stays false off screen, although time stands still there.
   * @type {boolean}
   */
  get paused() {
    return !this.#wantsToPlay;
  }

  /** Plays, once the replay is loaded. From the end or from a poster, it begins at `start`. */
  play() {
    this.#wantsToPlay = true;
    this.#startLoad();
    this.#open?.transport.cue();
    this.#keepTime();
  }

  /** Stops play. Before the replay is loaded, it overrides `autoplay`. */
  pause() {
    this.#wantsToPlay = false;
    if (this.#open) this.#open.transport.isFollowing = false;
    this.#keepTime();
  }

  /**
   * Goes to a tick, once the replay is loaded.
   * @param {number} tick One that is outside the replay means its nearest end.
   * @returns {Promise<void>} It is kept once that tick is drawn, and rejected as `ready` is.
   */
  async seek(tick) {
    if (!this.#open) await this.ready;
    await this.#open?.transport.seek(tick);
  }

  /** Sends the keys to this player. */
  focus() {
    this.#chrome.focus();
  }

  /** The browser calls this when the player joins a page. */
  connectedCallback() {
    this.#presence.watch(this.#chrome.box);
    window.addEventListener("hashchange", this.#followLink);
    if (!this.#load) this.#followLink();
  }

  /** The browser calls this when the player leaves a page, which frees its replay. */
  disconnectedCallback() {
    this.#presence.stop();
    window.removeEventListener("hashchange", this.#followLink);
    // A move within the page connects it again at once, and keeps its place.
    queueMicrotask(() => this.isConnected || this.#unload());
  }

  /**
   * The browser calls this when one of `observedAttributes` changes.
   * @param {string} name
   * @param {string | null} before
   * @param {string | null} after
   */
  attributeChangedCallback(name, before, after) {
    if (before === after) return;
    if (name === "src" || name === "live") {
      this.#unload();
      if (this.#presence.isNear && this.hasAttribute("src")) this.#startLoad();
    } else {
      this.#chrome.showSettings();
      this.#open?.viewer.showSettings();
    }
  }

  #followLink = () => {
    const moment = linkedMoment(this);
    if (!moment) return;
    this.#settings.set("pov", moment.pov);
    if (moment.spoilers) this.#settings.set("spoilers", moment.spoilers);
    this.pause();
    this.seek(moment.tick).then(
      () => this.scrollIntoView({ block: "center" }),
      // The player shows what went wrong.
      () => {},
    );
  };

  #startLoad() {
    if (!this.#load) {
      const abort = new AbortController();
      const opened = this.#openSource(abort.signal);
      /** @type {Promise<Verification>} */
      const verified = opened.then(() => this.#verify(load));
      const load = { abort, verified, ready: opened, isAwaited: false };
      this.#load = load;
      // A failure is shown and sent as an event, so a page need not await either promise.
      for (const promise of [opened, verified]) promise.catch(() => {});
    }
    return this.#load;
  }

  #unload() {
    if (!this.#load) return;
    this.#load.abort.abort();
    this.#presence.wake();
    this.#open?.transport.close();
    this.#open?.reel.close();
    this.#load = this.#open = null;
    this.#wantsToPlay = undefined;
    this.#chrome.showMessage("loading", "");
  }

  /** @param {AbortSignal} signal */
  async #openSource(signal) {
    const name = this.#settings.text("name") || nameOf(this.src);
    this.#chrome.showMessage("loading", "Loading the replay…");
    let reel, live;
    try {
      if (!CSS.supports("color", "light-dark(red, red)")) {
        throw new Error(
          "cannot be played, because this browser is too old: it needs one from 2024 or later",
        );
      }
      if (this.hasAttribute("live")) {
        const Broadcast = await need("tickreel-live.js", () => extras.get("live"));
        live = new Broadcast(this.#settings, signal);
      }
      const bytes = await (live?.open((word) => this.#chrome.showMessage("loading", word)) ??
        download(this.#settings.text("src"), signal));
      const game = await gameFor(bytes);
      reel = new Reel(game, await game.open(bytes), bytes);
      live?.adopt(reel);
    } catch (cause) {
      signal.throwIfAborted();
      const problem = cause instanceof Error ? cause.message : cause;
      const error = new Error(`${name || "This replay"} ${problem}`, { cause });
      // A download that was refused for its size is still running.
      this.#load?.abort.abort();
      this.#chrome.showMessage("error", error.message);
      this.dispatchEvent(new ErrorEvent("error", { error, message: error.message }));
      throw error;
    }
    if (signal.aborted) reel.close();
    signal.throwIfAborted();

    await this.#show(reel, name, signal, live);
    signal.throwIfAborted();
    const playsItself = this.hasAttribute("autoplay") || reel.info.isGrowing;
    this.#wantsToPlay ??= playsItself && !calmness().matches;
    if (this.#wantsToPlay) this.play();
    this.#emit("ready");
  }

  /**
   * @param {Reel} reel
   * @param {string} name
   * @param {AbortSignal} signal
   * @param {Broadcast} [live]
   */
  async #show(reel, name, signal, live) {
    const settings = this.#settings;
    settings.speeds = reel.game.speeds ?? SPEEDS;
    const transport = new Transport(reel, settings, {
      moved: (isNewTick) => {
        if (!isNewTick) return viewer.draw();
        viewer.showTick();
        // A slow step of play can end after the reader has scrolled away.
        if (!this.paused) this.#keepPictures();
        this.#emit("timeupdate");
      },
      seeking: () => viewer.showSeeking(),
      passed: (after, upTo) => {
        for (const beat of viewer.pass(after, upTo)) {
          this.#emit("beat", { tick: beat.tick, kind: beat.kind, text: plain(beat) });
        }
      },
      ended: () => {
        this.pause();
        // A live match that was lost has not ended.
        if (!live || reel.info.reason || reel.tick < reel.info.ticks) this.#emit("ended");
      },
    });
    const frame = this.#chrome.showGame(reel.game);
    const context = { frame, player: this, reel, transport, settings, name, signal };
    const viewer = new Viewer(context);
    this.#open = { reel, transport, viewer, live };

    await reel.seek(settings.tick("poster", reel.info) ?? transport.start);
    signal.throwIfAborted();
    transport.atPoster = settings.text("poster") !== "";
    viewer.showSettings();
    live?.follow(context, viewer, () => {
      this.#unload();
      this.#startLoad();
    });
  }

  /**
   * @param {{abort: AbortController, isAwaited: boolean}} load
   * @returns {Promise<Verification>}
   */
  async #verify(load) {
    const [{ signal }, open] = [load.abort, this.#open];
    if (!open || signal.aborted) throw signal.reason;
    let reported = false;
    const isWanted = () => load.isAwaited || this.#presence.isNear || signal.aborted;
    const onProgress = () => {
      open.viewer.showStatus();
      const { tick, flaw } = open.reel.status();
      if (flaw && !reported) this.#emit("desync", { tick, message: `This replay ${flaw}` });
      reported ||= flaw !== null;
    };
    do await open.reel.verify(() => this.#presence.until(isWanted), onProgress);
    while (await open.live?.more());
    signal.throwIfAborted();
    return /** @type {Verification} */ (open.reel.status());
  }

  #keepPictures() {
    this.#open?.viewer.keepPictures(this.#presence.isNear || this.#presence.isSeen);
  }

  /** Off screen, time stands still, though the player does not count as paused. */
  #keepTime() {
    this.#open?.transport.run(!this.paused && this.#presence.isSeen);
    this.#open?.viewer.showPlaying();
  }

  /**
   * @param {keyof TickreelPlayerEventMap} type
   * @param {object} [detail]
   */
  #emit(type, detail = { tick: this.tick }) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
