// The row of beats above the scrubber. It has a fixed number of slots, so buttons never overlap:
// beats that share a slot share a button, which opens a list of them.

import { find, lineOf, make, watchSize } from "../dom.js";
import { clamp, countUpTo } from "../numbers.js";
import { clock, plain } from "../words.js";
import { iconOf, leadIn, momentButton } from "./moment.js";
import { keepStop, rove, setItems } from "./roving.js";

/** The least width of a slot in CSS pixels, for a mouse and for a finger. */
const [FINE_SLOT, COARSE_SLOT] = [25, 32];
/** Beats of a lower rank are common, and are drawn smaller. */
const MAJOR = 3;

/** @typedef {import("../reel.js").Entry} Entry */

export class Beats {
  #context;
  #popups;
  #row;
  #tip;
  /** @type {Entry[]} */
  #all = [];
  #slots = 1;
  /** How many beats the row was built from; -1 if it is out of date. */
  #built = -1;
  /** The ticks that it was built for. A live replay's grow. */
  #length = 0;
  /**
   * The buttons on show, by their slot and content.
   * @type {Map<string, HTMLElement>}
   */
  #buttons = new Map();

  /**
   * @param {import("./viewer.js").Context} context
   * @param {import("./popups.js").Popups} popups
   */
  constructor(context, popups) {
    const { frame, signal } = (this.#context = context);
    this.#popups = popups;
    this.#row = find(frame, ".beats");
    this.#tip = find(frame, ".tip");
    rove(this.#row, ["ArrowLeft", "ArrowRight"]);
    rove(find(frame, ".crowd"), ["ArrowUp", "ArrowDown"]);
    watchSize(this.#row, ({ contentRect }) => this.#fit(contentRect.width), signal);
  }

  /** @param {Entry[]} beats */
  setAll(beats) {
    [this.#all, this.#built] = [beats, -1];
  }

  show() {
    const { frame, reel, settings } = this.#context;
    const count = settings.hidesSpoilers ? countUpTo(this.#all, reel.tick) : this.#all.length;
    if (count === this.#built && reel.info.ticks === this.#length) return;
    [this.#built, this.#length] = [count, reel.info.ticks];

    /** @type {Entry[][]} */
    const crowds = [];
    for (const beat of this.#all.slice(0, count)) {
      const slot = Math.floor((this.#slots * beat.tick) / (reel.info.ticks + 1));
      (crowds[slot] ??= []).push(beat);
    }
    const buttons = new Map();
    crowds.forEach((crowd, slot) => {
      const key = [slot, this.#slots, crowd.length, crowd[0].tick, settings.text("pov")].join();
      buttons.set(key, this.#buttons.get(key) ?? this.#button(crowd, slot));
    });
    this.#buttons = buttons;
    setItems(this.#row, [...buttons.values()], frame);
    // A button that is taken from under the pointer is never left by it.
    if (!this.#tip.hidden) this.#tip.hidden = !this.#row.querySelector(":hover, :focus");
  }

  /**
   * Goes to the lead-in of the next beat, or of the one before.
   * @param {1 | -1} way
   */
  jump(way) {
    const { player, reel, transport } = this.#context;
    const stops = this.#all.map((beat) => leadIn(beat, reel.info));
    // While it plays, going back must get past the beat that was only just jumped to.
    const grace = player.paused ? 0 : reel.info.rate;
    const stop =
      way > 0
        ? stops.find((tick) => tick > reel.target)
        : (stops.findLast((tick) => tick < reel.target - grace) ?? 0);
    if (stop !== undefined) transport.seek(stop);
  }

  /** @param {number} width */
  #fit(width) {
    const least = matchMedia("(pointer: coarse)").matches ? COARSE_SLOT : FINE_SLOT;
    const slots = Math.max(Math.floor(width / least), 1);
    if (slots !== this.#slots) [this.#slots, this.#built] = [slots, -1];
    this.show();
  }

  /**
   * @param {Entry[]} crowd
   * @param {number} slot
   */
  #button(crowd, slot) {
    const { reel, transport } = this.#context;
    const rank = (/** @type {Entry} */ { kind }) => reel.game.kinds[kind]?.beat ?? 0;
    const chief = crowd.reduce((best, beat) => (rank(beat) > rank(best) ? beat : best));
    const [time, others] = [clock(chief.tick, reel.info.rate), crowd.length - 1];
    const more = others > 0 ? `, and ${others} more` : "";
    const share = (slot + 0.5) / this.#slots;

    const icon = iconOf(chief, reel);
    const button = make("button", "beat", icon);
    button.classList.toggle("minor", rank(chief) < MAJOR);
    button.dataset.kind = chief.kind;
    button.dataset.tone = icon.dataset.tone ?? "";
    button.ariaLabel = `${time} ${plain(chief)}${more}`;
    button.style.left = `${(100 * slot) / this.#slots}%`;
    button.style.width = `${100 / this.#slots}%`;
    if (others > 0) {
      button.dataset.count = crowd.length > 99 ? "+" : String(crowd.length);
      button.ariaExpanded = "false";
    }
    button.onclick = () => {
      this.#tip.hidden = true;
      if (others > 0) this.#list(crowd, button, share);
      else transport.seek(leadIn(chief, reel.info));
    };
    button.onpointerenter = button.onfocus = (/** @type {Event} */ event) => {
      if ("pointerType" in event && event.pointerType === "touch") return;
      this.#tip.replaceChildren(make("time", "", time), " ", lineOf(chief), more);
      this.#tip.hidden = false;
      this.#place(this.#tip, share);
    };
    button.onpointerleave = button.onblur = () => (this.#tip.hidden = true);
    return button;
  }

  /**
   * @param {Entry[]} crowd
   * @param {HTMLElement} opener
   * @param {number} share
   */
  #list(crowd, opener, share) {
    if (!this.#popups.toggle("crowd", opener)) return;
    const menu = find(this.#context.frame, ".crowd");
    menu.replaceChildren(...crowd.map((beat) => momentButton(beat, this.#context)));
    menu.onclick = () => this.#popups.close();
    this.#place(menu, share);
    keepStop(menu);
    find(menu, "button").focus({ preventScroll: true });
  }

  /**
   * Centres something over a point of the row, as far as the row's ends allow.
   * @param {HTMLElement} element
   * @param {number} share
   */
  #place(element, share) {
    const [room, { offsetWidth }] = [this.#row.clientWidth, element];
    element.style.left = `${clamp(share * room - offsetWidth / 2, 0, room - offsetWidth)}px`;
  }
}
