// What a seat's model or program was shown this turn, and what it replied.

import { find, setText } from "../../dom.js";
import { notesOf, text } from "./orders.js";

/** @typedef {import("../../reel.js").Note} Note */

/**
 * @param {HTMLElement} part
 * @param {import("../../reel.js").Reel} reel
 * @returns {(seat: number | null) => void}
 */
export function transcript(part, reel) {
  /** @type {Note | undefined} */
  let shown;
  return (seat) => {
    const notes = notesOf(reel, seat);
    // A seat that was not asked this turn, or that has been taken over, has only older calls.
    const call = notes.find(({ kind, tick }) => kind === "call" && tick === notes[0].tick);
    part.hidden = !call;
    if (!call || call === shown) return;
    shown = call;
    setText(find(part, ".cost"), costOf(call));
    const rules = call.model && reel.notes.find(({ kind }) => kind === "briefing")?.rules;
    const texts = [call.reply, call.reasoning, byField(call.shown), rules].map(text);
    for (const [place, section] of part.querySelectorAll("details").entries()) {
      section.hidden = !texts[place];
      setText(find(section, "pre"), texts[place]);
    }
  };
}

/** @param {Note} call */
function costOf({
  model,
  latency_ms: latency,
  input_tokens: read,
  output_tokens: written,
  attempts,
}) {
  /** @type {(value: unknown, unit: string) => string} */
  const counted = (value, unit) =>
    typeof value === "number" ? `${value.toLocaleString("en")}\u00a0${unit}` : "";
  const parts = [
    text(model),
    counted(latency, "ms"),
    counted(read, "tokens in"),
    counted(written, "out"),
    attempts === 1 ? "" : counted(attempts, "attempts"),
  ];
  return parts.filter(Boolean).join(" · ");
}

/**
 * An observation with a line for each field. The map never changes, so it goes last.
 * @param {unknown} observation
 */
function byField(observation) {
  const fields = Object.entries(typeof observation === "object" ? (observation ?? {}) : {});
  fields.sort(([a], [b]) => Number(a === "map") - Number(b === "map"));
  return fields.map(([name, value]) => `${name}: ${JSON.stringify(value)}`).join("\n");
}
