// One realm in the hall: its leaderboard, and the ways in.

import { find, make, setText } from "../dom.js";
import { percent } from "../figures.js";

/** @typedef {{name: string, is_bot: boolean, color: string, share: number}} Colony */
/** @typedef {import("./hall.js").Listed & {terrain: string, leaderboard: Colony[]}} Realm */

const LEADERS = 5;

/**
 * Gives the function that keeps it up to date.
 * @param {import("./online.js").Lodge} lodge
 * @param {HTMLElement} section
 * @param {Realm} first
 */
export function realmCard({ house, account, accountForm, go }, section, first) {
  /** @type {HTMLTemplateElement} */
  const template = find(house.frame, "template#realm");
  const card = find(document.importNode(template.content, true), ".card");
  const { name, title } = first;
  card.dataset.realm = name;
  setText(find(card, "h3"), title);
  const enter = () => go(`room=${name}`);
  find(card, ".enter").onclick = () => (account.name ? enter() : accountForm.open(enter));
  find(card, ".watch").onclick = () => go(`room=${name}&watch`);
  find(card, ".past").onclick = () => go(`history=${name}`);
  find(section, ".cards").append(card);

  const show = (/** @type {Realm} */ { terrain = "", playing, trouble, leaderboard = [] }) => {
    setText(find(card, "small"), trouble || `${terrain} · ${playing} here now`);
    const isOwn = (/** @type {Colony} */ colony) => !colony.is_bot && colony.name === account.name;
    const rows = leaderboard.map((colony, place) => rowOf(colony, place, isOwn(colony)));
    const listed = rows.filter((_, place) => place < LEADERS || isOwn(leaderboard[place]));
    find(card, "ol").replaceChildren(...listed);
    setText(find(card, ".enter"), leaderboard.some(isOwn) ? "Return" : "Enter");
  };
  show(first);
  return show;
}

/** @type {(colony: Colony, place: number, isOwn: boolean) => HTMLElement} */
function rowOf({ name, is_bot: isBot, color, share }, place, isOwn) {
  const who = make("span", "", make("bdi", "", name), make("small", "", isBot ? " bot" : ""));
  const land = make("b", "", percent(share));
  const row = make("li", isOwn ? "mine" : "", make("small", "", `${place + 1}`), who, land);
  row.style.setProperty("--color", color);
  row.style.setProperty("--share", `${share / 10}%`);
  return row;
}
