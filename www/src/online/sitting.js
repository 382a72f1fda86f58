// Someone's time in one seat of one match: the court, and the signs that only online play has.

import { Court } from "../arcade/court.js";
import { find, setText } from "../dom.js";
import { RemoteMatch } from "./match.js";

/** @typedef {import("./line.js").Status} Status */

const NEWS_MS = 5000;
/** A copy that diverges again so soon will go on doing so, and asks less often. */
const RELAPSE_MS = 10_000;

export class Sitting {
  match;
  court;
  /** The match's, among the room's. */
  number;
  seat;
  #cabinet;
  #line;
  #signal;
  #notice;
  #delay;
  #trouble = "";
  #news = "";
  #newsTimer = 0;
  #flawedAt = -Infinity;

  /**
   * @param {import("../arcade/house.js").House} house
   * @param {import("../arcade/cabinet.js").Cabinet} cabinet
   * @param {import("./line.js").Line} line
   * @param {Status} status
   * @param {Uint8Array} snapshot
   */
  constructor(house, cabinet, line, status, snapshot) {
    const { playable } = (this.#cabinet = cabinet);
    this.#line = line;
    this.number = status.match;
    this.seat = Number(status.seat);
    const remote = cabinet.mirror(snapshot, this.seat);
    const match = (this.match = new RemoteMatch(playable, remote, line, (it) => this.#onFlaw(it)));
    match.seats = status.seats;
    house.dress(playable, match.info);
    // The server keeps the time and the replay, and says when the match is over.
    this.court = new Court(house, match);
    this.#signal = house.signal;

    const screen = find(house.frame, ".court");
    /** @type {HTMLTemplateElement} */
    const template = find(house.frame, "template#signs");
    const signs = document.importNode(template.content, true);
    this.#notice = find(signs, ".notice");
    this.#delay = find(signs, ".delay");
    find(signs, ".inbox").hidden = status.entry !== "realm";
    find(screen, ".stage").append(this.#notice);
    find(screen, ".tools").append(signs);
    screen.classList.toggle("is-under-way", match.checked.tick > 0 || status.entry !== "lobby");
    const { name } = status.seats[this.seat];
    setText(find(screen, ".get-ready h2"), name ? `You are ${name}` : status.title);
    this.court.resume({ countsDown: true });
    this.update(status);
  }

  /** @param {Status} status */
  update({ seats, trouble, entry }) {
    const before = this.match.seats;
    [this.match.seats, this.#trouble] = [seats, trouble];
    seats.forEach(({ name, person, is_away: isAway }, seat) => {
      const was = before[seat];
      if (seat === this.seat || (person === was.person && isAway === was.is_away)) return;
      if (!person) this.tell(`${was.person} has ${entry === "realm" ? "gone for now" : "left"}.`);
      else if (person !== was.person) this.tell(`${person} has joined${name && ` as ${name}`}.`);
      else this.tell(isAway ? `${person} has lost their connection.` : `${person} is back.`);
    });
    this.showSigns();
  }

  /** Shows some words for a while. @param {string} news */
  tell(news) {
    this.#news = news;
    clearTimeout(this.#newsTimer);
    if (news) this.#newsTimer = window.setTimeout(() => this.tell(""), NEWS_MS);
    this.showSigns();
  }

  showSigns() {
    const { isUp, delay } = this.#line;
    const trouble = isUp ? this.#trouble : "The connection is lost. Reconnecting…";
    setText(this.#notice, trouble || this.#news);
    this.#notice.classList.toggle("grave", trouble !== "");
    setText(this.#delay, isUp ? `${delay} ms` : "offline");
  }

  /** Another screen must be shown at once. */
  end() {
    const gains = this.match.play.gains();
    if (gains) this.#cabinet.campaign.add(gains, "");
    this.court.halt();
    this.#signal.addEventListener("abort", () => setTimeout(() => this.match.play.free()));
  }

  /** @param {string} flaw */
  #onFlaw(flaw) {
    if (!flaw) return this.tell("Your game had diverged from the server’s, and is in step again.");
    const isRelapse = performance.now() - this.#flawedAt < RELAPSE_MS;
    this.#flawedAt = performance.now();
    console.warn(`Tickreel: the stream ${flaw}.`);
    const advice = isRelapse
      ? "again. If this goes on, reload the page"
      : `at tick ${this.match.checked.tick}`;
    this.tell(`Your game has diverged from the server’s ${advice}. Resynchronising…`);
    const resync = () => this.#signal.aborted || this.#line.send({ type: "resync" });
    setTimeout(resync, isRelapse ? 2000 : 0);
  }
}
