// Puts the state of verification into words.

/** @typedef {import("../reel.js").Status} Status */

/** What to tell a viewer about a match that did not run its course. */
const ENDINGS = new Map([
  ["deadline", "The match ran out of real time, and is scored as it stood."],
  ["fault", "The program that ran this match failed, so it has no result."],
  ["stopped", "The match was stopped before its end."],
]);

/**
 * A word, and the rest of it for where there is room.
 * @param {Status} status
 */
export function badgeText({ state, tick }) {
  switch (state) {
    case "checking":
      return ["Checking", `: verified to tick ${tick}`];
    case "growing":
      return ["Verified", ` so far: ${tick} ticks`];
    case "verified":
      return ["Verified", `: all ${tick} ticks`];
    case "cut-off":
      return ["Cut off", `: verified to tick ${tick}`];
    case "diverged":
      return ["Diverged", ` at tick ${tick}`];
  }
}

/**
 * A longer word on anything amiss; empty if nothing is.
 * @param {Status} status
 * @param {import("../reel.js").Reel} reel
 */
export function noticeText({ flaw }, { game, info: { reason, ticks, isGrowing } }) {
  if (flaw) return `This replay ${flaw}. From there on, it may not show what was played.`;
  if (isGrowing) return "";
  if (!reason) return `This replay is cut off: it plays to tick ${ticks}, and the rest is missing.`;
  if (game.isEndless && reason === "stopped") return "";
  return ENDINGS.get(reason) ?? "";
}
