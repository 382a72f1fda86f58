// Menus and sheets. One is open at a time, and it closes at a press or a focus elsewhere.

import { find } from "../dom.js";

export class Popups {
  #frame;
  /** @type {{panel: HTMLElement, opener: HTMLElement} | null} */
  #open = null;

  /** @param {import("./viewer.js").Context} context */
  constructor({ frame, signal }) {
    this.#frame = frame;
    /** @param {EventTarget | null} target */
    const closeUnlessIn = (target) => {
      const holds = (/** @type {Element} */ part) => part.contains(/** @type {Node} */ (target));
      if (this.#open && !Object.values(this.#open).some(holds)) this.close(false);
    };
    frame.addEventListener("pointerdown", ({ target }) => closeUnlessIn(target), { signal });
    frame.addEventListener(
      "focusout",
      // A press on the opener moves the focus to the frame, and its click does the closing.
      ({ relatedTarget }) => relatedTarget !== frame && closeUnlessIn(relatedTarget),
      { signal },
    );
  }

  /**
   * Gives whether it is now open.
   * @param {string} name The class of the panel.
   * @param {HTMLElement} opener
   */
  toggle(name, opener = find(this.#frame, `.controls [data-action=${name}]`)) {
    const wasOpen = this.#open?.opener === opener;
    this.close();
    if (wasOpen) return false;
    const panel = find(this.#frame, `.${name}`);
    panel.hidden = false;
    opener.ariaExpanded = "true";
    panel.focus({ preventScroll: true });
    this.#open = { panel, opener };
    return true;
  }

  /** Gives whether one was open. */
  close(mayTakeFocus = true) {
    if (!this.#open) return false;
    const { panel, opener } = this.#open;
    this.#open = null;
    if (mayTakeFocus && panel.matches(":focus-within")) {
      const byKeys = panel.matches(":focus-visible, :has(:focus-visible)") && opener.isConnected;
      (byKeys ? opener : this.#frame).focus({ preventScroll: true });
    }
    panel.hidden = true;
    opener.ariaExpanded = "false";
    return true;
  }
}
