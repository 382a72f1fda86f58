// Leads from screen to screen: the menu, a game, and its replay.

import { toggleFullScreen } from "../chrome/full-screen.js";
import { find, setText } from "../dom.js";
import { clock } from "../words.js";
import { Cabinet } from "./cabinet.js";
import { Court } from "./court.js";
import { showHistory } from "./history.js";
import { showError } from "./house.js";
import { listenBetweenPlay } from "./input/between-play.js";
import { showLobby } from "./lobby.js";
import { billingOf, linkTo } from "./plan.js";
import { showReview } from "./review.js";
import { Saver } from "./saver.js";

/** @typedef {import("./plan.js").Plan} Plan */
/** @typedef {import("./store.js").Entry} Entry */
/** @typedef {import("./match.js").Match} Match */
/** @typedef {import("../chrome/take-over.js").TakeOver} TakeOver */

export class Usher {
  /**
   * The latest to be played. It outlasts its screen, so that its replay can still be had.
   * @type {Match | null}
   */
  match = null;
  /** @type {Court | null} */
  court = null;
  /**
   * For a take-over in a player: goes back to that, in place of the menu.
   * @type {(() => void) | null}
   */
  onLeave = null;
  #house;
  /** The court's. @type {Saver | null} */
  #saver = null;
  /** @type {Map<string, Cabinet>} */
  #cabinets = new Map();
  /** Whose menu, match or replay was last on show. */
  #game = "";
  /**
   * Begins the latest game anew.
   * @type {(() => void) | null}
   */
  #again = null;
  /**
   * What the latest game was begun with, as far as that is known.
   * @type {Plan | null}
   */
  #plan = null;

  /** @param {import("./house.js").House} house */
  constructor(house) {
    const { frame, dialogs } = (this.#house = house);
    dialogs.addEventListener("open", () => this.#pause());
    dialogs.addEventListener("close", () => this.court?.resume());
    listenBetweenPlay(house, () => this.court);
    frame.addEventListener("click", ({ target }) => {
      const wish = /** @type {Element} */ (target).closest("[data-go]")?.getAttribute("data-go");
      if (wish === "leave") this.#leave();
      if (wish === "end") this.#finish("");
      if (wish === "again") this.#again?.();
    });
  }

  /** @param {string} game */
  async cabinet(game) {
    const cabinet = this.#cabinets.get(game) ?? (await Cabinet.load(game, this.#house.store));
    this.#cabinets.set(game, cabinet);
    await cabinet.campaign.refresh();
    return cabinet;
  }

  /**
   * @param {Cabinet} cabinet
   * @param {Plan} plan
   * @param {string} [remark] On the game that has just ended.
   */
  showMenu(cabinet, plan, remark = "") {
    const { store, dialogs } = this.#house;
    this.park();
    this.#game = plan.game;
    dialogs.topic = null;
    const screen = showLobby(this.#house, cabinet, plan, {
      start: (chosen) => this.#choose(cabinet, chosen),
      switchTo: (game) => this.#attempt(() => this.#showMenuOf(game)),
      renew: (news) => this.showMenu(cabinet, { ...plan, answers: {} }, news),
    });
    setText(find(screen, ".news"), remark);
    showHistory(screen, store, plan.game, (entry) => this.open(entry));
  }

  /**
   * Gives the court, which has yet to be resumed.
   * @param {Cabinet} cabinet
   * @param {Plan} plan
   * @param {string} [arrival] A remark on the level that has led to this one.
   */
  start(cabinet, plan, arrival = "") {
    const match = cabinet.start(plan, this.#person);
    const asked = match.asked();
    this.#plan = plan;
    const questions = cabinet.questions.filter(({ name }) => asked.includes(name));
    // A level brings its own map, so a file that was at hand has had no part in it.
    const played = asked.includes("level") ? { ...plan, file: undefined } : plan;
    const again = this.#rematch(cabinet, plan);
    return this.#seat(cabinet, match, billingOf(played, questions), again, arrival);
  }

  /**
   * Resumes a stored game, paused, or shows it if it is finished.
   * @param {Entry} entry
   */
  open(entry) {
    const { store, dialogs } = this.#house;
    return this.#attempt(async (signal) => {
      const [cabinet, bytes] = await Promise.all([
        this.cabinet(entry.game),
        store.replay(entry.id),
      ]);
      if (!bytes)
        throw new Error("That game is no longer stored. Another tab may have resumed it.");
      signal.throwIfAborted();
      const again =
        entry.answers && this.#rematch(cabinet, { ...entry, seed: "", answers: entry.answers });
      if (entry.state === "finished") return this.#review(cabinet.playable, bytes, entry, again);
      const match = await about("The stored game", () => cabinet.resume(bytes, signal));
      this.#plan = { game: entry.game, seed: "", answers: entry.answers ?? {} };
      this.#seat(cabinet, match, entry, again);
      dialogs.open("pause");
    });
  }

  /** @param {TakeOver} moment */
  takeOver(moment) {
    const { options, store, frame } = this.#house;
    // Two thumbs need more room than a post gives.
    const isCramped = this.onLeave && frame.offsetHeight < innerHeight * 0.9;
    if (isCramped && matchMedia("(pointer: coarse)").matches) toggleFullScreen(frame);
    return this.#attempt(async (signal) => {
      const cabinet = await this.cabinet(moment.game);
      const { games } = await store.history();
      signal.throwIfAborted();
      const guest = { person: this.#person, gentle: options.get("gentle") };
      const match = await about("This replay", () => cabinet.takeOver(moment, guest, signal));
      const { viewpoints, rate } = match.info;
      const name = viewpoints.find(({ seat }) => seat === moment.seat)?.name ?? `#${moment.seat}`;
      const title = `${name}, taken over at ${clock(moment.tick, rate)}`;
      const billing = { answers: null, rank: null, title };
      this.#seat(cabinet, match, billing, () => this.takeOver(moment)).resume({ countsDown: true });

      // In a blog there is no menu to find an interrupted one in.
      const earlier = games.find(
        ({ parent, state }) => parent?.id === match.parent?.id && state === "playing",
      );
      if (earlier) this.#offer(earlier);
    });
  }

  /** Stores the game that is in play, and leaves it. */
  park(state = /** @type {Entry["state"]} */ ("parked")) {
    const [court, saver] = [this.court, this.#saver];
    this.court = this.#saver = null;
    court?.halt();
    return saver?.save(state);
  }

  get #person() {
    return this.#house.options.get("name").trim() || "Player";
  }

  /**
   * Begins a game, and has the menu remember its answers.
   * @param {Cabinet} cabinet
   * @param {Plan} plan
   * @param {string} [arrival]
   */
  #choose(cabinet, plan, arrival) {
    const { options } = this.#house;
    options.set("answers", { ...options.get("answers"), [plan.game]: plan.answers });
    this.start(cabinet, plan, arrival).resume({ countsDown: true });
  }

  /**
   * @param {Cabinet} cabinet
   * @param {Plan} plan
   */
  #rematch(cabinet, plan) {
    return () => this.start(cabinet, { ...plan, drawn: "" }).resume({ countsDown: true });
  }

  /**
   * @param {Cabinet} cabinet
   * @param {Match} match
   * @param {import("./saver.js").Billing} billing
   * @param {(() => void) | null} again
   * @param {string} [arrival]
   */
  #seat(cabinet, match, billing, again, arrival) {
    const house = this.#house;
    this.park();
    house.dress(match.playable, match.info);
    const saver = new Saver(house.store, match, billing, cabinet.campaign);
    const { game, seed } = match.info;
    this.#game = game;
    /** @type {import("./game.js").Venue["play"]} */
    const play = (file, answers) => this.#rematch(cabinet, { game, seed: "", answers, file })();
    const court = new Court(house, match, {
      pause: () => house.dialogs.open("pause"),
      save: () => saver.save("playing"),
      pass: (seconds, gained) => saver.saveIfDue(seconds, gained),
      end: (fault) => this.#finish(fault),
      play,
      arrival,
    });
    if (court.hud.isSandbox) {
      const { answers } = billing;
      const link = answers ? linkTo({ game, seed, answers }, house.isEmbedded()) : "";
      house.desk = {
        open: (file) => play(file, { mode: court.hud.mode }),
        saving: { stem: `${game}-${seed}`, link, write: (kind) => match.play.ask(kind) },
      };
    }
    this.match?.play.free();
    [this.match, this.court, this.#saver, this.#again] = [match, court, saver, again];
    setText(find(house.frame, ".get-ready h2"), billing.title);
    find(house.frame, ".dialog [data-go=again]").hidden = !again;
    return court;
  }

  /** @param {Entry} earlier */
  #offer(earlier) {
    const button = find(this.#house.frame, ".get-ready > button");
    setText(button, `Or resume ${earlier.title}`);
    Object.assign(button, { hidden: false, onclick: () => this.open(earlier) });
    this.court?.awaitMove();
    button.onpointerdown = (event) => event.stopPropagation();
  }

  #pause() {
    const saver = this.#saver;
    if (!this.court || !saver) return;
    const { match } = this.court;
    this.court.halt();
    saver.save("playing");
    const facts = `${saver.billing.title} · seed ${match.info.seed}`;
    const standing = `At ${clock(match.tick, match.info.rate)}. ${match.result().summary}.`;
    setText(find(this.#house.frame, ".pause .facts"), facts);
    setText(find(this.#house.frame, ".pause .standing"), standing);
  }

  /** @param {string} fault */
  #finish(fault) {
    if (!this.court || !this.#saver) return;
    const [{ match, hud }, { billing }] = [this.court, this.#saver];
    const saved = this.park("finished");
    const farewell = match.play.is_over() && !match.parent && hud.farewell?.();
    if (farewell) return this.#goOn(farewell);
    const facts = { ...match.info, ...match.result(), parent: match.parent };
    const screen = this.#review(match.playable, match.replay(), facts, this.#again);
    saved?.then((isBest) => (find(screen, ".record").hidden = !isBest));
    this.#offerNext(screen, hud.onward?.() ?? "", billing.answers);
    if (fault) this.#house.toast(fault);
  }

  /**
   * @param {HTMLElement} screen The review of a game that has just ended.
   * @param {string} label Empty unless that was a level, and won.
   * @param {Entry["answers"]} answers
   */
  #offerNext(screen, label, answers) {
    const cabinet = /** @type {Cabinet} */ (this.#cabinets.get(this.#game));
    const level = label && answers && cabinet.campaign.after(answers);
    if (!level) return;
    const plan = { game: this.#game, seed: "", answers: { ...answers, level } };
    const onclick = () => this.#choose(cabinet, plan);
    Object.assign(find(screen, ".onward"), { hidden: false, textContent: label, onclick });
    find(screen, ".again").classList.remove("primary");
  }

  /**
   * From a level that has ended, to the next or to the menu.
   * @param {{goesOn: boolean, remark: string}} farewell
   */
  #goOn({ goesOn, remark }) {
    const cabinet = /** @type {Cabinet} */ (this.#cabinets.get(this.#game));
    const plan = { game: this.#game, answers: {}, ...this.#plan, seed: "", drawn: "" };
    const level = goesOn && cabinet.campaign.after(plan.answers);
    if (level) this.#choose(cabinet, { ...plan, answers: { ...plan.answers, level } }, remark);
    else this.showMenu(cabinet, plan, remark);
  }

  /**
   * @param {import("./game.js").Playable} playable
   * @param {Uint8Array<ArrayBuffer>} bytes
   * @param {Pick<Entry, "game" | "seed" | "summary" | "parent">} facts
   * @param {(() => void) | null} again
   */
  #review(playable, bytes, facts, again) {
    const { game, seed, parent } = facts;
    const stem = `${game}-${seed}${parent ? `-from-${parent.tick}` : ""}`;
    const recording = { bytes, game, seed, stem, title: playable.game.title };
    this.#game = game;
    return showReview(this.#house, recording, facts, {
      again,
      takeOver: (at) => this.takeOver(at),
    });
  }

  #leave() {
    this.park();
    if (this.onLeave) return this.onLeave();
    this.#attempt(() => this.#showMenuOf(this.#game));
  }

  /** @param {string} game */
  async #showMenuOf(game) {
    const answers = this.#house.options.get("answers")[game] ?? {};
    this.showMenu(await this.cabinet(game), { game, seed: "", answers });
  }

  /**
   * Shows that work is under way, and then why it failed if it does. It gives that error.
   * @param {(signal: AbortSignal) => Promise<unknown>} work Its signal fires if it is overtaken.
   */
  async #attempt(work) {
    this.park();
    const { screen, signal } = this.#house.show("wait");
    try {
      await work(signal);
    } catch (error) {
      if (screen.isConnected) {
        showError(screen, error);
        return error;
      }
      if (!(error instanceof DOMException && error.name === "AbortError")) throw error;
    }
  }
}

/**
 * The engine's errors read on from a name.
 * @template T
 * @param {string} name
 * @param {() => Promise<T>} work
 */
async function about(name, work) {
  try {
    return await work();
  } catch (cause) {
    if (cause instanceof DOMException) throw cause;
    throw new Error(`${name} ${Object(cause).message}.`, { cause });
  }
}
