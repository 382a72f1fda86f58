// The menu before a game, with a picture of its board.

import { NAMES } from "../catalogue.js";
import { Board } from "../chrome/board.js";
import { find, make, setText } from "../dom.js";
import { playables } from "../registry.js";
import { seedOf } from "./plan.js";

/** @typedef {import("./plan.js").Plan} Plan */

/** With more choices than this, a question is a list. */
const MOST_BUTTONS = 4;

/**
 * @param {import("./house.js").House} house
 * @param {import("./cabinet.js").Cabinet} cabinet
 * @param {Plan} plan What is chosen at first.
 * @param {{start: (plan: Plan) => void, switchTo: (game: string) => void}} on
 */
export function showLobby(house, cabinet, plan, on) {
  const { screen, signal } = house.show("lobby");
  /** @type {HTMLFormElement} */
  const form = find(screen, "form");
  /** @type {HTMLInputElement} */
  const seed = find(form, "[name=seed]");
  const games = NAMES.map((value) => ({
    value,
    title: playables.get(value)?.game.title ?? value,
    hint: "",
  }));
  const questions = [{ name: "game", title: "Game", choices: games }, ...cabinet.questions];
  /** @type {Record<string, string>} */
  const first = { ...plan.answers, game: plan.game };
  find(form, ".questions").append(...questions.map((one) => fieldFor(one, first[one.name])));
  setText(find(screen, ".pitch"), cabinet.playable.pitch);
  // It is drawn now, so that the picture is of the very map that will be played.
  const drawn = String(seedOf(""));
  Object.assign(seed, { value: plan.seed, placeholder: `any, such as ${drawn}` });

  const read = () => {
    const values = /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)));
    const { game, seed, ...answers } = values;
    return { game, seed: seed.trim(), answers, drawn };
  };
  const preview = new Preview(find(screen, ".preview"), house, signal);
  const update = () => {
    const now = read();
    if (now.game !== plan.game) return on.switchTo(now.game);
    for (const { name, choices } of cabinet.questions) {
      const { hint = "" } = choices.find(({ value }) => value === now.answers[name]) ?? {};
      setText(find(form, `[data-question=${name}] .hint`), hint);
    }
    try {
      preview.show(cabinet.start(now, ""));
      seed.setCustomValidity("");
    } catch (error) {
      seed.setCustomValidity(Object(error).message);
    }
  };
  // A sandboxed frame submits no forms, so the button and the key are watched instead.
  const start = () => form.reportValidity() && on.start(read());
  form.oninput = update;
  find(form, ".start").onclick = start;
  form.onkeydown = (event) => {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    start();
  };
  update();
  return screen;
}

/**
 * @param {Omit<import("./match.js").Question, "ranks">} question
 * @param {string | undefined} answer
 */
function fieldFor({ name, title, choices }, answer) {
  const chosen = choices.find(({ value }) => value === answer) ?? choices[0];
  const field = make("fieldset", "", make("legend", "", title));
  if (choices.length > MOST_BUTTONS) {
    const list = Object.assign(make("select", ""), { name, ariaLabel: title });
    list.append(...choices.map((one) => new Option(one.title, one.value, false, one === chosen)));
    field.append(list);
  } else {
    const buttons = choices.map((one) => {
      const radio = { type: "radio", name, value: one.value, checked: one === chosen };
      return make("label", "", Object.assign(make("input", ""), radio), one.title);
    });
    field.append(make("div", "choices", ...buttons));
  }
  field.dataset.question = name;
  field.append(make("p", "hint"));
  return field;
}

/** A match at its first tick, with no fog. */
class Preview {
  /** @type {AbortController | undefined} */
  #showing;
  #element;
  #house;

  /**
   * @param {HTMLElement} element
   * @param {import("./house.js").House} house
   * @param {AbortSignal} signal
   */
  constructor(element, house, signal) {
    this.#element = element;
    this.#house = house;
    signal.addEventListener("abort", () => this.#showing?.abort());
  }

  /** @param {import("./match.js").Match} match It is freed when the next is shown. */
  show({ play, info, playable }) {
    this.#showing?.abort();
    const { signal } = (this.#showing = new AbortController());
    const draw = () => {
      play.choose(this.#house.colors, 0, undefined, "", true);
      board.refresh();
      board.draw(0);
    };
    this.#house.dress(playable, info);
    this.#element.style.aspectRatio = String(info.bounds[2] / info.bounds[3]);
    const board = new Board(this.#element, play, info.bounds, draw, signal);
    this.#house.addEventListener("repaint", draw, { signal });
    signal.addEventListener("abort", () => play.free());
    draw();
  }
}
