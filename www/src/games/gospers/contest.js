// How a mode with a goal stands, in parts that the player and the Arcade share.

import { make, setText } from "../../dom.js";
import { setShare } from "./gauge.js";

/** @typedef {import("./answers.js").Contest} Contest */
/** @typedef {{element: HTMLElement, show: (contest: Contest) => void}} Part */

/**
 * The tone that the commentary gives a side of Battle.
 * @param {import("./answers.js").Seat} seat
 */
export function toneOf({ side }) {
  return side.toLowerCase();
}

/** @param {Pick<Contest, "figures" | "goals">} first */
export function figures(first) {
  const cells = listOf(first).map(() => ({ label: make("small", ""), value: make("b", "") }));
  const all = cells.map(({ label, value }) => make("p", "", value, " ", label));
  return {
    element: make("div", "figures", ...all),
    show: (/** @type {typeof first} */ contest) =>
      listOf(contest).forEach(({ name, text }, place) => {
        setText(cells[place].value, text);
        setText(cells[place].label, name);
      }),
  };
}

/** @param {Pick<Contest, "figures" | "goals">} contest */
function listOf({ figures, goals }) {
  const own = goals.filter(({ is_must }) => !is_must);
  const text = `${own.filter(({ is_met }) => is_met).length} of ${own.length}`;
  return own.length > 0 ? [...figures, { name: "goals met", text }] : figures;
}

/**
 * A mission's goals, numbered as their zones are, and then its musts. Null in any other mode.
 * @param {Contest} first
 * @returns {Part | null}
 */
export function errands({ goals }) {
  if (goals.length === 0) return null;
  const rows = goals.map(({ text, is_must: isMust }, place) => {
    const [progress, state] = [make("b", ""), make("span", "unseen")];
    const words = make("span", "", make("bdi", "", text), " ", progress, state);
    const badge = make("i", "", isMust ? "!" : `${place + 1}`);
    const item = make("li", isMust ? "must" : "goal", badge, words);
    if (isMust) item.title = "The mission is lost if this is broken";
    return { item, progress, state };
  });
  return {
    element: make("ul", "errands", ...rows.map(({ item }) => item)),
    show: (contest) =>
      contest.goals.forEach(({ progress, is_met: isMet, is_must: isMust }, place) => {
        const row = rows[place];
        row.item.classList.toggle("met", isMet);
        setText(row.progress, progress);
        setText(row.state, (isMust ? [", broken", ", kept"] : ["", ", met"])[Number(isMet)]);
      }),
  };
}

/**
 * Each side's share of the land, with a mark at the one that wins. Null in any mode but Battle.
 * @param {Contest} first
 * @param {(seat: number) => string} [personIn] Names whoever plays a side from elsewhere.
 * @returns {Part | null}
 */
export function claims({ seats, winning_share: winning }, personIn = () => "") {
  if (winning === null) return null;
  const rows = seats.map((seat) => {
    const [person, bar, percent] = [make("bdi", "person"), make("i", ""), make("b", "")];
    const item = make("p", "", make("bdi", "side", seat.side), person, " ", percent, bar);
    item.dataset.tone = toneOf(seat);
    return { item, person, bar, percent };
  });
  const element = make("div", "claims", ...rows.map(({ item }) => item));
  element.style.setProperty("--winning", `${winning}%`);
  return {
    element,
    show: (contest) =>
      contest.seats.forEach(({ share }, place) => {
        setText(rows[place].person, personIn(place));
        setText(rows[place].percent, `${Math.floor(Number(share) / 10)}%`);
        setShare(rows[place].bar, "--share", Number(share), 1000);
      }),
  };
}
