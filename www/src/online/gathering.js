// A room between matches, where people choose their seats.

import { topicOf } from "../arcade/help.js";
import { find, setText } from "../dom.js";
import { askName } from "./name.js";
import { fillRoster, offerLink } from "./roster.js";

/**
 * The games that gather in a room: the menu's questions that a room asks, and its other answers.
 * @type {Record<string, {asks: string[], answers: Record<string, string>}>}
 */
export const GATHERED = {
  deathmatch: { asks: ["difficulty", "map"], answers: { mode: "cog" } },
  gospers: { asks: ["sides", "bots", "terrain"], answers: { mode: "battle" } },
};

/**
 * Gives the function that keeps it up to date.
 * @param {import("../arcade/house.js").House} house
 * @param {import("../arcade/cabinet.js").Cabinet} cabinet
 * @param {string} room
 * @param {object} on
 * @param {(wish: object) => void} on.send
 * @param {(replay: string, summary: string) => void} on.review
 */
export function showGathering(house, cabinet, room, { send, review }) {
  const { screen } = house.show("gathering");
  // The game has the seats' colours, and the help.
  const sample = cabinet.start({ seed: "1", answers: GATHERED[cabinet.name].answers }, "");
  house.dress(cabinet.playable, sample.info);
  const pitch = cabinet.playable.caption?.(sample) || cabinet.playable.pitch;
  house.dialogs.topic = topicOf(sample, GATHERED[cabinet.name].answers.mode);
  sample.play.free();
  offerLink(screen, room);
  find(screen, ".local").hidden = !/^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
  askName(screen, house, (name) => send({ type: "rename", name }));
  setText(find(screen, ".pitch"), pitch);
  const [start, stand, last] = [".start", ".stand", ".last"].map((part) => find(screen, part));
  start.onclick = () => send({ type: "start" });
  stand.onclick = () => send({ type: "stand" });

  return (/** @type {import("./line.js").Status} */ status) => {
    const { title, seats, seat, host, watchers } = status;
    setText(find(screen, "h2"), title);
    fillRoster(find(screen, ".roster"), status, (seat) => send({ type: "sit", seat }));
    start.hidden = seat === null || seat !== host;
    stand.hidden = seat === null;
    last.hidden = !status.last;
    last.onclick = () => status.last && review(status.last.replay, "The last match");
    const waiting =
      host === null ? "Take a seat to start." : `${seats[host].person} starts the match.`;
    const words = start.hidden ? waiting : "Start when everyone is here. Bots take the free seats.";
    setText(find(screen, ".waiting"), `${words}${watchers ? ` ${watchers} watching.` : ""}`);
  };
}
