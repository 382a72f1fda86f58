// Each seat's first-person view, as a thumbnail and, after a click, in the board's place.

import { find, make, setPressed, setText } from "../dom.js";
import { paintEye } from "./board.js";
import { Surface } from "./surface.js";
import { takeOverButton } from "./take-over.js";

/** @typedef {import("../reel.js").Viewpoint} Viewpoint */

export class Eyes {
  #context;
  #redraw;
  #thumbnails;
  #closeUp;
  /** @type {Viewpoint | null} */
  #enlarged = null;
  /** @type {Viewpoint | undefined} */
  #pov;

  /**
   * @param {import("./viewer.js").Context} context
   * @param {import("../registry.js").Panels} panels
   * @param {() => void} redraw
   */
  constructor(context, panels, redraw) {
    const { frame, reel, settings, signal } = (this.#context = context);
    this.#redraw = redraw;
    this.#closeUp = new Surface(find(frame, ".close-up canvas"), redraw, signal);
    const seats = reel.info.viewpoints.filter(({ seat }) => panels.caption && seat !== null);
    const rows = frame.querySelectorAll(".eyes");
    frame.classList.toggle("eyeless", seats.length === 0);
    this.#thumbnails = seats.map((viewpoint, index) => {
      const canvas = make("canvas", "");
      const button = make("button", "eye", canvas, panels.caption?.(Number(viewpoint.seat)) ?? "");
      button.dataset.tone = viewpoint.tone;
      button.title = `See through the eyes of ${viewpoint.name}`;
      button.ariaPressed = "false";
      button.onclick = () => {
        // While another is followed, this seat's view is not to be known without following it.
        if (!this.#isKnown(viewpoint)) settings.set("pov", viewpoint.name);
        this.enlarge(viewpoint === this.#enlarged ? null : viewpoint);
      };
      rows[Number(2 * index >= seats.length)].append(
        make("div", "seat-view", button, takeOverButton(context, viewpoint)),
      );
      // All change size together, so one of them is enough to ask for a new picture.
      const onResize = index === seats.length - 1 ? redraw : () => {};
      return { viewpoint, button, surface: new Surface(canvas, onResize, signal) };
    });
  }

  /** The one whose view is in the board's place. */
  get enlarged() {
    return this.#enlarged;
  }

  /** @param {Viewpoint | undefined} pov */
  follow(pov) {
    this.#pov = pov;
    for (const { viewpoint, button } of this.#thumbnails) {
      button.classList.toggle("unknown", !this.#isKnown(viewpoint));
    }
    if (this.#enlarged && !this.#isKnown(this.#enlarged)) {
      this.#setEnlarged(pov && pov.seat !== null ? pov : null);
    }
  }

  /**
   * Gives whether that changed anything.
   * @param {Viewpoint | null} viewpoint
   */
  enlarge(viewpoint) {
    if (viewpoint === this.#enlarged) return false;
    this.#setEnlarged(viewpoint);
    this.#redraw();
    return true;
  }

  /** @param {number} lag In 256ths of a tick. */
  draw(lag) {
    for (const { viewpoint, surface } of this.#thumbnails) {
      if (this.#isKnown(viewpoint)) this.#paint(surface, viewpoint, lag);
    }
    if (this.#enlarged) this.#paint(this.#closeUp, this.#enlarged, lag);
  }

  /** @param {Viewpoint | null} enlarged */
  #setEnlarged(enlarged) {
    const { frame } = this.#context;
    const [closeUp, label] = [find(frame, ".close-up"), find(frame, ".close-up [data-tone]")];
    if (closeUp.matches(":focus-within")) frame.focus({ preventScroll: true });
    this.#enlarged = enlarged;
    closeUp.hidden = !enlarged;
    find(closeUp, "canvas").ariaLabel = `What ${enlarged?.name} sees`;
    label.dataset.tone = enlarged?.tone ?? "";
    setText(label, enlarged?.name ?? "");
    for (const { viewpoint, button } of this.#thumbnails) {
      setPressed(button, viewpoint === enlarged);
    }
  }

  /** @param {Viewpoint} viewpoint */
  #isKnown(viewpoint) {
    const pov = this.#pov;
    return !pov || pov === viewpoint || (pov.seat === null && pov.tone === viewpoint.tone);
  }

  /**
   * @param {Surface} surface
   * @param {Viewpoint} viewpoint
   * @param {number} lag
   */
  #paint(surface, viewpoint, lag) {
    const { session, info } = this.#context.reel;
    paintEye(surface, session, info.viewpoints.indexOf(viewpoint), lag);
  }
}
