// The options dialog. A field's name is its option's, and a change counts at once.

import { find, heading, make, setText } from "../dom.js";
import { labelOf } from "./input/bindings.js";

/** @typedef {import("./game.js").Control} Control */

/** What a change of volume sounds like. @type {import("./sound.js").Voice[]} */
const SAMPLE = [{ wave: "triangle", from: 660, length: 0.15, gain: 0.4 }];
/** Held with a key that walks, one of these would be a shortcut, such as Ctrl and W to close the tab. */
const CHORDS = /^(Control|Alt|Meta)/;

export class OptionsForm {
  #dialog;
  #house;
  /**
   * The slot that the next key will go into.
   * @type {{control: Control, slot: number} | null}
   */
  #waiting = null;

  /**
   * @param {HTMLElement} dialog
   * @param {import("./house.js").House} house
   */
  constructor(dialog, house) {
    this.#dialog = dialog;
    this.#house = house;
    dialog.oninput = ({ target }) => {
      const { name, type, value, checked } = /** @type {HTMLInputElement} */ (target);
      const given = type === "checkbox" ? checked : type === "range" ? Number(value) : value;
      house.options.set(/** @type {any} */ (name), given);
      if (name === "volume" || name === "sound") house.sound.play(SAMPLE);
    };
    dialog.onkeydown = (event) => this.#catchKey(event);
    dialog.addEventListener("focusout", () => this.#wait(null));
    find(dialog, ".reset").onclick = () => {
      house.bindings.reset();
      this.#showKeys("The keys are back as they began.");
    };
  }

  fill() {
    const { options, bindings, playable } = this.#house;
    for (const field of /** @type {NodeListOf<HTMLInputElement>} */ (
      this.#dialog.querySelectorAll("[name]")
    )) {
      const value = options.get(/** @type {any} */ (field.name));
      Object.assign(field, field.type === "checkbox" ? { checked: value } : { value });
      const label = field.closest(".optional");
      label?.toggleAttribute("hidden", !playable?.options.includes(field.name));
    }
    const rows = bindings.controls.map((control) => {
      const slots = [0, 1].map((slot) => {
        const button = make("button", "labelled");
        button.onclick = () => {
          button.focus();
          this.#wait({ control, slot });
        };
        return make("td", "", button);
      });
      return make("tr", "", heading("row", control.title), ...slots);
    });
    find(this.#dialog, "tbody").replaceChildren(...rows);
    this.#showKeys("");
  }

  /** @param {{control: Control, slot: number} | null} waiting */
  #wait(waiting) {
    if (!waiting && !this.#waiting) return;
    this.#waiting = waiting;
    this.#showKeys(waiting ? "Press a key. Esc keeps the old one, and Backspace leaves none." : "");
  }

  /** @param {KeyboardEvent} event */
  #catchKey(event) {
    if (!this.#waiting || event.code === "Tab") return;
    event.preventDefault();
    event.stopPropagation();
    const [{ control, slot }, { code }] = [this.#waiting, event];
    this.#waiting = null;
    if (code === "Escape" || code === "") return this.#showKeys("");
    if (CHORDS.test(code))
      return this.#showKeys("Ctrl, Alt and ⌘ are left to the browser's shortcuts.");
    const losers = this.#house.bindings.rebind(control, slot, code === "Backspace" ? null : code);
    const lost = losers.map(({ title }) => `“${title}”`).join(" and ");
    this.#showKeys(lost && `${labelOf(code)} no longer does ${lost}.`);
  }

  /** @param {string} remark */
  #showKeys(remark) {
    const { bindings } = this.#house;
    this.#dialog.querySelectorAll("tbody button").forEach((button, index) => {
      const [control, slot] = [bindings.controls[index >> 1], index % 2];
      const isWaiting = this.#waiting?.control === control && this.#waiting.slot === slot;
      const label = labelOf(bindings.keysOf(control)[slot] ?? "");
      setText(button, isWaiting ? "…" : label || "–");
      button.ariaLabel = `${control.title}, ${slot ? "second key" : "key"}: ${label || "none"}`;
      button.classList.toggle("primary", isWaiting);
    });
    setText(find(this.#dialog, ".remark"), remark);
  }
}
