// One live match on the screen: it joins the hands, the clock, the picture and the game's panels.

import { toggleFullScreen } from "../chrome/full-screen.js";
import { calmness, find, pointIn, setPressed, setText } from "../dom.js";
import { bitsOf } from "../numbers.js";
import { Display } from "./display.js";
import { navigate } from "./input/pad-menus.js";
import { Steering } from "./input/steering.js";
import { Pace } from "./pace.js";
import { Prompts } from "./prompts.js";
import { Ticker } from "./ticker.js";

/** @typedef {import("./game.js").Control} Control */

const COUNTDOWN_SECONDS = 3;
/** How far a finger may land from what it means, in CSS pixels. */
const REACH = 16;
/** Controls that are held, and so are no commands. */
const HELD = /^(up|down|left|right|turnLeft|turnRight)$/;

export class Court {
  match;
  saver;
  hud;
  #house;
  #screen;
  #controls;
  #steering;
  #display;
  #ticker;
  #prompts;
  #pace;
  #signal;
  #calmness = calmness();
  #drawnLag = 0;
  #isPaused = true;
  /** Why the match cannot go on, if something has failed. */
  #fault = "";

  /**
   * @param {import("./house.js").House} house
   * @param {import("./match.js").Match} match
   * @param {import("./saver.js").Saver} saver
   * @param {(fault: string) => void} onEnd
   */
  constructor(house, match, saver, onEnd) {
    this.#house = house;
    this.match = match;
    this.saver = saver;
    const { screen, signal } = house.show("court");
    this.#screen = screen;
    this.#signal = signal;
    const stage = find(screen, ".stage");
    const hud = (this.hud = match.playable.hud(match));
    screen.classList.toggle("steers", hud.steers);
    find(screen, ".headline").append(hud.headline);
    find(screen, ".field").append(hud.panel);

    this.#controls = house.bindings.inMode(hud.mode);
    this.#display = new Display(stage, match, house.options, () => this.#draw(), signal);
    this.#ticker = new Ticker(find(stage, ".ticker"), match);
    this.#steering = new Steering(house, stage, this.#listener(), signal);
    this.#prompts = new Prompts(screen, house.bindings);
    this.#pace = new Pace(
      match,
      () => this.#step(),
      (seconds, hasStepped) => {
        if (this.#fault || match.play.is_over()) return onEnd(this.#fault);
        this.#showFrame(seconds, hasStepped);
      },
    );
    this.#listen(stage);
    this.#showOptions();
  }

  get isPaused() {
    return this.#isPaused;
  }

  get #isFirstPerson() {
    return this.hud.steers && this.#house.options.get("firstPerson");
  }

  /** With a countdown, which any move cuts short, the person has time to find their bearings. */
  resume({ countsDown = false } = {}) {
    this.#isPaused = false;
    if (countsDown && this.match.isRunning) this.#pace.countdown = COUNTDOWN_SECONDS;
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
    this.#isPaused = true;
    this.#pace.metronome.stop();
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
      onBoard: (point) => this.#display.onBoard(point),
    };
  }

  /** @param {HTMLElement} stage */
  #listen(stage) {
    const [{ options }, signal] = [this.#house, this.#signal];
    signal.addEventListener("abort", () => this.halt());
    options.addEventListener("change", () => this.#showOptions(), { signal });
    this.#house.addEventListener("repaint", () => this.#showOptions(), { signal });
    this.#house.addEventListener("away", () => this.#onAway(), { signal });
    this.#screen.onclick = ({ target }) => {
      const button = /** @type {Element} */ (target).closest("[data-command]");
      if (button instanceof HTMLElement) this.#command(button.dataset.command ?? "", undefined);
    };
    this.hud.panel.addEventListener("change", () => this.#update());

    // These are added after the steering's own, which must see that the press is for a point.
    /** @type {{id: number, from: number[]} | null} */
    let pointing = null;
    const onBoard = (/** @type {PointerEvent} */ event) =>
      this.#display.onBoard(pointIn(stage, event));
    stage.onpointerdown = (event) => {
      if (event.button !== 0 || !this.#wantsPoint()) return;
      pointing = { id: event.pointerId, from: onBoard(event) };
      stage.setPointerCapture(event.pointerId);
    };
    stage.onpointerup = (event) => {
      if (pointing?.id !== event.pointerId) return;
      this.hud.point(pointing.from, onBoard(event), REACH * this.#display.pixel);
      pointing = null;
      this.#update();
    };
  }

  #onAway() {
    // A commander who is thinking has stopped the clock already.
    if (!this.#isPaused && this.match.isRunning) this.#house.dialogs.open("pause");
    else this.saver.save("playing");
  }

  #wantsPoint() {
    return !this.#isFirstPerson && this.hud.wantsPoint();
  }

  #holdMouse() {
    const { mouse, device } = this.#steering;
    if (!this.#isFirstPerson) mouse.free();
    else if (device === "mouse" || device === "keys") mouse.capture();
  }

  /** @param {Control} control */
  #press({ name, button }) {
    if (HELD.test(name) || button !== undefined) return void (this.#pace.countdown = 0);
    const { mouse, device } = this.#steering;
    const point = device === "mouse" ? mouse.point : null;
    this.#command(name, point && this.#display.onBoard(point));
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
    // In first person there is no board to point at.
    this.hud.command(name, this.#isFirstPerson ? null : place);
    this.#update();
  }

  #step() {
    const { sound, pads } = this.#house;
    if (this.#fault) return;
    pads.poll();
    try {
      const hands = this.#steering.take(this.#controls, this.#isFirstPerson);
      for (const cue of this.match.step(hands, this.#isFirstPerson)) {
        sound.play(this.match.playable.sounds[cue.name] ?? [], cue);
      }
    } catch (error) {
      // Anything but one of the format's limits is a bug, and leaves the engine unfit to ask.
      if (error instanceof WebAssembly.RuntimeError) {
        this.halt();
        this.#house.toast("The game has hit a bug. Reload the page to go on from its last save.");
        throw error;
      }
      this.#fault = `The game was stopped: one tick more, and its replay ${Object(error).message}.`;
    }
  }

  /**
   * @param {number} seconds
   * @param {boolean} hasStepped
   */
  #showFrame(seconds, hasStepped) {
    const { sticks } = this.#house.pads;
    if ([...sticks.walk, ...sticks.aim].some(Boolean)) this.#pace.countdown = 0;
    this.#display.lean(this.#steering.lean, seconds);
    if (hasStepped) {
      if (this.match.isRunning) this.saver.saveIfDue();
      else this.saver.save("playing");
      return this.#update();
    }
    // While orders are awaited nothing moves, and any change comes through a command.
    if (this.match.isRunning || this.#drawnLag > 0) this.#draw();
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
    const { play, info } = this.match;
    this.hud.update();
    const overlays = bitsOf(info.overlays.map(({ usual }) => usual));
    play.choose(
      this.#house.colors,
      overlays,
      play.viewpoint(),
      this.hud.mark(),
      this.#calmness.matches,
    );
    this.#draw();
    this.#ticker.update();
    this.#showPrompts();
    this.#screen.classList.toggle("pointing", this.#wantsPoint());
    setText(find(this.#screen, ".banner"), this.hud.banner());
  }

  #showPrompts() {
    const { mouse, device } = this.#steering;
    const isLoose =
      device === "mouse" && this.#isFirstPerson && !mouse.isCaptured && !mouse.isRefused;
    this.#prompts.show(this.#pace.countdown, isLoose, () => this.#display.isHigh());
  }

  #draw() {
    if (this.#signal.aborted) return;
    this.#drawnLag = this.#pace.lag;
    this.#display.draw(this.#pace.lag, this.#isFirstPerson);
  }
}
