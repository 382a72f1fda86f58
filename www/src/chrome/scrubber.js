// The scrubber, drawn over the game's momentum graph.

import { find, lineOf } from "../dom.js";
import { clock } from "../words.js";

/** The graph's height above and below its axis, in its own units. */
const REACH = 20;
/** How far a finger wavers, in CSS pixels. */
const SLOP = 4;

export class Scrubber {
  #context;
  #track;
  /** @type {HTMLInputElement} */
  #input;
  /**
   * Each tick at which the momentum changed, followed by its value.
   * @type {Int32Array}
   */
  #points = new Int32Array();
  /** Two if the graph has a part below its axis. */
  #halves;
  #checked = 0;
  /** The ticks that the track stands for. A live replay's grow. */
  #length = -1;
  /** How far the graph was drawn; -1 if it is out of date. */
  #drawn = -1;

  /** @param {import("./viewer.js").Context} context */
  constructor(context) {
    const { frame, reel, transport, signal } = (this.#context = context);
    const graph = reel.game.graphOf?.(reel) ?? reel.game.graph;
    this.#halves = graph.length;
    this.#track = find(frame, ".track");
    this.#input = find(frame, ".scrubber");
    find(frame, ".graph .above").dataset.tone = graph[0].tone;
    find(frame, ".graph .below").dataset.tone = graph[1]?.tone;
    find(frame, ".legend").append(...lineOf({ kind: "", spans: graph }).children);

    this.#input.oninput = () => transport.seek(this.#input.valueAsNumber);
    // A browser's own slider follows a finger only from its thumb, so the pointer is tracked here.
    /** @param {MouseEvent} event */
    const follow = ({ clientX }) => {
      const { x, width } = this.#track.getBoundingClientRect();
      transport.seek(Math.round(((clientX - x) / width) * reel.info.ticks));
    };
    /** A finger may only be on its way to scrolling the page, until it lifts or goes sideways. */
    let landing = /** @type {PointerEvent | null} */ (null);
    this.#track.onpointerdown = (event) => {
      if (event.button !== 0) return;
      this.#track.setPointerCapture(event.pointerId);
      transport.held = true;
      landing = event.pointerType === "touch" ? event : null;
      if (!landing) follow(event);
    };
    this.#track.onpointermove = (event) => {
      if (landing && Math.abs(event.x - landing.x) > Math.abs(event.y - landing.y) + SLOP)
        landing = null;
      if (transport.held && !landing) follow(event);
    };
    this.#track.onpointerup = (event) => transport.held && follow(event);
    this.#track.addEventListener("lostpointercapture", () => (transport.held = false), { signal });
  }

  /** @param {import("../reel.js").Status} status */
  showStatus({ state, tick }) {
    const { reel } = this.#context;
    this.#points = reel.session.graph();
    this.#checked = state === "checking" ? tick : reel.info.ticks;
    this.#drawn = -1;
    this.#setShare("--verified", tick);
  }

  showTick() {
    const { reel, settings, transport } = this.#context;
    // During a seek, the playhead is already where it was sent.
    const { target: tick, info } = reel;
    if (this.#length !== info.ticks) {
      this.#length = info.ticks;
      this.#input.max = String(info.ticks);
      const box = `0 ${-REACH} ${info.ticks || 1} ${this.#halves * REACH}`;
      find(this.#track, ".graph").setAttribute("viewBox", box);
    }
    this.#input.value = String(tick);
    this.#input.ariaValueText = `${clock(tick, info.rate)} of ${clock(info.ticks, info.rate)}, tick ${tick}`;
    this.#setShare("--played", tick);
    this.#setShare("--start", transport.start);
    this.#setShare("--end", transport.end);
    this.#track.classList.toggle("clip", transport.end < info.ticks);
    const upTo = Math.min(this.#checked, settings.hidesSpoilers ? tick : Infinity);
    if (upTo !== this.#drawn) this.#drawGraph((this.#drawn = upTo));
  }

  /**
   * The scale comes from what is drawn alone, or it would give away what is to come.
   * @param {number} upTo
   */
  #drawGraph(upTo) {
    const steps = [];
    for (let at = 0; this.#points[at] <= upTo; at += 2)
      steps.push(this.#points.subarray(at, at + 2));
    const original = this.#context.reel.parent?.graph.filter(([tick]) => tick <= upTo) ?? [];
    const most = Math.max(4, ...[...steps, ...original].map(([, value]) => Math.abs(value)));
    const height = (/** @type {number} */ value) => ((-(REACH - 1) * value) / most).toFixed(1);
    const line = original.map(
      ([tick, value], n) => `${n ? `H${tick}V` : `M${tick} `}${height(value)}`,
    );
    find(this.#track, ".original").setAttribute("d", line.length ? `${line.join("")}H${upTo}` : "");
    for (const [side, bound] of /** @type {const} */ ([
      ["above", Math.max],
      ["below", Math.min],
    ])) {
      const y = (/** @type {number} */ value) => height(bound(value, 0));
      const path = `M0 0${steps.map(([tick, value]) => `H${tick}V${y(value)}`).join("")}H${upTo}V0`;
      find(this.#track, `.${side}`).setAttribute("d", path);
    }
  }

  /**
   * @param {string} property
   * @param {number} tick
   */
  #setShare(property, tick) {
    this.#track.style.setProperty(
      property,
      `${(100 * tick) / (this.#context.reel.info.ticks || 1)}%`,
    );
  }
}
