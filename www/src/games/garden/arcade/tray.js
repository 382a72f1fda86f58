// In battle: the packets, the spade, and the cursor that uses them on the lawn.

import { copyOf, find, focusFrame, setPressed, setText } from "../../../dom.js";
import { clamp } from "../../../numbers.js";

/** @typedef {import("./answers.js").Panels} Panels */

const SPADE = -1;
const REFUSAL_SECONDS = 2.5;

export class Tray {
  /** For the banner over the lawn. */
  remark = "";
  #element;
  #engine;
  #rate;
  /** @type {Panels | null} */
  #now = null;
  /** @type {HTMLElement[]} */
  #cards = [];
  /** A packet's place, the spade, or nothing. @type {number | null} */
  #held = null;
  /** @type {{lane: number, column: number} | null} */
  #tile = null;
  /** Whether keys put the cursor there, so that it shows with nothing in hand. */
  #isKeyed = false;
  #heard = { number: 0, tick: -Infinity };
  #hasPlanted = false;
  /** What was in hand at the last press on the lawn. @type {number | null} */
  #used = null;

  /**
   * @param {HTMLElement} element
   * @param {import("./hud.js").Engine} engine
   * @param {number} rate
   */
  constructor(element, engine, rate) {
    this.#element = element;
    this.#engine = engine;
    this.#rate = rate;
    // After a click, Enter and Space must go to the game and not press the packet again.
    element.addEventListener("click", ({ detail }) => detail > 0 && focusFrame(this.#element));
  }

  get isHolding() {
    return this.#held !== null;
  }

  get mark() {
    const [held, tile] = [this.#held, this.#tile];
    if (!tile || (held === null && !this.#isKeyed)) return "";
    return `${tile.lane} ${tile.column} ${held === SPADE ? "dig" : held}`;
  }

  /**
   * @param {Panels} now
   * @param {number} tick
   */
  show(now, tick) {
    const { packets, news } = now;
    if (!this.#now) [this.#cards, this.#heard.number] = [this.#deal(packets), news.number];
    this.#now = now;
    if (news.number !== this.#heard.number) {
      this.#heard = { number: news.number, tick };
      this.#hasPlanted ||= !news.refusal;
      // A quick hand may have taken up another already.
      if (!news.refusal && this.#held === this.#used) this.#held = null;
    }
    const isFresh = tick - this.#heard.tick < REFUSAL_SECONDS * this.#rate;
    const hint = this.isHolding ? "Now pick a tile" : "Pick a packet, and then a tile";
    this.remark = (isFresh && news.refusal) || (this.#hasPlanted || now.won !== null ? "" : hint);

    packets.forEach(({ recharged, is_ready: isReady }, place) => {
      const card = this.#cards[place];
      setPressed(card, this.#held === place);
      card.classList.toggle("unready", !isReady);
      find(card, "i").style.scale = `1 ${1 - recharged / 100}`;
    });
    setPressed(find(this.#element, ".spade"), this.#held === SPADE);
  }

  /** @param {string} name */
  command(name) {
    const count = this.#cards.length;
    const take = (/** @type {number} */ held) => (this.#held = this.#held === held ? null : held);
    const place = Number(name.match(/^packet(\d)$/)?.[1]) - 1;
    if (place < count) take(place);
    if (name === "spade") take(SPADE);
    if (name === "later") this.#held = ((this.#held ?? SPADE) + 1) % count;
    if (name === "earlier") this.#held = (Math.max(this.#held ?? 0, 0) + count - 1) % count;
    if (name === "act") this.act();
  }

  /** Gives whether anything was in hand. */
  drop() {
    const { isHolding } = this;
    this.#held = null;
    return isHolding;
  }

  /** @param {number[] | null} point On the board. */
  aim(point) {
    if (!this.#now) return;
    const [[left, top, width, height], [first, last, columns]] = [this.#now.grid, this.#now.limits];
    const [x, y] = point ?? [NaN, NaN];
    const [column, lane] = [Math.floor((x - left) / width), Math.floor((y - top) / height)];
    const isOnLawn = lane >= first && lane <= last && column >= 0 && column <= columns;
    [this.#tile, this.#isKeyed] = [isOnLawn ? { lane, column } : null, false];
  }

  /** @param {number[]} step */
  step([across, down]) {
    const [first, last, columns] = this.#now?.limits ?? [0, 0, 0];
    const tile = this.#tile ?? { lane: ((first + last) >> 1) - down, column: -across };
    this.#tile = {
      lane: clamp(tile.lane + down, first, last),
      column: clamp(tile.column + across, 0, columns),
    };
    this.#isKeyed = true;
    focusFrame(this.#element);
  }

  act() {
    const [packet, tile] = [this.#held, this.#tile];
    if (packet === null || !tile) return;
    this.#used = packet;
    this.#engine.tell(packet === SPADE ? { dig: { tile } } : { plant: { packet, tile } });
  }

  /** @param {Panels["packets"]} packets */
  #deal(packets) {
    const { content } = /** @type {HTMLTemplateElement} */ (find(this.#element, "template"));
    const cards = packets.map(({ name, genome, cost }, place) => {
      const card = copyOf(find(content, "button"));
      card.dataset.command = `packet${place + 1}`;
      card.title = card.ariaLabel = `${name}, ${cost} sun`;
      find(card, ".sketch").replaceWith(this.#engine.sketch(`plant ${genome}`, 64));
      setText(find(card, "span"), name);
      setText(find(card, "b"), cost);
      setText(find(card, "kbd"), place + 1);
      return card;
    });
    this.#element.prepend(...cards);
    return cards;
  }
}
