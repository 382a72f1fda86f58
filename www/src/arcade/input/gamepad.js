// Gamepads with the standard layout. Browsers send no events for them, so they are polled.

/** A stick that is pushed less than this is at rest. */
const DEAD_ZONE = 0.22;

export const [A, B, START, UP, DOWN, LEFT, RIGHT] = [0, 1, 9, 12, 13, 14, 15];
export const PAD_LABELS = "A B X Y LB RB LT RT Back Start L3 R3 ✚↑ ✚↓ ✚← ✚→".split(" ");

export class Gamepads {
  /** @type {Set<number>} */
  held = new Set();
  /** From -1 to 1. */
  sticks = { walk: [0, 0], aim: [0, 0] };
  #frame = 0;
  #on;

  /**
   * @param {object} on
   * @param {(button: number) => void} on.press
   * @param {() => void} on.unplug
   */
  constructor(on) {
    this.#on = on;
  }

  /** @param {AbortSignal} signal */
  watch(signal) {
    const beat = () => {
      this.#frame = this.poll() ? requestAnimationFrame(beat) : 0;
    };
    window.addEventListener("gamepadconnected", () => this.#frame || beat(), { signal });
    window.addEventListener("gamepaddisconnected", this.#on.unplug, { signal });
    signal.addEventListener("abort", () => cancelAnimationFrame(this.#frame));
    beat();
  }

  /** All count as one. Gives whether there are any. */
  poll() {
    const [pads, before] = [connected(), this.held];
    const down = pads.flatMap(({ buttons }) =>
      [...buttons.keys()].filter((n) => buttons[n].pressed),
    );
    /** @param {number} first */
    const stick = (first) => {
      const pushes = pads.map(({ axes }) => [axes[first] ?? 0, axes[first + 1] ?? 0]);
      return pushes.find((push) => Math.hypot(...push) > DEAD_ZONE) ?? [0, 0];
    };
    this.held = new Set(down);
    this.sticks = { walk: stick(0), aim: stick(2) };
    for (const button of this.held) if (!before.has(button)) this.#on.press(button);
    return pads.length > 0;
  }
}

function connected() {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // A frame's permissions may forbid it.
    return [];
  }
}
