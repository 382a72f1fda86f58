// What all of the Arcade's screens share: the frame, the store, the options, sound and gamepads.

import baseCss from "../chrome/base.css";
import buttonsCss from "../chrome/buttons.css";
import { Palette } from "../chrome/palette.js";
import { find, fromTemplate, setText, sheet } from "../dom.js";
import { Dialogs } from "./dialogs.js";
import markup from "./frame.html";
import { Bindings, learnKey } from "./input/bindings.js";
import { Gamepads } from "./input/gamepad.js";
import { Options } from "./options.js";
import { Sound } from "./sound.js";
import { Store } from "./store.js";
import courtCss from "./styles/court.css";
import dialogsCss from "./styles/dialogs.css";
import filesCss from "./styles/files.css";
import frameCss from "./styles/frame.css";
import levelsCss from "./styles/levels.css";
import lobbyCss from "./styles/lobby.css";

const CSS =
  baseCss + buttonsCss + frameCss + lobbyCss + levelsCss + courtCss + dialogsCss + filesCss;

const TROUBLE_MS = 8000;

/**
 * Sends `repaint` when the colours change, `pad` for a button, `aside` when the person's keys go
 * elsewhere, and `away` when they can no longer see it or play.
 */
export class House extends EventTarget {
  store = new Store((trouble) => this.#showTrouble(trouble));
  pads = new Gamepads({
    press: (detail) => this.#isAttended() && this.dispatchEvent(new CustomEvent("pad", { detail })),
    unplug: () => this.dispatchEvent(new Event("away")),
  });
  /** @type {import("./game.js").Playable | null} */
  playable = null;
  /** Its name. */
  game = "";
  /**
   * What the screen on show does with the game's files, if anything.
   * @type {import("./files-form.js").Desk | null}
   */
  desk = null;
  /** When the screen was shown, as from `performance.now`. */
  shownAt = 0;
  #root;
  /** @type {Palette | null} */
  #palette = null;
  #visit = new AbortController();
  #trouble = "";
  #css;

  /**
   * @param {ShadowRoot} root
   * @param {() => boolean} isEmbedded
   * @param {string} [moreCss] For screens that are added to the frame.
   */
  constructor(root, isEmbedded, moreCss = "") {
    super();
    this.#root = root;
    this.#css = CSS + moreCss;
    root.adoptedStyleSheets = [sheet(this.#css)];
    root.append(fromTemplate(markup));
    const frame = (this.frame = find(root, ".frame"));
    this.isEmbedded = isEmbedded;
    this.options = new Options(this.store, isEmbedded);
    this.bindings = new Bindings("", [], this.options);
    this.sound = new Sound(frame, this.options);
    this.dialogs = new Dialogs(this);
    this.options.addEventListener("change", () => this.showTheme());
    find(frame, ".toast button").onclick = () => this.toast("");

    frame.addEventListener("keydown", learnKey, { capture: true });
    // Keys go no further than the Arcade, where a page or a player might have its own use for them.
    frame.addEventListener("keydown", (event) => event.defaultPrevented && event.stopPropagation());
    frame.addEventListener("mousedown", (event) => {
      frame.classList.remove("padded");
      // A clicked button does not take the focus, so that space still fires.
      if (!(/** @type {Element} */ (event.target).closest(".court :is(button, summary), .toast")))
        return;
      event.preventDefault();
      if (!this.dialogs.current) frame.focus({ preventScroll: true });
    });
  }

  /** The scene's colours, as 0xRRGGBBAA. */
  get colors() {
    return this.#palette?.colors ?? new Uint32Array();
  }

  /** Is aborted when another screen is shown. */
  get signal() {
    return this.#visit.signal;
  }

  /**
   * Watches for the person leaving: for another window, tab or part of the page.
   * @param {AbortSignal} signal
   */
  watch(signal) {
    const away = () => this.dispatchEvent(new Event("away"));
    const aside = () => this.dispatchEvent(new Event("aside"));
    window.addEventListener("blur", aside, { signal });
    window.addEventListener("pagehide", away, { signal });
    document.addEventListener("visibilitychange", () => document.hidden && away(), { signal });
    // The focus may only be on its way from one part to another.
    const left = () => setTimeout(() => signal.aborted || this.#isAttended() || aside());
    this.frame.addEventListener("focusout", left, { signal });
    const sight = new IntersectionObserver((entries) => entries.at(-1)?.isIntersecting || away());
    sight.observe(this.frame);
    this.pads.watch(signal);
    signal.addEventListener("abort", () => sight.disconnect());
  }

  /**
   * Takes on a game's style, colours and keys.
   * @param {import("./game.js").Playable} playable
   * @param {import("../reel.js").Info} info
   */
  dress(playable, info) {
    if (playable === this.playable) return;
    [this.playable, this.game] = [playable, info.game];
    this.#root.adoptedStyleSheets = [this.#css, playable.game.css, playable.css].map(sheet);
    this.bindings = new Bindings(info.game, playable.controls, this.options);
    const probes = find(this.frame, ".probes");
    probes.replaceWith(probes.cloneNode());
    this.#palette = new Palette(this.frame, info.palette, () =>
      this.dispatchEvent(new Event("repaint")),
    );
    this.#palette.read();
  }

  /** For a screen that is no one game's. */
  undress() {
    this.playable = null;
    this.#root.adoptedStyleSheets = [sheet(this.#css)];
  }

  /** The person's own choice comes before the page's. */
  showTheme() {
    const chosen = this.options.get("theme");
    const theme = chosen === "auto" ? this.#root.host.getAttribute("theme") : chosen;
    find(this.#root, ".box").dataset.theme = theme?.toLowerCase() ?? "";
  }

  /**
   * Replaces the screen with a new one, so that nothing holds on to the last.
   * @param {string} name Of a template in the frame.
   */
  show(name) {
    this.#visit.abort();
    this.#visit = new AbortController();
    this.shownAt = performance.now();
    this.desk = null;
    const wasAttended = this.#isAttended();
    this.dialogs.dismiss();
    /** @type {HTMLTemplateElement} */
    const template = find(this.frame, `template#${name}`);
    const holder = find(this.frame, ".holder");
    holder.replaceChildren(document.importNode(template.content, true));
    if (wasAttended) this.frame.focus({ preventScroll: true });
    return { screen: /** @type {HTMLElement} */ (holder.firstElementChild), signal: this.signal };
  }

  /** @param {string} message Empty takes it away. */
  toast(message) {
    const toast = find(this.frame, ".toast");
    toast.classList.toggle("empty", message === "");
    setText(find(toast, "p"), message);
  }

  /**
   * Does some work, and says why if it fails.
   * @param {() => unknown} work
   */
  report(work) {
    try {
      work();
    } catch (error) {
      this.toast(Object(error).message);
    }
  }

  #isAttended() {
    return this.#root.activeElement !== null;
  }

  /**
   * Each trouble is told over the game once, however often saving fails. The pause dialog keeps it.
   * @param {string} trouble
   */
  #showTrouble(trouble) {
    if (trouble === this.#trouble) return;
    this.toast((this.#trouble = trouble));
    for (const place of this.frame.querySelectorAll(".trouble")) setText(place, trouble);
    const isStillShown = () => find(this.frame, ".toast p").textContent === trouble;
    setTimeout(() => isStillShown() && this.toast(""), TROUBLE_MS);
  }
}

/**
 * @param {HTMLElement} screen The waiting one.
 * @param {unknown} error
 */
export function showError(screen, error) {
  screen.classList.add("failed");
  setText(find(screen, "p"), Object(error).message);
}
