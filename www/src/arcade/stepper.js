// Plays a match's ticks, sounds them, and copes when one fails.

import { REST } from "./match.js";

/** @typedef {import("./match.js").Cue} Cue */

/** At high speed, one frame's ticks may have hundreds. */
const MOST_SOUNDS = 12;

export class Stepper {
  /** Why the match cannot go on, if something has failed. */
  fault = "";
  #house;
  #match;
  #halt;
  /** @type {Cue[]} */
  #cues = [];

  /**
   * @param {import("./house.js").House} house
   * @param {import("./match.js").Match} match
   * @param {() => void} halt
   */
  constructor(house, match, halt) {
    this.#house = house;
    this.#match = match;
    this.#halt = halt;
  }

  step(hands = REST, isFirstPerson = false) {
    this.#attempt(() => this.#match.step(hands, isFirstPerson));
  }

  interject() {
    this.#attempt(() => this.#match.interject());
  }

  /** Plays the sounds of the ticks since this was last called. Two that are the same are one. */
  sound() {
    const cues = new Map(this.#cues.splice(0).map((cue) => [`${cue.name} ${cue.pan}`, cue]));
    for (const cue of [...cues.values()].slice(-MOST_SOUNDS)) {
      this.#house.sound.play(this.#match.playable.sounds[cue.name] ?? [], cue);
    }
  }

  /** @param {() => Cue[]} work */
  #attempt(work) {
    if (this.fault) return;
    try {
      this.#cues.push(...work());
    } catch (error) {
      // Anything but one of the format's limits is a bug, and leaves the engine unfit to ask.
      if (error instanceof WebAssembly.RuntimeError) {
        this.#halt();
        this.#house.toast("The game has hit a bug. Reload the page to go on from its last save.");
        throw error;
      }
      this.fault = `The game was stopped: one tick more, and its replay ${Object(error).message}.`;
    }
  }
}
