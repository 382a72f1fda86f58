// <tickreel-arcade>: the public face of live play. docs/arcade.md describes it.

import { House, showError } from "./house.js";
import { learnLayout } from "./input/bindings.js";
import { answerTo, gameNamed, seedOf } from "./plan.js";
import { Usher } from "./usher.js";

export class TickreelArcade extends HTMLElement {
  static observedAttributes = ["theme"];

  #house = new House(
    this.attachShadow({ mode: "open" }),
    () => !this.hasAttribute("app") || window.top !== window,
  );
  #usher = new Usher(this.#house);
  /** @type {Promise<void> | null} */
  #ready = null;
  /** @type {import("./cabinet.js").Cabinet | null} */
  #cabinet = null;
  #connection = new AbortController();

  /** Kept once the menu, or the game that was left, is on show; rejected with the error shown. */
  get ready() {
    if (!this.#ready) {
      this.#ready = this.#open();
      // A failure is shown, so a page need not await it.
      this.#ready.catch(() => {});
    }
    return this.#ready;
  }

  get tick() {
    return this.#usher.match?.tick ?? 0;
  }

  /** False only while a game is on and no dialog is open. */
  get paused() {
    return this.#usher.court?.isPaused ?? true;
  }

  /** Begins the game that the attributes or the address name, at once. It rejects if they name none. */
  async start() {
    // Once it is ready, the game has begun by the time that this returns.
    if (!this.#cabinet) await this.ready;
    gameNamed(this.#asked("game"));
    const cabinet = /** @type {import("./cabinet.js").Cabinet} */ (this.#cabinet);
    this.#usher.start(cabinet, this.#plan(cabinet)).resume();
  }

  /** A whole replay of the latest game, as far as it has come. */
  replay() {
    if (!this.#usher.match) throw new Error("There is no replay yet: no game has been started.");
    return this.#usher.match.replay();
  }

  /**
   * Plays on from a tick of a replay, in place of the menu. It rejects with the error shown.
   * @param {import("../chrome/take-over.js").TakeOver} moment
   */
  takeOver(moment) {
    this.#usher.onLeave = () => this.dispatchEvent(new Event("leave"));
    this.#house.frame.classList.add("guest");
    this.#house.show("wait");
    this.focus();
    this.#ready = this.#prepare().then(async () => {
      const error = await this.#usher.takeOver(moment);
      if (error) throw error;
    });
    return this.#ready;
  }

  /** Sends the keys to the Arcade. */
  focus() {
    this.#house.frame.focus({ preventScroll: true });
  }

  connectedCallback() {
    this.#connection = new AbortController();
    this.#house.watch(this.#connection.signal);
    // A take-over is asked for just after this, and must not open the menu first.
    queueMicrotask(() => this.isConnected && this.ready);
  }

  disconnectedCallback() {
    this.#connection.abort();
    this.#house.dispatchEvent(new Event("away"));
    this.#house.sound.close();
    // What is being written is still finished.
    this.#house.store.close();
  }

  attributeChangedCallback() {
    this.#house.showTheme();
  }

  async #prepare() {
    learnLayout();
    await this.#house.options.load();
  }

  async #open() {
    const [house, usher] = [this.#house, this.#usher];
    const { screen } = house.show("wait");
    /** A mistake in the address is told, and the menu is shown without it. @type {(read: () => any, otherwise: any) => any} */
    const lenient = (read, otherwise) => {
      try {
        return read();
      } catch (error) {
        house.toast(Object(error).message);
        return otherwise;
      }
    };
    const game = lenient(() => gameNamed(this.#asked("game")), gameNamed(""));
    let cabinet;
    try {
      [cabinet] = await Promise.all([usher.cabinet(game), this.#prepare()]);
    } catch (error) {
      showError(screen, error);
      throw error;
    }

    const asked = lenient(() => this.#plan(cabinet), { game, seed: "", answers: {} });
    const [latest] = (await house.store.history()).games;
    usher.showMenu(cabinet, {
      ...asked,
      answers: { ...house.options.get("answers")[game], ...asked.answers },
    });
    if (this.hasAttribute("app") && window.top === window) this.focus();
    if (latest?.state === "playing" && this.#isAskedFor(latest, asked)) await usher.open(latest);
    this.#cabinet = cabinet;
  }

  /**
   * A link to another game is not answered with the one that was left; the menu lists that.
   * @param {import("./store.js").Entry} entry
   * @param {import("./plan.js").Plan} plan
   */
  #isAskedFor({ game, seed, answers }, plan) {
    const agrees = Object.entries(plan.answers).every(
      ([name, value]) => (answers?.[name] ?? value) === value,
    );
    return agrees && (!this.#asked("game") || game === plan.game) && (plan.seed || seed) === seed;
  }

  /**
   * @param {import("./cabinet.js").Cabinet} cabinet
   * @returns {import("./plan.js").Plan}
   */
  #plan({ name, questions }) {
    const given = questions.map((question) => [
      question.name,
      answerTo(question, this.#asked(question.name)),
    ]);
    const seed = this.#asked("seed").trim() && String(seedOf(this.#asked("seed")));
    return { game: name, seed, answers: Object.fromEntries(given.filter(([, value]) => value)) };
  }

  /** @param {string} name */
  #asked(name) {
    const query = new URLSearchParams(this.hasAttribute("app") ? location.search : "");
    return this.getAttribute(name) ?? query.get(name) ?? "";
  }
}
