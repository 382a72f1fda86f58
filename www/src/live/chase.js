// The pace of play at the live edge. Ticks come in batches, at whatever rate the server likes.

/** How late a batch may be before play runs out of ticks. */
const CUSHION_MS = 200;
/** A longer silence is a halt, and says nothing of the pace. */
const LONGEST_GAP_MS = 2000;
/** Play that has had no frame for this long, as in a hidden tab, has missed what came meanwhile. */
const ABSENCE_MS = 1000;

/**
 * Each batch gives play a little longer than the usual gap between batches to reach the edge. It is
 * therefore still on its way when the next comes, and settles at the server's own speed.
 */
export class Chase {
  /** When the last batch came. */
  arrival = -Infinity;
  #gap = 100;
  /** When the first batch came that no frame has seen. */
  #unseen = Infinity;

  /** @param {number} now */
  arrive(now) {
    const gap = now - this.arrival;
    // To expect a batch too soon is a stutter, and too late only a little more delay.
    if (gap < LONGEST_GAP_MS) this.#gap += (gap - this.#gap) * (gap > this.#gap ? 0.5 : 0.1);
    this.arrival = now;
    this.#unseen = Math.min(this.#unseen, now);
  }

  /**
   * What share of the way to the edge a frame goes; null if play should jump there.
   * @param {number} now
   * @param {number} frameMs
   */
  share(now, frameMs) {
    const wasAbsent = now - this.#unseen > ABSENCE_MS;
    this.#unseen = Infinity;
    const left = Math.max(this.arrival + this.#gap + CUSHION_MS - now, 0);
    return wasAbsent ? null : frameMs / (frameMs + left);
  }
}
