// What a replay says of the one that it was taken over from. Anyone may have written it.

/**
 * @typedef {object} Parent
 * @property {number} tick
 * @property {import("./reel.js").Viewpoint} taken
 * @property {[number, number][]} graph Its momentum from that tick on.
 * @property {any} outcome
 */

/** The sign of a take-over: a gamepad. */
export const PAD =
  "M7 5h10c4 0 6 6 6 11 0 4-4 4-7-.5H8C5 20 1 20 1 16 1 11 3 5 7 5z" +
  "M6.2 8v1.7H4.5v1.7h1.7V13h1.7v-1.6h1.7V9.7H7.9V8zm10.3.6a1.9 1.9 0 1 0 .01 0z";

/** More than a real graph has. */
const MOST_POINTS = 2048;

/**
 * @param {Uint8Array} header
 * @param {import("./reel.js").Info} info
 * @returns {Parent | null}
 */
export function parentIn(header, { viewpoints, ticks }) {
  const json = new TextDecoder().decode(header);
  // A header may hold a whole world, so it is not parsed for nothing.
  const { tick, seat, outcome } = (json.includes('"parent"') && JSON.parse(json).parent) || {};
  const taken = viewpoints.find((viewpoint) => seat !== null && viewpoint.seat === seat);
  if (!taken || !Number.isInteger(tick) || tick < 0 || tick > ticks) return null;
  /** @type {any[]} */
  const points = Array.isArray(outcome?.graph) ? outcome.graph.slice(0, MOST_POINTS) : [];
  const sound = points.filter((point) => [point?.[0], point?.[1]].every(Number.isInteger));
  return {
    tick,
    taken,
    outcome,
    graph: sound.map((point) => [Math.max(point[0], tick), point[1]]),
  };
}

/**
 * @param {Parent} parent
 * @returns {import("./reel.js").Entry}
 */
export function beatOf({ tick, taken: { name, tone } }) {
  return {
    tick,
    kind: "takeover",
    spans: [{ text: name, tone }, { text: " is taken over by a person" }],
  };
}
