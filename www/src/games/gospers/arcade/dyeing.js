// The card on which a colony's colour is chosen. It opens by itself for a newcomer.

import { find, focusFrame, make, setText } from "../../../dom.js";

/** @typedef {import("../answers.js").Colony} Colony */

const TURN = 360;
/** Each names an equal stretch of the scale, with red around 0. */
const HUES = "red orange yellow lime green mint cyan azure blue violet magenta rose".split(" ");
const MOST_NAMED = 4;

const wrapped = (/** @type {number} */ hue) => ((hue % TURN) + TURN) % TURN;
const along = (/** @type {number} */ hue) => `${(100 * hue) / (TURN - 1)}%`;

export class Dyeing {
  #card;
  #slider;
  #onChoice;
  /** A stick moves it by less than a degree at a time. */
  #hue = 0;
  /** @type {{realm: import("../answers.js").Realm, own: Colony} | null} */
  #now = null;
  #shown = "";

  /**
   * @param {HTMLElement} card
   * @param {(hue: number) => void} onChoice
   */
  constructor(card, onChoice) {
    this.#card = card;
    this.#onChoice = onChoice;
    const slider = (this.#slider = /** @type {HTMLInputElement} */ (find(card, "input")));
    slider.oninput = () => this.#pick(slider.valueAsNumber);
    slider.onkeydown = (event) => {
      if (event.key !== "Enter" || event.repeat) return;
      event.preventDefault();
      this.confirm();
    };
    find(card, ".primary").onclick = () => this.confirm();
    find(card, ".dismiss").onclick = () => this.close();
  }

  get isOpen() {
    return !this.#card.hidden;
  }

  /** @param {boolean} [isWelcome] Whether it also tells a newcomer how to play. */
  open(isWelcome = false) {
    if (!this.#now) return;
    const card = this.#card;
    card.hidden = false;
    card.classList.toggle("newcomer", isWelcome);
    find(card, ".primary").classList.toggle("begin", isWelcome);
    this.#pick(this.#now.own.hue);
    // It must not take the keys from another part of the page.
    const hasKeys = !isWelcome || card.closest(".frame")?.matches(":focus-within");
    if (hasKeys) this.#slider.focus({ preventScroll: true });
  }

  /** Gives whether it was open. */
  close() {
    if (!this.isOpen) return false;
    if (this.#card.matches(":focus-within")) focusFrame(this.#card);
    return (this.#card.hidden = true);
  }

  /** It stays open until the colour can be paid for. */
  confirm() {
    if (!this.#now || this.#isDear(this.#now.own)) return;
    if (this.#choice !== this.#now.own.hue) this.#onChoice(this.#choice);
    this.close();
  }

  /** @param {number} degrees */
  turn(degrees) {
    this.#pick(wrapped(this.#hue + degrees));
  }

  /**
   * @param {import("../answers.js").Realm} realm
   * @param {Colony | undefined} own
   */
  show(realm, own) {
    this.#now = own ? { realm, own } : null;
    if (!own) this.close();
    else if (this.isOpen) this.#draw();
  }

  get #choice() {
    return Math.round(this.#hue) % TURN;
  }

  /** @param {Colony} own */
  #isDear(own) {
    return this.#choice !== own.hue && own.mana < own.dye_cost;
  }

  /** @param {number} hue */
  #pick(hue) {
    this.#hue = hue;
    this.#slider.value = `${this.#choice}`;
    this.#draw();
  }

  #draw() {
    if (!this.#now) return;
    const [card, hue, { realm, own }] = [this.#card, this.#choice, this.#now];
    const [button, cost] = [find(card, ".primary"), own.dye_cost];
    const price = cost === 0 ? "Free until you first use a power" : `Costs ${cost} mana`;
    setText(find(card, ".price"), price + (own.mana < cost ? `, and you have ${own.mana}` : ""));
    const deed = hue === own.hue ? "Keep this colour" : "Change colour";
    setText(button, card.matches(".newcomer") ? "Begin" : deed);
    button.ariaDisabled = String(this.#isDear(own));

    const others = realm.colonies.filter((colony) => colony !== own);
    others.sort((a, b) => a.seat - b.seat);
    const key = JSON.stringify([hue, others.map(({ name, hue }) => [name, hue])]);
    if (this.#shown === (this.#shown = key)) return;
    const reach = realm.kin_degrees;
    const kin = others.filter((other) => wrapped(other.hue - hue + reach) <= 2 * reach);
    card.style.setProperty("--hue", `${hue}`);
    this.#slider.ariaValueText = `${HUES[Math.round(hue / 30) % HUES.length]}, ${hue} degrees`;
    // The scale's ends meet, so the band may show at both.
    card.querySelectorAll(".band i").forEach((part, place) => {
      const { style } = /** @type {HTMLElement} */ (part);
      [style.left, style.width] = [along(hue - reach + (place - 1) * TURN), along(2 * reach)];
    });
    find(card, ".pins").replaceChildren(...others.map((other) => pin(other, kin.includes(other))));
    find(card, ".allies").replaceChildren(...alliesOf(kin, reach));
  }
}

/**
 * @param {Colony} colony
 * @param {boolean} isKin
 */
function pin({ name, hue, color }, isKin) {
  const mark = make("i", isKin ? "kin" : "");
  mark.title = name;
  [mark.style.left, mark.style.background] = [along(hue), color];
  return mark;
}

/**
 * @param {Colony[]} kin
 * @param {number} reach
 */
function alliesOf(kin, reach) {
  if (kin.length === 0) return [`No kin: no colony is within ${reach}° of this hue.`];
  const named = kin.slice(0, MOST_NAMED);
  const names = named.flatMap(({ name }) => [", ", make("bdi", "", name)]).slice(1);
  const rest = kin.length - named.length;
  return [`Kin, within ${reach}°: `, ...names, rest > 0 ? ` and ${rest} more` : ""];
}
