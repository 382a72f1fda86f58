// Shares the pointer and the keys' cursor out among the hands of one or two people.

import { clamp } from "../../../numbers.js";

/** @typedef {import("./hand.js").Hand} Hand */

/** A tap moves the cursor by one tile. It glides only once the key has been down for so long. */
const GLIDE_SECONDS = 0.13;
/** In tiles a second: how quickly it sets off, how much it gains each second, and its limit. */
const [SLOWEST, GAIN, FASTEST] = [10, 45, 30];

/**
 * The cursor is the last hand's, and the pointer is whichever's `pointing` gives.
 * @param {object} parts
 * @param {Hand[]} parts.hands
 * @param {() => Hand} parts.pointing
 * @param {number} parts.side Of a tile, in the board's pixels.
 * @param {number[]} parts.size Of the map, in tiles.
 * @returns {import("../../../arcade/game.js").Tool}
 */
export function wand({ hands, pointing, side, size }) {
  const [keyed, isShared] = [hands[hands.length - 1], hands.length > 1];
  const tileAt = (/** @type {number[]} */ point) => point.map((along) => Math.floor(along / side));
  const inside = (/** @type {number[]} */ tile) =>
    tile.map((along, axis) => clamp(along, 0, size[axis] - 1));
  let cursor = [Math.floor(size[0] * (isShared ? 0.75 : 0.5)), size[1] >> 1];
  const cursorTile = () => cursor.map(Math.round);
  /** @type {number[] | null} */
  let pointed = null;
  let [isSteered, isFollowed, wasUsing, heldSeconds] = [false, false, false, 0];
  /** Two people at a touch screen have no use for it, unless one of them takes up keys or a pad. */
  let isCursorWanted = !matchMedia("(pointer: coarse)").matches;
  /** Whoever began the pointer's stroke keeps it. */
  let stroking = keyed;

  /** @param {Hand} hand */
  const aimOf = (hand) => {
    const hasCursor = hand === keyed && isCursorWanted && (isSteered || hand !== pointing());
    if (hasCursor) return cursorTile();
    return hand === pointing() ? pointed : null;
  };

  /** @type {(push: number[], seconds: number) => void} */
  const move = (push, seconds) => {
    const speed = Math.min(SLOWEST + GAIN * (heldSeconds - GLIDE_SECONDS), FASTEST);
    const glide = heldSeconds > GLIDE_SECONDS ? speed * seconds : 0;
    const step = push.map((along) => (heldSeconds === 0 ? Math.round(along) : along * glide));
    cursor = inside(cursor.map((along, axis) => along + step[axis]));
  };

  return {
    // A mouse acts as it goes down, since a click on the move would be lost. A finger may be dragging.
    isBrush: (isFinger) => !isFinger || pointing().paints,
    hover(point) {
      pointed = point && tileAt(point);
      for (const hand of hands) hand.aim(aimOf(hand));
    },
    press: (point) => (stroking = pointing()).press(tileAt(point)),
    stroke: (point) => stroking.drag(tileAt(point)),
    // Two people share the view, so it follows neither.
    anchor: () => (isFollowed && !isShared ? cursor.map((along) => (along + 0.5) * side) : null),
    closeUp: Infinity,
    unanchor: () => void (isFollowed = false),
    cursor: {
      steer(push, isUsing, seconds) {
        const isPushed = push.some(Boolean);
        if (isPushed || isUsing) {
          // One person's cursor sets off from where they were pointing.
          if (!isSteered && !isShared && pointed) cursor = inside(pointed);
          isSteered = isFollowed = isCursorWanted = true;
        }
        if (isUsing && !wasUsing) keyed.press(cursorTile());
        if (isPushed) move(push, seconds);
        if (isUsing) keyed.drag(cursorTile());
        [wasUsing, heldSeconds] = [isUsing, isPushed ? heldSeconds + (seconds || 1e-3) : 0];
        return isPushed || isUsing;
      },
      rest: () => void (isSteered = isFollowed = false),
    },
  };
}
