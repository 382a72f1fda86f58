// The player's frame: what there is of it with no replay open, and the styles of all the rest.

import { find, fromTemplate, setText, sheet } from "../dom.js";
import baseCss from "./base.css";
import buttonsCss from "./buttons.css";
import controlsCss from "./controls.css";
import frameCss from "./frame.css";
import markup from "./frame.html";
import { leavePage } from "./full-screen.js";
import screenCss from "./screen.css";
import sideCss from "./side.css";
import timelineCss from "./timeline.css";

const CSS = baseCss + frameCss + screenCss + timelineCss + buttonsCss + controlsCss + sideCss;

export class Chrome {
  /** All that is seen of the player. It leaves the page for full screen, which the host does not. */
  box;
  #root;
  #settings;
  #frame;

  /**
   * @param {ShadowRoot} root
   * @param {import("../settings.js").Settings} settings
   */
  constructor(root, settings) {
    this.#root = root;
    this.#settings = settings;
    root.adoptedStyleSheets = [sheet(CSS)];
    root.append(fromTemplate(markup));
    this.box = find(root, ".box");
    this.#frame = find(root, ".frame");
  }

  /**
   * Shows a message in place of a replay. The parts are made anew, so nothing holds on to the last.
   * @param {"loading" | "error"} state
   * @param {string} message
   */
  showMessage(state, message) {
    if (this.#frame.dataset.state === "ready") {
      this.#frame.replaceChildren(...find(fromTemplate(markup), ".frame").children);
      this.#frame.className = "frame";
      leavePage(this.#frame);
    }
    this.#frame.dataset.state = state;
    setText(find(this.#frame, ".message"), message);
  }

  /**
   * Gives the frame, ready for a viewer to fill.
   * @param {import("../registry.js").Game} game
   */
  showGame(game) {
    this.#root.adoptedStyleSheets = [sheet(CSS), sheet(game.css)];
    this.#frame.dataset.state = "ready";
    setText(find(this.#frame, ".message"), "");
    return this.#frame;
  }

  showSettings() {
    this.box.dataset.theme = this.#settings.word("theme");
    this.box.classList.toggle("fill", this.#settings.has("fill"));
  }

  focus() {
    this.#frame.focus({ preventScroll: true });
  }
}
