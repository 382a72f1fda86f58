// One live match on the screen: it joins the hands, the clock, the picture and the game's panels.

import { toggleFullScreen } from "../chrome/full-screen.js";
import { find, setPressed, setText } from "../dom.js";
import { Display } from "./display.js";
import { Follower } from "./follower.js";
import { furnish } from "./furnish.js";
import { topicOf } from "./help.js";
import { navigate } from "./input/pad-menus.js";
import { listenForPoints } from "./input/pointing.js";
import { FULL, Steering } from "./input/steering.js";
import { Pace } from "./pace.js";
import { Prompts } from "./prompts.js";
import { Roamer } from "./roamer.js";
import { Speed } from "./speed.js";
import { Stepper } from "./stepper.js";
import { Ticker } from "./ticker.js";

/** @typedef {import("./game.js").Control} Control */

/**
 * Whoever answers for a match. Where that is a server, the court is given none of this.
 * @typedef {object} Keeper
 * @property {() => void} [pause] Given if time can wait for the person.
 * @property {() => void} [save]
 * @property {(seconds: number, gained: number) => void} [pass] Is told of each frame's real seconds,
 *   and of how many more the game's speed has played in them.
 * @property {(fault: string) => void} [end]
 * @property {import("./game.js").Venue["play"]} [play]
 * @property {import("./game.js").Venue["arrival"]} [arrival]
 */

const COUNTDOWN_SECONDS = 3;
/** Controls that are held, and so are no commands. */
const HELD = /^(up|down|left|right|turnLeft|turnRight)$/;

export class Court {
  match;
  hud;
  #house;
  #keeper;
  #screen;
  #controls;
  #steering;
  #display;
  #rig;
  #ticker;
  #prompts;
  #pace;
  #speed;
  #signal;
  /** NaN once the camera has moved on. */
  #drawnLag = 0;
  #lastAim = "";
  #isPaused = true;
  /** Whether something but time has changed what should be on show. */
  #isStale = false;
  /** Whether the tool's key has been down since it ended the briefing, and so uses nothing yet. */
  #isKeySpent = false;

  /**
   * @param {import("./house.js").House} house
   * @param {import("./match.js").Match} match
   * @param {Keeper} keeper
   */
  constructor(house, match, keeper = {}) {
    this.#house = house;
    this.match = match;
    this.#keeper = keeper;
    const { screen, signal } = house.show("court");
    this.#screen = screen;
    this.#signal = signal;
    const stage = find(screen, ".stage");
    const refresh = () => void (this.#isStale = true);
    const { save = () => {}, play = () => {}, arrival = "" } = keeper;
    const hud = (this.hud = match.playable.hud(match, { signal, arrival, refresh, save, play }));
    this.#controls = house.bindings.inMode(hud.mode);
    house.dialogs.topic = topicOf(match, hud.mode);
    furnish(screen, hud, this.#controls, match.playable.files, keeper.pause !== undefined);

    this.#display = new Display(stage, match, hud.mapSeconds ?? 0, () => this.#draw(), signal);
    this.#ticker = new Ticker(find(stage, ".ticker"), match, hud);
    this.#steering = new Steering(house, stage, this.#listener(), signal);
    this.#rig = hud.tool
      ? new Roamer(
          stage,
          this.#display,
          match.info.bounds,
          hud.tool,
          () => (this.#stir(), refresh()),
        )
      : new Follower(
          this.#display.board,
          match.play.viewpoint(),
          (whole, size) => hud.closeness?.(whole, size, house.options.get("camera")) ?? whole,
        );
    this.#prompts = new Prompts(screen, house.bindings, hud.prompts);
    const stepper = new Stepper(house, match, () => this.halt());
    this.#pace = new Pace(match, {
      step: () =>
        stepper.step(
          hud.steers && !this.#isPaused ? this.#hands() : undefined,
          this.#isFirstPerson,
        ),
      interject: () => stepper.interject(),
      show: (seconds, ticks) => {
        stepper.sound();
        if (stepper.fault || match.play.is_over()) return keeper.end?.(stepper.fault);
        this.#showFrame(seconds, ticks);
      },
    });
    this.#speed = new Speed(find(screen, ".speed"), this.#pace, match.info.rate);
    this.#listen(stage);
    this.#showOptions();
  }

  get isPaused() {
    return this.#isPaused;
  }

  get #isFirstPerson() {
    const hasView = this.#controls.some(({ name }) => name === "view");
    return hasView && this.#house.options.get("firstPerson");
  }

  get #lag() {
    const isFar = this.#display.board.camera.pixel > (this.hud.stillBeyond ?? Infinity);
    return isFar ? 0 : this.#pace.lag;
  }

  /** With a countdown, which any move cuts short, the person has time to find their bearings. */
  resume({ countsDown = false } = {}) {
    this.#isPaused = false;
    const { countdown = COUNTDOWN_SECONDS } = this.hud;
    // No card may stay in the way of a game that does not wait.
    const longest = this.#keeper.pause ? Infinity : COUNTDOWN_SECONDS;
    if (countsDown && this.match.isRunning) this.#pace.countdown = Math.min(countdown, longest);
    this.#house.frame.focus({ preventScroll: true });
    this.#steering.release();
    this.#holdMouse();
    this.#pace.metronome.start();
    this.#update();
  }

  /** Makes the countdown last until the first move. */
  awaitMove() {
    this.#pace.countdown = Infinity;
  }

  /** Stops time and lets go of every key, with no word to the person. */
  halt() {
    this.#pace.metronome.stop();
    this.rest();
  }

  /** Lets go of every key, and takes no more until it is resumed. */
  rest() {
    this.#isPaused = true;
    this.#steering.release();
    this.#steering.mouse.free();
  }

  /** Takes back a question of the game's if there is one, and otherwise pauses. */
  escape() {
    if (this.hud.cancel?.()) this.#update();
    else this.#house.dialogs.open("pause");
  }

  /** @param {number} button */
  pressPad(button) {
    const control = this.#controls.find(({ pad }) => pad?.includes(button));
    if (!control) return this.hud.steers || navigate(this.hud.panel, button);
    this.#steering.tapPad(control);
    this.#press(control);
  }

  /** @returns {import("./input/steering.js").Listener} */
  #listener() {
    const { bindings } = this.#house;
    return {
      controlOf: (code) =>
        this.#controls.find(
          (control) => !this.#isPaused && bindings.keysOf(control).includes(code),
        ),
      press: (control) => this.#press(control),
      grip: () => {
        if (this.#isPaused || !this.hud.steers || this.#wantsPoint()) return false;
        this.#pace.countdown = 0;
        this.#holdMouse();
        return true;
      },
      escape: () => this.#isFirstPerson && !this.#isPaused && this.#house.dialogs.open("pause"),
      onBoard: (point) => this.#display.board.camera.onBoard(point),
    };
  }

  /** @param {HTMLElement} stage */
  #listen(stage) {
    const [{ options }, signal] = [this.#house, this.#signal];
    signal.addEventListener("abort", () => this.halt());
    options.addEventListener("change", () => this.#showOptions(), { signal });
    this.#house.addEventListener("repaint", () => this.#showOptions(), { signal });
    this.#house.addEventListener("away", () => this.#onAway(true), { signal });
    this.#house.addEventListener("aside", () => this.#onAway(!this.hud.isSandbox), { signal });
    this.#screen.onclick = ({ target }) => {
      const button = /** @type {Element} */ (target).closest("[data-command]");
      if (button instanceof HTMLElement) this.#command(button.dataset.command ?? "", undefined);
    };
    if (this.hud.isBriefing) stage.addEventListener("click", () => this.#endBriefing());
    this.hud.panel.addEventListener("change", () => this.#update());
    // This comes after the steering's own listeners, which must see that the press is for a point.
    const isWanted = () => this.#wantsPoint();
    listenForPoints(stage, this.#display.board.camera, isWanted, this.hud, () => {
      this.#pace.countdown = 0;
      // A pointer may move many times in a frame.
      if (this.hud.drag || this.hud.hover) this.#isStale = true;
      else this.#update();
    });
  }

  /** A move cuts a countdown short, but must not sweep away what is being read. */
  #stir() {
    if (!this.hud.isBriefing) this.#pace.countdown = 0;
  }

  /** Gives whether one was on show. */
  #endBriefing() {
    if (!this.hud.isBriefing || this.#pace.countdown === 0) return false;
    [this.#pace.countdown, this.#isKeySpent] = [0, true];
    // The card's button may have the focus, and is about to go.
    this.#house.frame.focus({ preventScroll: true });
    this.#showPrompts();
    return true;
  }

  /** @param {boolean} shouldPause */
  #onAway(shouldPause) {
    // A game that waits for orders has stopped the clock already.
    const isRunning = !this.#isPaused && this.match.isRunning;
    if (shouldPause && isRunning && this.#keeper.pause) return this.#keeper.pause();
    this.#steering.release();
    this.#keeper.save?.();
  }

  #wantsPoint() {
    return !this.#isFirstPerson && (this.hud.wantsPoint?.() ?? false);
  }

  #holdMouse() {
    const { mouse, device } = this.#steering;
    if (!this.#isFirstPerson) mouse.free();
    else if (device === "mouse" || device === "keys") mouse.capture();
  }

  #hands() {
    this.#house.pads.poll();
    const hands = this.#steering.take(this.#controls, this.#isFirstPerson);
    // A game that stands still may yet show where the person aims.
    if (this.#lastAim !== hands.aim.join()) this.#isStale = true;
    this.#lastAim = hands.aim.join();
    return hands;
  }

  /** @param {Control} control */
  #press({ name, button }) {
    if (button === 0 && this.#endBriefing()) return;
    if (HELD.test(name) || button !== undefined) return this.#stir();
    const { mouse, device } = this.#steering;
    const point = device === "mouse" ? mouse.point : null;
    this.#command(name, point && this.#display.board.camera.onBoard(point));
  }

  /** @type {import("./game.js").Hud["command"]} */
  #command(name, place) {
    const { dialogs, options, frame } = this.#house;
    if (name === "pause" || name === "help") return dialogs.open(name);
    if (name === "mute") return options.set("sound", !options.get("sound"));
    if (name === "fullScreen") return void toggleFullScreen(frame);
    if (name === "view") {
      options.set("firstPerson", !this.#isFirstPerson);
      return this.#holdMouse();
    }
    // Whoever stops time during the briefing wants to look the board over first.
    if (name === "stop") this.#endBriefing();
    if (this.#speed.command(name) || (this.#rig instanceof Roamer && this.#rig.command(name)))
      return;
    // In first person there is no board to point at.
    this.hud.command(name, this.#isFirstPerson ? null : place);
    this.#update();
  }

  /**
   * @param {number} seconds
   * @param {number} ticks That were played in them.
   */
  #showFrame(seconds, ticks) {
    const { sticks } = this.#house.pads;
    if ([...sticks.walk, ...sticks.aim].some(Boolean)) this.#stir();
    if (this.#rig instanceof Roamer) {
      const { walk, buttons } = this.#steering.take(this.#controls, false);
      const isUsing = buttons % 2 === 1;
      this.#isKeySpent &&= isUsing;
      this.#rig.advance(
        walk.map((along) => along / FULL),
        isUsing && !this.#isKeySpent,
        seconds,
      );
    } else if (!this.hud.isSteady && this.#rig.lean(this.#steering.lean, seconds)) {
      this.#drawnLag = NaN;
    }
    this.#speed.measure(seconds, ticks);
    this.#keeper.pass?.(seconds, this.#pace.speed > 1 ? ticks / this.match.info.rate - seconds : 0);
    if (ticks > 0 && !this.match.isRunning) this.#keeper.save?.();
    if (ticks > 0 || this.#isStale) return this.#update();
    if (this.#drawnLag !== this.#lag || this.#display.isMapDue) this.#draw();
    this.#showPrompts();
  }

  #showOptions() {
    const { options } = this.#house;
    setPressed(find(this.#screen, "[data-command=mute]"), options.get("sound"));
    setPressed(find(this.#screen, "[data-command=view]"), this.#isFirstPerson);
    this.#prompts.labelKeys();
    this.#display.refresh();
    this.#update();
  }

  #update() {
    // A command may have led to another match.
    if (this.#signal.aborted) return;
    const { hud } = this;
    hud.update();
    this.#isStale = false;
    if (hud.speed) this.#pace.speed = hud.speed();
    const overlays = hud.overlays?.() ?? this.match.info.overlays.map(({ usual }) => usual);
    this.#display.choose(this.#house.colors, overlays, hud.mark());
    this.#draw();
    this.#ticker.update();
    this.#showPrompts();
    this.#screen.classList.toggle("pointing", this.#wantsPoint() || (hud.tool?.isBrush() ?? false));
    setText(find(this.#screen, ".banner"), hud.banner());
  }

  #showPrompts() {
    const { mouse, device } = this.#steering;
    const isLoose =
      device === "mouse" && this.#isFirstPerson && !mouse.isCaptured && !mouse.isRefused;
    this.#prompts.show(this.#pace.countdown, isLoose, () => this.#display.isHigh());
  }

  #draw() {
    if (this.#signal.aborted) return;
    this.#drawnLag = this.#lag;
    this.#display.draw(this.#drawnLag, this.#isFirstPerson, () => this.#rig.aim());
  }
}
