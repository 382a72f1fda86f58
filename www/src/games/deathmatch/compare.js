// On the end card of a take-over: how the match ended, beside how its parent did.

import { lineOf, make } from "../../dom.js";
import { clock } from "../../words.js";

/**
 * @param {HTMLElement} place
 * @param {import("../../reel.js").Reel} reel
 * @param {import("./panels.js").Standings} standings
 */
export function compare(place, { parent, info }, standings) {
  if (!parent || !Number.isInteger(parent.outcome?.standings?.margin)) return;
  // One that was stopped is set against the same moment, which also keeps the original's ending back.
  const [, then] = parent.graph.findLast(([tick]) => tick <= info.ticks) ?? [];
  const isEarly = info.ticks < parent.outcome.ticks && then !== undefined;
  const original = isEarly ? { ...info, standings: { margin: then } } : parent.outcome;
  const { name, tone, seat } = parent.taken;

  /** @type {(title: string, end: {ticks: number, reason: string | null}, result: any) => Node} */
  const tile = (title, { ticks, reason }, { margin, seats }) => {
    const [leader, isWhole] = [margin > 0 ? "RED" : "BLUE", reason === "complete"];
    const when = isWhole ? "" : ` at ${clock(Number(ticks) || 0, info.rate)}`;
    const by = { text: ` ${isWhole ? "won" : "led"} by ${Math.abs(margin)}${when}` };
    const level = { text: isWhole ? "A draw" : `Level${when}` };
    const spans = margin ? [{ text: leader, tone: leader.toLowerCase() }, by] : [level];
    const [frags, deaths] = ["frags", "deaths"].map((key) => Number(seats?.[Number(seat)]?.[key]));
    const own = isEarly ? "" : `${name}: frags ${frags || 0}, deaths ${deaths || 0}`;
    return make(
      "div",
      "",
      make("small", "", title),
      lineOf({ kind: "", spans }),
      make("small", "", own),
    );
  };
  place.replaceChildren(
    tile("The original", original, original.standings),
    tile(`Taken over at ${clock(parent.tick, info.rate)}`, info, standings),
  );
  if (original.ticks !== info.ticks) return;
  const gain = (standings.margin - original.standings.margin) * (tone === "red" ? 1 : -1);
  const change = gain ? `${Math.abs(gain)} ${gain > 0 ? "better" : "worse"} off` : "no better off";
  place.append(make("p", "", `The take-over left ${tone.toUpperCase()} ${change}.`));
}
