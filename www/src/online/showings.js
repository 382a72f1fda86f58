// What can be watched with no room to be in: a hosted match, and a realm's history.

import { find } from "../dom.js";
import { capital } from "../words.js";
import { call, poll } from "./api.js";
import { Theatre } from "./theatre.js";

/** @typedef {(lodge: import("./online.js").Lodge, name: string, signal: AbortSignal) => Promise<void>} Showing */

/**
 * @typedef {object} Hosted
 * @property {"waiting" | "playing" | "over"} state
 * @property {number} starts_in
 * @property {{alias: string, name: string | null}[]} slots
 * @property {{replay: string}} [results]
 * @property {string} [error]
 */

/** @type {Showing} */
export async function showHosted({ house }, id, signal) {
  const route = `GET matches/${encodeURIComponent(id)}`;
  const first = await call(route);
  if (signal.aborted) return;
  const [theatre, over] = [new Theatre(house), new AbortController()];
  const show = async (/** @type {Hosted} */ { state, starts_in: wait, slots, results, error }) => {
    if (signal.aborted) return;
    const joined = slots.filter(({ name }) => name);
    theatre.bill("Hosted Deathmatch", `${joined.length} of ${slots.length} seats joined`);
    if (state === "waiting") {
      const names = slots.map(({ alias, name }) => `\n${alias}: ${name ?? "not yet"}`).join("");
      const time = wait > 90 ? `${Math.ceil(wait / 60)} minutes` : `${wait} seconds`;
      return theatre.await(`It starts once every seat has joined, or in ${time}.\n${names}`);
    }
    if (state === "playing") return theatre.follow(`live/${id}.replay`, id);
    over.abort();
    // Whoever is watching is left to see it out.
    if (results && !(await theatre.hasMatch())) theatre.play(results.replay, { autoplay: "" });
    else if (error) theatre.await(error);
  };
  show(first);
  poll(1000, async () => show(await call(route)), AbortSignal.any([signal, over.signal]));
}

/** @type {Showing} */
export async function showHistory({ house, go }, realm, signal) {
  /** @type {{replay: string, began: number}[]} */
  const segments = await call(`GET realms/${encodeURIComponent(realm)}/history`);
  if (signal.aborted) return;
  const theatre = new Theatre(house);
  theatre.bill(`The history of ${capital(realm)}`, "");
  theatre.offer("Watch it live", () => go(`room=${realm}&watch`));
  if (segments.length === 0) return theatre.await("Its first segment is still being played.");

  /** @type {HTMLSelectElement} */
  const list = find(theatre.screen, "select");
  /** @type {Intl.DateTimeFormatOptions} */
  const style = { dateStyle: "medium", timeStyle: "medium" };
  const time = (/** @type {number} */ began) => new Date(1000 * began).toLocaleString([], style);
  list.append(...segments.map(({ replay, began }) => new Option(time(began), replay)));
  list.hidden = false;
  // A take-over would pass for a way into the realm itself.
  const play = () => theatre.play(list.value, { autoplay: "", takeover: "off" });
  list.onchange = play;
  play();
}
