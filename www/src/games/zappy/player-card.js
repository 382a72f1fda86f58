// A player: who and where it is, how long it will live, what it holds and needs, and its queue.

import { find, heading, make, setPressed, setText } from "../../dom.js";
import { counted, figure } from "../../figures.js";
import { refilled, resourceHeadings } from "./parts.js";

/** @typedef {import("./answers.js").Living} Living */

const CLIENTS = { remote: "a TCP client", builtin: "the built-in AI", person: "a person" };
/** The life bar is full at so many meals, which is what a newborn has by the usual rules. */
const FULL_MEALS = 10;

/**
 * @param {HTMLElement} card
 * @param {import("./answers.js").Kit} kit
 * @returns {(seat: number, dossier: import("./answers.js").Dossier) => void}
 */
export function playerCard(card, kit) {
  const { catalogue, art, selection, ask, stopAt } = kit;
  const [portrait, vitals, follow] = [".portrait", ".vitals", ".pursue"].map((it) =>
    find(card, it),
  );
  find(card, "thead tr").append(...resourceHeadings(kit));
  const showPortrait = refilled(portrait, (/** @type {number | null} */ team) =>
    team === null ? [] : [art.figure(team)],
  );
  const showName = refilled(find(card, ".called"), (/** @type {number[]} */ [seat, team]) =>
    team === undefined ? [`#${seat}`] : [`#${seat} `, art.name(team)],
  );
  const showHoldings = refilled(find(card, "tbody"), holdings);
  const showQueue = refilled(find(card, ".queue ol"), (/** @type {string[]} */ queue) =>
    queue.map((line) => make("li", "", make("bdi", "", line))),
  );

  /** The panels may be a moment behind the picture, so a button asks afresh. */
  const now = () => ask(selection.mark);
  /** @param {number} side */
  const step = (side) =>
    selection.set({ ...selection, seat: now().neighbours?.[side] ?? selection.seat });
  follow.onclick = () => selection.set({ ...selection, isFollowed: !selection.isFollowed });
  find(card, ".previous").onclick = () => step(0);
  find(card, ".next").onclick = () => step(1);
  find(card, ".whereabouts").onclick = () => selection.set({ tile: now().at });
  find(card, ".last-moment").onclick = () => now().tick && stopAt(now().tick - 1);

  /** @param {Living} player */
  function showVitals(player) {
    const { at, facing, life, inventory, level, needs, queue, ritual } = player;
    setText(find(card, ".whereabouts"), `${at.join(", ")} facing ${facing}`);
    const gauge = find(card, ".life");
    gauge.hidden = life === null;
    if (life !== null) {
      gauge.style.setProperty("--share", `${(100 * life) / (FULL_MEALS * catalogue.meal)}%`);
      gauge.classList.toggle("low", player.is_hungry);
      setText(find(gauge, "span"), `${counted(life, "tick")} of life`);
    }
    showHoldings({ inventory, level, needs });
    showQueue(queue);
    let doing = queue.length > 0 ? `next in ${counted(player.busy_for, "tick")}` : "idle";
    if (ritual !== null) doing = `in a ritual for ${counted(ritual, "more tick")}`;
    setText(find(card, ".queue .facts"), `${queue.length} of ${catalogue.queue}, ${doing}`);
    setPressed(follow, selection.isFollowed);
  }

  return (seat, dossier) => {
    const known = "team" in dossier ? dossier : undefined;
    card.dataset.life = dossier.state;
    portrait.dataset.facing = dossier.state === "alive" ? dossier.facing : "north";
    showPortrait(known?.team ?? null);
    showName(known ? [seat, known.team] : [seat]);
    const facts = known ? `Level ${known.level} · ${CLIENTS[known.client]}` : "";
    setText(find(card, ".identity .facts"), facts);
    setText(find(card, ".fate span"), fate(dossier));
    vitals.hidden = dossier.state !== "alive";
    if (dossier.state === "alive") showVitals(dossier);
  };
}

/** @param {import("./answers.js").Dossier} dossier */
function fate(dossier) {
  if (dossier.state === "unborn") return "It has not joined by this tick.";
  if (dossier.state === "forgotten") return "It has gone. The last of its lines say how.";
  if (dossier.state === "alive") return "";
  const { starved, tick, born } = dossier;
  const how = starved ? "It starved" : "Its client left";
  return `${how} at tick ${figure(tick)}, after ${counted(tick - born, "tick")} of life.`;
}

/**
 * The rows of the table. A need that the tile does not meet is marked.
 * @param {Pick<Living, "inventory" | "level" | "needs">} player
 */
function holdings({ inventory, level, needs }) {
  /** @type {(title: string, counts: (number | null)[], enough?: number[]) => HTMLElement} */
  const row = (title, counts, enough) => {
    const cells = counts.map((count, column) => {
      const isShort = enough && count && enough[column] < count;
      const cell = make("td", count ? "" : "nil", count === null ? "" : `${count}`);
      if (isShort)
        cell.replaceChildren(make("mark", "", `${count}`, make("span", "unseen", ", unmet")));
      return cell;
    });
    return make("tr", "", heading("row", title), ...cells);
  };
  const carried = row("Carries", [null, ...Object.values(inventory)]);
  if (!needs) return [carried];
  const there = [needs.present, ...Object.values(needs.ground)];
  const wanted = [needs.players, null, ...Object.values(needs.stones).slice(1)];
  return [carried, row("On its tile", there), row(`For level ${level + 1}`, wanted, there)];
}
