// Under the menu: recent games, best scores and usage statistics.

import { find, make } from "../dom.js";
import { when } from "../figures.js";
import { capital, clock } from "../words.js";
import { confirmFirst } from "./confirm.js";

/** @typedef {import("./store.js").Entry} Entry */

/** The Arcade's own counts. Any other is the game's, and has its name for a title. */
const TITLES = new Map([
  ["games", "Games started"],
  ["take-overs", "Take-overs"],
  ["finished", "Played to the end"],
  ["seconds", "Time played"],
]);

/**
 * @param {HTMLElement} screen
 * @param {import("./store.js").Store} store
 * @param {string} game
 * @param {(entry: Entry) => void} open Resumes it, or shows it if it is finished.
 */
export async function showHistory(screen, store, game, open) {
  const again = () => showHistory(screen, store, game, open);
  const { games, best, usage } = await store.history();
  const own = (/** @type {{game: string}} */ record) => record.game === game;

  /** @param {Entry} entry */
  const row = (entry) => {
    const { title, summary, seconds, seed, played, state } = entry;
    const isFinished = state === "finished";
    const go = make(
      "button",
      isFinished ? "labelled" : "labelled primary",
      isFinished ? "Watch" : "Resume",
    );
    go.onclick = () => open(entry);
    const forget = Object.assign(make("button", "forget", "✕"), { title: "Delete this game" });
    forget.ariaLabel = `Delete: ${summary}`;
    confirmFirst(forget, "Delete?", () => store.forget(entry).then(again));
    const facts = `${title} · ${clock(seconds, 1)} · seed ${seed} · ${when(played)}`;
    return make(
      "li",
      "",
      make("p", "", make("b", "", summary), make("small", "", facts)),
      go,
      forget,
    );
  };
  find(screen, ".recent ul").replaceChildren(...games.filter(own).map(row));
  find(screen, ".best ul").replaceChildren(...best.filter(own).map(row));

  const counts = usage.find(own)?.counts ?? {};
  const names = [...new Set([...TITLES.keys(), ...Object.keys(counts)])].filter(
    (name) => name in counts,
  );
  const figures = names.map((name) => {
    const title = TITLES.get(name) ?? capital(name);
    const figure = name === "seconds" ? clock(counts[name], 1) : counts[name].toLocaleString();
    return make("div", "", make("dt", "", title), make("dd", "", figure));
  });
  find(screen, ".usage dl").replaceChildren(...figures);
  const clear = find(screen, ".usage button");
  confirmFirst(clear, "Games too? Press again", () => store.forgetAll().then(again));
}
