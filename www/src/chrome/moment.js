// A line of commentary as a button that jumps to just before its moment.

import { glyph, lineOf, make } from "../dom.js";
import { clock } from "../words.js";

/** Long enough to see what led to it. */
const LEAD_IN_SECONDS = 2;

/**
 * Where to go to watch a moment. The end of the match is its own lead-in: it has the end card.
 * @param {import("../reel.js").Entry} entry
 * @param {import("../reel.js").Info} info
 */
export function leadIn({ tick, kind }, { rate }) {
  return kind === "gameover" ? tick : Math.max(tick - LEAD_IN_SECONDS * rate, 0);
}

/**
 * @param {import("../reel.js").Entry} entry
 * @param {import("./viewer.js").Context} context
 */
export function momentButton(entry, { reel, transport }) {
  const time = make("time", "", clock(entry.tick, reel.info.rate));
  const button = make("button", "moment", time, " ", iconOf(entry, reel), lineOf(entry));
  button.dataset.kind = entry.kind;
  button.onclick = () => transport.seek(leadIn(entry, reel.info));
  return button;
}

/**
 * Its kind's icon, in the tone of whoever the line opens with.
 * @param {import("../reel.js").Entry} entry
 * @param {import("../reel.js").Reel} reel
 */
export function iconOf({ kind, spans }, { game }) {
  const icon = glyph(game.kinds[kind]?.icon ?? "");
  const tone = spans[0]?.tone;
  if (tone) icon.dataset.tone = tone;
  return icon;
}
