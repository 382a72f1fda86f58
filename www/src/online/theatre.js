// A screen that is all player, under a bar: for a match as it is played, or for its recording.

import { makePlayer } from "../arcade/screening.js";
import { find, make, setText } from "../dom.js";

/** A copy that diverges is loaded anew, but no sooner than this. */
const RESYNC_MS = 3000;

export class Theatre {
  screen;
  #house;
  #signal;
  /** What is on show, so that it is not loaded again. */
  #showing = "";

  /** @param {import("../arcade/house.js").House} house */
  constructor(house) {
    const { screen, signal } = house.show("theatre");
    this.screen = screen;
    this.#house = house;
    this.#signal = signal;
  }

  /** @type {(title: string, facts: string) => void} */
  bill(title, facts) {
    setText(find(this.screen, ".summary-line"), title);
    setText(find(this.screen, ".bar small"), facts);
  }

  /** @type {(label: string, onclick: () => void) => HTMLElement} */
  offer(label, onclick) {
    const button = find(this.screen, ".primary");
    return Object.assign(button, { hidden: false, textContent: label, onclick });
  }

  /** Whether a player is on show, and has opened its replay. */
  async hasMatch() {
    const player = /** @type {import("../player.js").TickreelPlayer | null} */ (
      this.screen.querySelector("tickreel-player")
    );
    return Boolean(await player?.ready.then(() => true).catch(() => false));
  }

  /** @param {string} words In place of a match. */
  await(words) {
    if (this.#showing === (this.#showing = words)) return;
    find(this.screen, ".seat-of-player").replaceChildren(make("p", "wait", words));
  }

  /**
   * @param {string} src
   * @param {string} part Changes when the address has another file.
   */
  async follow(src, part) {
    if (this.#showing === part) return;
    const player = await this.#mount(part, { src, live: "", autoplay: "", takeover: "off" });
    player?.addEventListener("desync", () => {
      this.#house.toast("This copy has diverged from the server’s. Resynchronising…");
      setTimeout(() => {
        if (!player.isConnected) return;
        this.#showing = "";
        this.#house.toast("");
        this.follow(src, part);
      }, RESYNC_MS);
    });
  }

  /**
   * @param {string} src
   * @param {Record<string, string>} attributes Without `autoplay`, it opens at its end.
   */
  async play(src, attributes) {
    if (this.#showing === src) return;
    const link = `replay.html?src=${encodeURIComponent(src)}`;
    const save = { hidden: false, href: src, download: src.split("/").at(-1) };
    Object.assign(find(this.screen, "a"), save);
    const player = await this.#mount(src, { src, link, ...attributes });
    if (!("autoplay" in attributes)) await player?.seek(Infinity).catch(() => {});
  }

  /**
   * @param {string} key
   * @param {Record<string, string>} attributes
   */
  async #mount(key, attributes) {
    this.#showing = key;
    const player = await makePlayer(this.#house, attributes);
    if (!player || this.#signal.aborted || this.#showing !== key) return;
    find(this.screen, ".seat-of-player").replaceChildren(player);
    return player;
  }
}
