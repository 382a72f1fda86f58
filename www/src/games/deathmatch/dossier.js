// The panel of whoever is followed: this turn's orders and radio, and what is seen and heard.

import { find, lineOf, make } from "../../dom.js";
import { ordersOf, pointOf, targetOf, text } from "./orders.js";
import { transcript } from "./transcript.js";
import { callSign } from "./words.js";

/** @typedef {import("../../reel.js").Viewpoint} Viewpoint */
/** @typedef {import("../../reel.js").Line["spans"]} Spans */
/** @typedef {[label: string, lines: Spans[]]} Row */

const SOURCES = new Map([
  ["scripted", "a script"],
  ["llm", "a model"],
  ["program", "a program"],
  ["human", "a person"],
  ["fallback", "the fallback"],
]);

/**
 * @param {HTMLElement} panel
 * @param {import("../../reel.js").Reel} reel
 * @returns {(pov: Viewpoint, standings: import("./panels.js").Standings) => void}
 */
export function dossier(panel, reel) {
  let shown = "";
  const showCall = transcript(find(panel, ".call"), reel);
  return (pov, { turn, seats }) => {
    showCall(pov.seat);
    const briefing = reel.briefing(pov);
    /** @param {string} kind */
    const known = (kind) => briefing.filter((line) => line.kind === kind).map(({ spans }) => spans);
    const team = reel.info.viewpoints.filter(
      ({ tone, seat }) => tone === pov.tone && seat !== null,
    );
    /** @type {Row[]} */
    const rows = [
      ...(pov.seat === null ? team.map((cog) => briefRow(reel, cog)) : seatRows(reel, pov, team)),
      ["Sees", known("sees")],
      ["Recalls", known("remembers")],
      ["Heard", known("heard")],
    ];
    const name = pov.seat === null ? "" : seats[pov.seat].name;
    const title = [
      { text: pov.name, tone: pov.tone },
      { text: " " },
      { text: name },
      { text: ` · turn ${turn}` },
    ];

    // Most ticks change nothing here, and a selection in the text should outlast them.
    const content = JSON.stringify([title, rows]);
    if (content === shown) return;
    shown = content;
    find(panel, ".who").replaceChildren(lineOf({ kind: "", spans: title }));
    const cells = rows.flatMap(([label, lines]) => {
      const said = lines.filter((spans) => spans.at(-1)?.text);
      const values = said.map((spans) => lineOf({ kind: "", spans }));
      return [make("dt", "", label), make("dd", "", ...values)];
    });
    find(panel, "dl").replaceChildren(...cells);
  };
}

/**
 * @param {import("../../reel.js").Reel} reel
 * @param {Viewpoint} cog
 * @param {Viewpoint[]} team
 * @returns {Row[]}
 */
function seatRows(reel, cog, team) {
  const orders = ordersOf(reel, cog.seat);
  const [order] = orders;
  /** @type {(label: string, value: string) => Row} */
  const row = (label, value) => [label, [[{ text: value }]]];
  const [source, face] = [SOURCES.get(text(order?.source)), pointOf(order?.face)];
  const repairs = Array.isArray(order?.repairs) ? order.repairs.map(text).join(", ") : "";
  // A teammate's radio arrives a turn after it is sent.
  const incoming = team
    .filter((mate) => mate !== cog)
    .map((mate) => [
      { text: mate.name, tone: mate.tone },
      { text: " " },
      { text: text(ordersOf(reel, mate.seat)[1]?.radio) },
    ]);
  const rare = [
    row("Cause", text(order?.cause)),
    row("Mended", words(repairs)),
    row("Says", text(order?.say)),
  ];
  return [
    row("Order", words(text(order?.intent))),
    row(
      "Target",
      [place(targetOf(order)), face && `facing ${place(face)}`].filter(Boolean).join(", "),
    ),
    row("Given by", source ?? ""),
    ...rare.filter(([, [[{ text }]]]) => text),
    row("Radio out", text(order?.radio)),
    ["Radio in", incoming],
    // Notes stay with a seat until it writes new ones.
    row("Notes", text(orders.find(({ notes }) => typeof notes === "string")?.notes)),
  ];
}

/**
 * @param {import("../../reel.js").Reel} reel
 * @param {Viewpoint} cog
 * @returns {Row}
 */
function briefRow(reel, cog) {
  const [order] = ordersOf(reel, cog.seat);
  const task = `${words(text(order?.intent))} ${place(targetOf(order))}`.trim();
  const radio = text(order?.radio);
  return [callSign(cog.name), [[{ text: task }], [{ text: radio && `“${radio}”` }]]];
}

/** @param {string} name */
function words(name) {
  return name.replaceAll("_", " ");
}

/** @param {string} target */
function place(target) {
  return target.replace(/^(\d+),(\d+)$/, "($1, $2)");
}
