// The belt of tools, and the settings of the one in hand.

import { copyOf, find, make, setPressed, setText } from "../../../dom.js";
import { clamp } from "../../../numbers.js";
import { TOOLS } from "./tools.js";

/** The brush's radii, in tiles. */
const RADII = [0, 1, 2, 3, 4, 6, 9, 13, 20, 30];

export class Toolbox {
  tool = TOOLS[0];
  /** Which of the scene's overlays are on. */
  overlays;
  #root;
  #buttons;
  /** Each tool keeps its own settings. */
  #settings;

  /**
   * @param {HTMLElement} root
   * @param {import("../answers.js").Catalogue} catalogue
   * @param {import("../../../reel.js").Info["overlays"]} overlays
   */
  constructor(root, catalogue, overlays) {
    this.#root = root;
    this.overlays = overlays.map(({ usual }) => usual);
    this.#settings = TOOLS.map(({ varieties, radius = 0 }) => ({
      varieties: varieties?.(catalogue) ?? [],
      chosen: 0,
      size: RADII.indexOf(radius),
    }));
    const blank = find(root, ".belt button");
    this.#buttons = TOOLS.map(({ name, title, icon }) => {
      const button = copyOf(blank);
      button.dataset.command = find(button, "kbd").dataset.key = name;
      find(button, "path").setAttribute("d", icon);
      setText(find(button, "span"), title);
      return button;
    });
    blank.replaceWith(...this.#buttons);
    const toggles = overlays.map(({ title }, place) => chip({ title }, `overlay ${place}`));
    find(root, "[data-tool=overlays]").append(...toggles);
    this.#field("size").max = String(RADII.length - 1);
    this.#field("size").oninput = () => this.#resize(this.#field("size").valueAsNumber);
    this.#field("level").oninput = () => this.#show();
    this.#take(TOOLS[0]);
  }

  get radius() {
    return RADII[this.#own.size];
  }

  get variety() {
    return this.#own.varieties[this.#own.chosen]?.name ?? "";
  }

  get level() {
    return this.#field("level").valueAsNumber;
  }

  /**
   * Gives whether it was one of the toolbox's.
   * @param {string} command
   * @param {boolean} isByKey A tool's key, pressed again, goes on to its next variety.
   */
  command(command, isByKey) {
    const [[name, place], own] = [command.split(" "), this.#own];
    const tool = TOOLS.find((tool) => tool.name === name);
    const step = (/** @type {number} */ by) =>
      TOOLS.at((TOOLS.indexOf(this.tool) + by) % TOOLS.length);
    if (name === "variety" || (tool === this.tool && isByKey)) {
      own.chosen = Number(place ?? own.chosen + 1) % (own.varieties.length || 1);
    } else if (tool) this.#take(tool);
    else if (name === "nextTool" || name === "lastTool")
      this.#take(step(name === "nextTool" ? 1 : -1));
    else if (name === "wider" || name === "finer")
      this.#resize(own.size + (name === "wider" ? 1 : -1));
    else if (name === "overlay") this.overlays[Number(place)] = !this.overlays[Number(place)];
    else return false;
    this.#show();
    return true;
  }

  get #own() {
    return this.#settings[TOOLS.indexOf(this.tool)];
  }

  /** @param {string} name */
  #field(name) {
    return /** @type {HTMLInputElement} */ (find(this.#root, `.settings [name=${name}]`));
  }

  #take(tool = TOOLS[0]) {
    this.tool = tool;
    const chips = this.#own.varieties.map((one, place) => chip(one, `variety ${place}`));
    find(this.#root, ".varieties").replaceChildren(...chips);
    for (const part of this.#root.querySelectorAll("[data-tool]")) {
      const wanted = part.getAttribute("data-tool");
      part.toggleAttribute("hidden", wanted === "brush" ? !tool.power : wanted !== tool.name);
    }
    find(this.#root, ".settings").hidden = tool === TOOLS[0];
    this.#show();
  }

  /** @param {number} size */
  #resize(size) {
    this.#own.size = clamp(size, 0, RADII.length - 1);
    this.#show();
  }

  #show() {
    const [root, { chosen, size }] = [this.#root, this.#own];
    this.#buttons.forEach((button, place) => setPressed(button, TOOLS[place] === this.tool));
    root.querySelectorAll(".varieties button").forEach((one, n) => setPressed(one, n === chosen));
    root
      .querySelectorAll("[data-tool=overlays] button")
      .forEach((one, n) => setPressed(one, this.overlays[n]));
    root.querySelectorAll(":is(.belt, .varieties) [aria-pressed=true]").forEach(reveal);
    const across = 2 * this.radius + 1;
    Object.assign(this.#field("size"), { value: size, ariaValueText: `${across} tiles across` });
    setText(find(root, "[name=size] + b"), across);
    setText(find(root, "[name=level] + b"), this.level);
  }
}

/**
 * @param {Omit<import("./tools.js").Variety, "name">} variety
 * @param {string} command
 */
function chip({ title, hint = "", color }, command) {
  const button = Object.assign(make("button", "labelled", title), { title: hint });
  if (color) button.insertBefore(make("i", ""), button.firstChild).style.background = color;
  button.dataset.command = command;
  return button;
}

/**
 * On a narrow screen a row scrolls, and a key may pick what is out of sight. Unlike the browser's
 * own way, this leaves the page where it is.
 * @param {Element} button
 */
function reveal(button) {
  const row = /** @type {Element} */ (button.parentElement);
  const [inner, outer] = [button, row].map((one) => one.getBoundingClientRect());
  row.scrollLeft += clamp(0, inner.right - outer.right, inner.left - outer.left);
}
