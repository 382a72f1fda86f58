// <tickreel-player>: the public face of the viewer. docs/player.md describes it.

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

/** @typedef {import("./live/broadcast.js").Broadcast} Broadcast */

/**
 * One attempt to open the `src`.
 * @typedef {object} Load
 * @property {AbortController} abort
 * @property {Promise<void>} ready
 * @property {Promise<import("./reel.js").Status>} verified
 * @property {boolean} isAwaited Whether a script waits for the check, which then runs off screen.
 */

export class TickreelPlayer extends HTMLElement {
  static observedAttributes =
    "src live start end speed pov theme overlays spoilers poster fill takeover".split(" ");

  /** @type {Load | null} */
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
    const load = this.#startLoad();
    load.isAwaited = true;
    this.#presence.wake();
    return load.verified;
  }

  get tick() {
    return this.#open?.reel.tick ?? 0;
  }

  get ticks() {
    return this.#open?.reel.info.ticks ?? 0;
  }

  /** The hash that this browser computed for the current tick. */
  get hash() {
    return this.#open?.reel.hash ?? null;
  }

  get paused() {
    return !this.#wantsToPlay;
  }

  play() {
    this.#wantsToPlay = true;
    this.#startLoad();
    this.#open?.transport.cue();
    this.#keepTime();
  }

  pause() {
    this.#wantsToPlay = false;
    if (this.#open) this.#open.transport.isFollowing = false;
    this.#keepTime();
  }

  /**
   * Kept once the tick is drawn. A tick outside the replay means its nearest end.
   * @param {number} tick
   */
  async seek(tick) {
    if (!this.#open) await this.ready;
    await this.#open?.transport.seek(tick);
  }

  /** Sends the keys to this player. */
  focus() {
    this.#chrome.focus();
  }

  connectedCallback() {
    this.#presence.watch(this.#chrome.box);
    window.addEventListener("hashchange", this.#followLink);
    if (!this.#load) this.#followLink();
  }

  disconnectedCallback() {
    this.#presence.stop();
    window.removeEventListener("hashchange", this.#followLink);
    // A move within the page connects it again at once, and keeps its place.
    queueMicrotask(() => this.isConnected || this.#unload());
  }

  /**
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
      const verified = opened.then(() => this.#verify(load));
      /** @type {Load} */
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

  /** @param {Load} load */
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
    return open.reel.status();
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
   * @param {string} type
   * @param {object} [detail]
   */
  #emit(type, detail = { tick: this.tick }) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
