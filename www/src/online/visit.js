// Someone's stay in a room. Whatever the room says of itself decides which screen they have.

import { find, setText } from "../dom.js";
import { showGathering } from "./gathering.js";
import { Line } from "./line.js";
import { isSnapshot } from "./match.js";
import { fillRoster, offerLink } from "./roster.js";
import { Sitting } from "./sitting.js";
import { Theatre } from "./theatre.js";

/** @typedef {import("./line.js").Status} Status */

/** How long someone whose cell has gone sees the water without it. */
const FAREWELL_MS = 2000;

export class Visit {
  #lodge;
  #id;
  #line;
  #fail;
  #signal;
  #plays;
  /** @type {Status | undefined} */
  #status;
  /** @type {Sitting | null} */
  #sitting = null;
  /** @type {{tick: number, hash: string} | null} */
  #lastChecked = null;
  /**
   * What is on show if there is no sitting, and how to bring it up to date.
   * @type {{name: string, update?: (status: Status) => void}}
   */
  #screen = { name: "" };
  /** The server's messages wait in turn, while a game's script loads. */
  #inbox = Promise.resolve();
  /** @type {import("../arcade/cabinet.js").Cabinet | undefined} */
  #cabinet;

  /**
   * @param {import("./online.js").Lodge} lodge
   * @param {string} id
   * @param {boolean} plays Whether to ask for a seat.
   * @param {(error: unknown) => void} fail
   * @param {AbortSignal} signal
   */
  constructor(lodge, id, plays, fail, signal) {
    const { house, account, mail } = (this.#lodge = lodge);
    this.#id = id;
    this.#plays = plays;
    this.#fail = fail;
    this.#signal = signal;
    /** @type {import("./line.js").Listener} */
    const listener = {
      hello: () => ({ name: house.options.get("name"), token: account.token, plays: this.#plays }),
      room: (status) => this.#inTurn(() => this.#onStatus(status)),
      replay: (bytes) => this.#inTurn(() => this.#onReplay(bytes)),
      refused: (why) => house.toast(why),
      dismissed: (why) => this.#onDismissal(why),
      mail: async () => {
        const message = await mail.refresh();
        if (message && !house.dialogs.current)
          this.#sitting?.tell(`${message.from}: ${message.text}`);
      },
      pulse: () => this.#showLine(),
    };
    this.#line = new Line(id, listener, signal);
    signal.addEventListener("abort", () => this.#rise());
    offerLink(find(house.frame, ".dialog.pause"), id);
  }

  get court() {
    return this.#sitting?.court;
  }

  get checked() {
    return this.#sitting?.match.checked ?? this.#lastChecked;
  }

  /** Gives up the seat, which is otherwise kept for a while. */
  leave() {
    this.#line.send({ type: "leave" });
  }

  /** @param {() => unknown} work */
  #inTurn(work) {
    const next = async () => void (this.#signal.aborted || (await work()));
    this.#inbox = this.#inbox.then(next).catch(this.#fail);
  }

  /** @param {Status} status */
  async #onStatus(status) {
    this.#cabinet ??= await this.#lodge.cabinet(status.game);
    if (this.#signal.aborted) return;
    [this.#status, this.#plays] = [status, status.seat !== null];
    const [{ house }, sitting] = [this.#lodge, this.#sitting];
    document.title = `${status.title} · Tickreel`;
    setText(find(house.frame, ".pause .facts"), status.title);
    fillRoster(find(house.frame, ".pause .roster"), status);
    this.#showLine();
    if (!sitting) return this.#show(status);
    if (sitting.number === status.match && sitting.seat === status.seat)
      return sitting.update(status);

    const last = status.last?.match === sitting.number ? status.last : null;
    if (status.entry === "open" && status.seat === null && last?.reason !== "stopped") {
      return void setTimeout(
        () => this.#sitting === sitting && this.#goAshore(sitting),
        FAREWELL_MS,
      );
    }
    sitting.match.catchUp();
    const { summary } = sitting.match.result();
    const own = sitting.match.info.viewpoints.find(({ seat }) => seat === sitting.seat);
    this.#rise();
    if (last && status.entry !== "realm") this.#review(last.replay, summary, own?.name);
    else this.#show(status);
  }

  /** @param {Uint8Array} bytes */
  #onReplay(bytes) {
    if (this.#sitting) return this.#sitting.match.receive(bytes);
    const [{ house, mail }, status] = [this.#lodge, this.#status];
    if (!status || !this.#cabinet || status.seat === null || !isSnapshot(bytes)) return;
    house.toast("");
    this.#sitting = new Sitting(house, this.#cabinet, this.#line, status, bytes);
    this.#screen = { name: "" };
    if (status.entry === "realm") mail.refresh();
  }

  /** Someone whose session has ended can watch, and sign in again from there. @param {string} why */
  async #onDismissal(why) {
    const { house, account, go } = this.#lodge;
    const wasSignedIn = account.name !== "";
    if (wasSignedIn) await account.call("GET account").catch(() => {});
    if (this.#signal.aborted) return;
    if (!wasSignedIn || account.name) return this.#fail(new Error(why));
    go(`room=${encodeURIComponent(this.#id)}&watch`);
    house.toast(why);
  }

  #rise() {
    this.#lastChecked = this.checked;
    this.#sitting?.end();
    this.#sitting = null;
  }

  /** A level ends in the menu. @param {Sitting} sitting */
  #goAshore({ court, match }) {
    match.catchUp();
    this.#lodge.go("", court.hud.farewell?.()?.remark);
  }

  /** @param {Status} status */
  #show(status) {
    const { house } = this.#lodge;
    const [isSeated, isOn] = [status.seat !== null, status.match !== null];
    const isGathering = status.entry === "lobby" && !isOn;
    const name = isGathering ? "gathering" : isSeated ? "wait" : "watching";
    if (this.#screen.name === "review" && !isOn) return;
    if (this.#screen.name === "watching" && isGathering && status.last) {
      return this.#review(status.last.replay, "The match is over");
    }
    if (name !== this.#screen.name) {
      const send = (/** @type {object} */ wish) => this.#line.send(wish);
      const on = { send, review: this.#review.bind(this) };
      if (name === "wait") house.show("wait");
      const cabinet = /** @type {import("../arcade/cabinet.js").Cabinet} */ (this.#cabinet);
      const gathering = () => showGathering(house, cabinet, this.#id, on);
      const update = { gathering, watching: () => this.#watch(), wait: () => undefined }[name]();
      this.#screen = { name, update };
    }
    if (status.trouble) house.toast(status.trouble);
    this.#screen.update?.(status);
  }

  /** Gives the function that keeps it up to date. */
  #watch() {
    const { house, account, accountForm } = this.#lodge;
    const theatre = new Theatre(house);
    // A realm must first be told who this is.
    const sit = () => {
      if (this.#status?.entry === "realm" && !account.name) return accountForm.open(sit);
      history.replaceState(null, "", `?room=${encodeURIComponent(this.#id)}`);
      this.#plays = true;
      this.#line.open();
    };
    const button = theatre.offer("Play", sit);
    return (/** @type {Status} */ { title, seats, watchers, segment, entry }) => {
      const playing = seats.filter(({ person }) => person).length;
      theatre.bill(title, `${playing} playing, ${watchers} watching`);
      button.hidden = playing === seats.length;
      if (entry === "realm" && !account.name) setText(button, "Sign in and play");
      if (segment) theatre.follow(`live/${this.#id.toLowerCase()}.replay`, segment);
      else theatre.await("Nobody is playing here now.");
    };
  }

  /**
   * It follows the person's own seat, which is then the one to take over.
   * @type {(replay: string, summary: string, pov?: string) => void}
   */
  #review(replay, summary, pov = "") {
    const theatre = new Theatre(this.#lodge.house);
    this.#screen = { name: "review" };
    theatre.bill(summary, this.#status?.title ?? "");
    theatre.play(replay, { pov });
    theatre.offer("Back to the room", () => {
      this.#screen = { name: "" };
      if (this.#status) this.#show(this.#status);
    });
  }

  #showLine() {
    if (this.#sitting) return this.#sitting.showSigns();
    const [{ house }, lost] = [this.#lodge, "The server cannot be reached. Trying again…"];
    if (this.#line.hasFailed) house.toast(lost);
    else if (find(house.frame, ".toast p").textContent === lost) house.toast("");
  }
}
