// The LIVE control at the end of the scrubber, and a word on the board when nothing moves.

import { find, make, setPressed, setText, sheet } from "../dom.js";
import css from "./lamp.css";

/** Longer than a tick of the slowest server. */
const STILL_MS = 2500;
const REFRESH_MS = 500;

export class Lamp {
  /** Whether the connection is lost, and may yet come back. */
  isAdrift = false;
  /** What is wrong with the bytes that came last, reading on from the name of the file. */
  damage = "";
  #context;
  #chase;
  #reopen;
  #button = make("button", "lamp");
  #word = make("p", "live-word");
  #hasNext = false;
  #speed;

  /**
   * @param {import("../chrome/viewer.js").Context} context
   * @param {import("./chase.js").Chase} chase
   * @param {() => void} reopen
   */
  constructor(context, chase, reopen) {
    const { frame, player, reel, transport, settings, signal } = (this.#context = context);
    this.#chase = chase;
    this.#reopen = reopen;
    this.#speed = settings.speed;
    /** @type {ShadowRoot} */ (frame.getRootNode()).adoptedStyleSheets.push(sheet(css));
    this.#word.role = "status";
    find(frame, ".stage").append(this.#word);
    find(frame, ".timeline").append(this.#button);
    this.#button.onclick = () => {
      if (this.#hasNext) return reopen();
      transport.seek(reel.info.ticks);
      player.play();
    };
    const timer = setInterval(() => this.show(), REFRESH_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
  }

  /** Goes to the next match, but never takes this one from someone who is studying or playing it. */
  offerNext() {
    const { frame, reel, transport } = this.#context;
    const isIdle = transport.isFollowing || [0, reel.info.ticks].includes(reel.target);
    if (isIdle && !frame.inert) return this.#reopen();
    this.#hasNext = true;
    this.show();
  }

  show() {
    const { frame, player, reel, transport, settings } = this.#context;
    // To slow down is to let the edge go.
    if (settings.speed < this.#speed) transport.isFollowing = false;
    this.#speed = settings.speed;

    const isGrowing = Boolean(reel.info.isGrowing);
    const isAtEdge = isGrowing && transport.isFollowing && !player.paused;
    frame.classList.toggle("lit", isGrowing || this.#hasNext);
    frame.classList.toggle("at-edge", isAtEdge);
    setText(this.#button, this.#hasNext ? "New match" : "Live");
    if (this.#hasNext) this.#button.ariaPressed = null;
    else setPressed(this.#button, isAtEdge);
    const title = isAtEdge ? "You are watching live" : "Go to what is happening now";
    if (this.#button.title !== title) this.#button.title = title;
    setText(this.#word, this.#wordFor(isAtEdge));
  }

  /** @param {boolean} isAtEdge */
  #wordFor(isAtEdge) {
    const { info, tick } = this.#context.reel;
    if (this.damage) return `The stream ${this.damage}`;
    if (info.isGrowing && this.isAdrift) return "Reconnecting…";
    if (!isAtEdge || tick < info.ticks) return "";
    if (tick === 0) return "Waiting for the match to start";
    return performance.now() - this.#chase.arrival > STILL_MS ? "Waiting for play to go on" : "";
  }
}
