// Two thumbs: the left half of the stage walks and the right half aims. Each stick is centred
// wherever its thumb lands.

import { find, pointIn } from "../../dom.js";

/** A stick's travel, in CSS pixels. */
const REACH = 52;
/** Shares of that: below which a thumb is at rest, and beyond which the right one fires. */
const [REST, RIM] = [0.18, 0.85];
const TAP_MS = 220;

/**
 * @typedef {object} Thumb
 * @property {number} id
 * @property {number[]} origin
 * @property {number[]} point
 * @property {number} landed
 * @property {boolean} isOnTrigger
 * @property {boolean} hasMoved
 */

export class Thumbs {
  /** @type {Record<"walk" | "aim", Thumb | null>} */
  #thumbs = { walk: null, aim: null };
  #stage;
  #travel = 0;
  #wasTapped = false;

  /**
   * @param {HTMLElement} stage
   * @param {() => boolean} onLand Gives whether the touch is one to steer with.
   * @param {AbortSignal} signal
   */
  constructor(stage, onLand, signal) {
    this.#stage = stage;
    /** @param {PointerEvent} event */
    const land = (event) => {
      if (event.pointerType === "mouse" || !onLand()) return;
      const point = pointIn(stage, event);
      const side = point[0] < stage.offsetWidth / 2 ? "walk" : "aim";
      const isOnTrigger = /** @type {Element} */ (event.target).matches(".trigger");
      const { pointerId: id, timeStamp: landed } = event;
      this.#thumbs[side] ??= { id, origin: point, point, landed, isOnTrigger, hasMoved: false };
      this.#wasTapped ||= isOnTrigger;
      this.#show();
    };
    /** @param {PointerEvent} event */
    const move = (event) => {
      const thumb = Object.values(this.#thumbs).find((thumb) => thumb?.id === event.pointerId);
      if (!thumb) return;
      const point = pointIn(stage, event);
      if (thumb === this.#thumbs.aim) this.#travel += point[0] - thumb.point[0];
      thumb.point = point;
      thumb.hasMoved ||= Math.hypot(...pushOf(thumb)) > 0;
      this.#show();
    };
    /** @param {PointerEvent} event */
    const lift = ({ pointerId, timeStamp, type }) => {
      const { walk, aim } = this.#thumbs;
      if (walk?.id === pointerId) this.#thumbs.walk = null;
      if (aim?.id === pointerId) {
        const isTap = type === "pointerup" && !aim.hasMoved && timeStamp - aim.landed < TAP_MS;
        this.#wasTapped ||= isTap && !aim.isOnTrigger;
        this.#thumbs.aim = null;
      }
      this.#show();
    };
    stage.addEventListener("pointerdown", land, { signal });
    stage.addEventListener("pointermove", move, { signal });
    stage.addEventListener("pointerup", lift, { signal });
    stage.addEventListener("pointercancel", lift, { signal });
  }

  /**
   * What they have done since the last tick. Sticks are from -1 to 1.
   * @param {boolean} isFirstPerson The right thumb then drags the view, and has a trigger.
   */
  take(isFirstPerson) {
    const [walk, aim] = [pushOf(this.#thumbs.walk), pushOf(this.#thumbs.aim)];
    const isHeld = isFirstPerson ? this.#thumbs.aim?.isOnTrigger : Math.hypot(...aim) > RIM;
    const done = { walk, aim, travel: this.#travel, fires: this.#wasTapped || Boolean(isHeld) };
    [this.#travel, this.#wasTapped] = [0, false];
    return done;
  }

  release() {
    [this.#thumbs, this.#travel, this.#wasTapped] = [{ walk: null, aim: null }, 0, false];
    this.#show();
  }

  #show() {
    for (const [side, thumb] of Object.entries(this.#thumbs)) {
      const [stick, push] = [find(this.#stage, `.stick.${side}`), pushOf(thumb)];
      stick.classList.toggle("held", thumb !== null);
      stick.classList.toggle("at-rim", Math.hypot(...push) > RIM);
      stick.style.inset = thumb ? `${thumb.origin[1]}px auto auto ${thumb.origin[0]}px` : "";
      stick.style.setProperty("--push", push.map((along) => `${along * REACH}px`).join(" "));
    }
  }
}

/** @param {Thumb | null} thumb */
function pushOf(thumb) {
  if (!thumb) return [0, 0];
  const push = thumb.point.map((along, axis) => (along - thumb.origin[axis]) / REACH);
  const length = Math.hypot(...push);
  return length < REST ? [0, 0] : push.map((along) => along / Math.max(length, 1));
}
