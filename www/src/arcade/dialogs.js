// The dialogs. They stay inside the frame, since it may be one part of a page.

import { find } from "../dom.js";
import { FilesForm } from "./files-form.js";
import { fillHelp } from "./help.js";
import { OptionsForm } from "./options-form.js";

/** @typedef {"pause" | "options" | "help" | "files" | "account" | "mail"} Name */

/** Sends `open` when the first is opened, and `close` when the last is closed. */
export class Dialogs extends EventTarget {
  #house;
  #form;
  #files;
  /**
   * Each with what had the focus before it. Only the last shows.
   * @type {{dialog: HTMLElement, opener: HTMLElement | null}[]}
   */
  #stack = [];
  /**
   * What the help is about; null for all of the game.
   * @type {import("./help.js").Topic | null}
   */
  topic = null;

  /** @param {import("./house.js").House} house */
  constructor(house) {
    super();
    const { frame } = (this.#house = house);
    this.#form = new OptionsForm(find(frame, ".dialog.options"), house);
    this.#files = new FilesForm(find(frame, ".dialog.files"), house);
    frame.addEventListener("click", ({ target }) => {
      const name = /** @type {Element} */ (target)
        .closest("[data-dialog]")
        ?.getAttribute("data-dialog");
      if (name === "") this.close();
      else if (name) this.open(/** @type {Name} */ (name));
    });
  }

  get current() {
    return this.#stack.at(-1)?.dialog;
  }

  /** @param {Name} name */
  open(name) {
    const { frame } = this.#house;
    const dialog = find(frame, `.dialog.${name}`);
    if (this.#stack.some((open) => open.dialog === dialog)) return;
    if (name === "options") this.#form.fill();
    if (name === "files") this.#files.fill();
    if (name === "help") fillHelp(dialog, this.#house, this.topic);
    const hasFocus = /** @type {ShadowRoot} */ (frame.getRootNode()).activeElement !== null;
    this.#stack.push({ dialog, opener: frame.querySelector(":focus") });
    if (this.#stack.length === 1) this.dispatchEvent(new Event("open"));
    this.#show();
    // Whoever has gone to type in another part of the page must be left to it. A button must not
    // have the focus either, or the key that was firing would press it.
    if (hasFocus) dialog.focus({ preventScroll: true });
  }

  close() {
    const closed = this.#stack.pop();
    if (!closed) return;
    this.#show();
    (closed.opener ?? this.current ?? this.#house.frame).focus({ preventScroll: true });
    if (this.#stack.length === 0) this.dispatchEvent(new Event("close"));
  }

  /** Closes them all, with no event. */
  dismiss() {
    this.#stack = [];
    this.#show();
  }

  #show() {
    const { frame } = this.#house;
    find(frame, ".veil").hidden = !this.current;
    find(frame, ".holder").inert = Boolean(this.current);
    for (const dialog of frame.querySelectorAll(".dialog")) {
      dialog.toggleAttribute("hidden", dialog !== this.current);
    }
  }
}
