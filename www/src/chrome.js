// Everything around the board: the controls, the badge, and the places for a game's panels.

import css from "./chrome.css";
import markup from "./chrome.html";
import { find, fromTemplate, setText } from "./dom.js";
import { Feed } from "./feed.js";
import { Stage } from "./stage.js";
import { badgeText, noticeText } from "./verdict.js";
import { clock } from "./words.js";

/**
 * What the viewer can ask for.
 * @typedef {object} Actions
 * @property {() => void} toggle
 * @property {(ticks: number) => void} step Pauses, and moves by so many ticks.
 * @property {(seconds: number) => void} skip
 * @property {(tick: number) => void} seek
 * @property {(held: boolean) => void} hold The scrubber is gripped or let go.
 * @property {(speed: number) => void} setSpeed
 */

const SKIP_SECONDS = 5;

export class Chrome {
  #root;
  #frame;
  #stage;
  #feed;
  #gameStyle = document.createElement("style");
  /** @type {HTMLInputElement} */
  #scrubber;
  /** @type {HTMLSelectElement} */
  #speed;
  /** @type {import("./registry.js").Panels | null} */
  #panels = null;

  /**
   * @param {ShadowRoot} root
   * @param {Actions} actions
   */
  constructor(root, actions) {
    const style = document.createElement("style");
    style.textContent = css;
    root.append(style, this.#gameStyle, fromTemplate(markup));
    this.#root = root;
    this.#frame = find(root, ".frame");
    this.#stage = new Stage(find(root, ".board"));
    this.#feed = new Feed(find(root, ".feed ol"));
    this.#scrubber = find(root, ".scrubber");
    this.#speed = find(root, ".speed");
    this.#listen(actions);
  }

  /**
   * Shows a message in place of a replay.
   * @param {"loading" | "error"} state
   * @param {string} message
   */
  showMessage(state, message) {
    this.#frame.dataset.state = state;
    setText(find(this.#root, ".message"), message);
    this.#stage.show(null);
  }

  /**
   * @param {import("./reel.js").Reel} reel
   * @param {import("./registry.js").Game} game
   */
  showReel(reel, game) {
    const { seed, ticks, rate } = reel.info;
    this.#frame.dataset.state = "ready";
    this.#gameStyle.textContent = game.css;
    this.#panels = game.panels();
    find(this.#root, ".headline").replaceChildren(this.#panels.headline);
    find(this.#root, ".scoreboard").replaceChildren(this.#panels.scoreboard);
    find(this.#root, ".picture").ariaLabel = `The ${game.title} board`;
    setText(find(this.#root, ".message"), "");
    setText(find(this.#root, ".game"), game.title);
    setText(find(this.#root, ".guide"), game.guide);
    setText(find(this.#root, ".seed"), `seed ${seed}`);
    setText(find(this.#root, ".length"), clock(ticks, rate));
    this.#scrubber.max = String(ticks);
    this.#stage.show(reel);
    this.showStatus(reel);
  }

  /** @param {import("./reel.js").Reel} reel */
  showTick(reel) {
    const { tick, info } = reel;
    this.#stage.draw();
    this.#panels?.update(reel.standings());
    this.#feed.update(reel);
    this.#frame.classList.toggle("at-start", tick === 0);
    this.#scrubber.value = String(tick);
    this.#scrubber.ariaValueText = `${clock(tick, info.rate)}, tick ${tick}`;
    this.#scrubber.style.setProperty("--played", share(tick, info.ticks));
    setText(find(this.#root, ".now"), clock(tick, info.rate));
    setText(find(this.#root, ".tick"), `tick ${tick} · ${reel.hash}`);
  }

  /** @param {import("./reel.js").Reel} reel */
  showStatus(reel) {
    const status = reel.status();
    this.#frame.dataset.status = status.state;
    this.#scrubber.style.setProperty("--verified", share(status.tick, reel.info.ticks));
    setText(find(this.#root, ".badge"), badgeText(status));
    setText(find(this.#root, ".notice"), noticeText(status, reel.info));
    this.#feed.update(reel);
  }

  focus() {
    this.#frame.focus({ preventScroll: true });
  }

  /** @param {boolean} playing */
  showPlaying(playing) {
    this.#frame.classList.toggle("playing", playing);
    find(this.#root, ".toggle").ariaLabel = playing ? "Pause" : "Play";
  }

  /** @param {number} speed */
  showSpeed(speed) {
    const options = [...this.#speed.options];
    if (!options.some((option) => Number(option.value) === speed)) {
      const faster = options.find((option) => Number(option.value) > speed);
      this.#speed.add(new Option(`${speed}×`, String(speed)), faster);
    }
    this.#speed.value = String(speed);
  }

  /** @param {Actions} actions */
  #listen(actions) {
    find(this.#root, ".toggle").onclick = find(this.#root, ".board").onclick = actions.toggle;
    find(this.#root, ".back").onclick = () => actions.step(-1);
    find(this.#root, ".forward").onclick = () => actions.step(1);
    // A clicked button does not take the focus, so that space still means play.
    for (const button of this.#root.querySelectorAll("button")) {
      button.onmousedown = (event) => {
        event.preventDefault();
        this.focus();
      };
    }
    this.#speed.onchange = () => actions.setSpeed(Number(this.#speed.value));
    this.#scrubber.oninput = () => actions.seek(this.#scrubber.valueAsNumber);
    this.#scrubber.onpointerdown = ({ button }) => {
      if (button !== 0) return;
      actions.hold(true);
      const gripped = new AbortController();
      const release = () => {
        gripped.abort();
        actions.hold(false);
      };
      for (const type of ["pointerup", "pointercancel"]) {
        window.addEventListener(type, release, { signal: gripped.signal, capture: true });
      }
    };

    const keys = new Map([
      [" ", actions.toggle],
      [",", () => actions.step(-1)],
      [".", () => actions.step(1)],
      ["ArrowLeft", () => actions.skip(-SKIP_SECONDS)],
      ["ArrowRight", () => actions.skip(SKIP_SECONDS)],
    ]);
    this.#frame.onkeydown = (event) => {
      const action = keys.get(event.key);
      const isOwnKey =
        event.target === this.#speed ||
        (event.key === " " && event.target instanceof HTMLButtonElement);
      if (!action || isOwnKey || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      action();
    };
  }
}

/**
 * @param {number} tick
 * @param {number} ticks
 */
function share(tick, ticks) {
  return `${(100 * tick) / Math.max(ticks, 1)}%`;
}
