// The orders in a replay's notes. Anyone may have written them, so no field is taken on trust.

import { bitsOf, countUpTo } from "../../numbers.js";

/** @typedef {import("../../reel.js").Note} Note */

/** A cause may be a whole error message. The seat's panel has all of it. */
const CAUSE_CHARS = 80;
/** A turn has up to two notes for each seat, so the latest are among the last few. */
const NOTES_SEARCHED = 400;

/**
 * A field if it is text, and otherwise nothing.
 * @param {unknown} value
 */
export function text(value) {
  return typeof value === "string" ? value : "";
}

/**
 * A seat's notes up to the reel's tick, newest first, for the last few turns.
 * @param {import("../../reel.js").Reel} reel
 * @param {number | null} seat
 */
export function notesOf({ notes, tick }, seat) {
  const count = countUpTo(notes, tick);
  const recent = notes.slice(Math.max(count - NOTES_SEARCHED, 0), count);
  return recent.filter((note) => note.seat === seat).reverse();
}

/** @type {typeof notesOf} */
export const ordersOf = (reel, seat) => notesOf(reel, seat).filter(({ kind }) => kind === "order");

/**
 * Where an order sends a cog: a name, "X,Y", or nothing.
 * @param {Note | undefined} order
 */
export function targetOf(order) {
  return text(order?.at) || pointOf(order?.to);
}

/** @param {unknown} value */
export function pointOf(value) {
  return Array.isArray(value) && value.length === 2 && value.every(Number.isInteger)
    ? value.join()
    : "";
}

/**
 * A line for each turn in which seats fell back. Teammates with the same cause share one.
 * @param {import("../../reel.js").Reel} reel
 */
export function fallbacks({ notes, info }) {
  /** @type {Map<string, import("../../reel.js").Entry>} */
  const lines = new Map();
  /** @param {import("../../reel.js").Viewpoint} cog */
  const enemiesOf = (cog) => bitsOf(info.viewpoints.map(({ tone }) => tone !== cog.tone));
  for (const { kind, source, seat, cause, tick } of notes) {
    const cog = info.viewpoints.find((viewpoint) => seat !== null && viewpoint.seat === seat);
    if (kind !== "order" || source !== "fallback" || !cog) continue;
    const [name, why] = [{ text: cog.name, tone: cog.tone }, [...text(cause)]];
    const key = [tick, cog.tone, text(cause)].join();
    const because = why.slice(0, CAUSE_CHARS).join("") + (why.length > CAUSE_CHARS ? "…" : "");
    const ending = [{ text: ` fell back to rusher${because && ": "}` }, { text: because }];
    const shared = lines.get(key);
    if (shared) shared.spans.splice(-ending.length, 0, { text: ", " }, name);
    else
      lines.set(key, { tick, kind: "fallback", spans: [name, ...ending], unaware: enemiesOf(cog) });
  }
  return [...lines.values()];
}
