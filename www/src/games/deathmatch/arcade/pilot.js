// The panels for playing one cog: its health, and orders for its three teammates.

import { copyOf, find, setPressed, setText } from "../../../dom.js";
import { callSign } from "../words.js";
import { showCog, showScore, statusOf, taskOf } from "./status.js";

/** The orders that need a place, with their intents. */
const INTENTS = new Map([
  ["attack", "hunt"],
  ["hold", "hold"],
  ["flank", "flank"],
]);

/** @type {import("../../../arcade/game.js").Control[]} */
export const PILOT_CONTROLS = [
  { name: "fire", title: "Fire", keys: ["Space"], pad: [7, 5, 0], button: 0 },
  { name: "follow", title: "Team: follow me", keys: ["Digit1"], pad: [13] },
  { name: "attack", title: "Team: attack there", keys: ["Digit2"], pad: [12] },
  { name: "hold", title: "Team: hold there", keys: ["Digit3"], pad: [14] },
  { name: "flank", title: "Team: flank to there", keys: ["Digit4"], pad: [15] },
  { name: "release", title: "Team: your call", keys: ["Digit5"], pad: [1] },
  { name: "address", title: "Speak to all, or to one", keys: ["KeyT"], pad: [4] },
];

/**
 * @param {import("./status.js").Match} match
 * @param {DocumentFragment} parts
 * @returns {import("../../../arcade/game.js").Hud}
 */
export function pilot(match, parts) {
  let status = statusOf(match);
  const [headline, panel] = [find(parts, ".score"), find(parts, ".crew")];
  const me = () => status.cogs.filter(({ seat }) => seat === status.you)[0];
  const mates = () => status.cogs.filter(({ seat }) => seat !== status.you);
  panel.dataset.tone = status.team.toLowerCase();
  const blank = find(panel, ".mate");
  const cards = mates().map((_, index) => {
    const card = copyOf(blank);
    card.dataset.command = `mate ${index}`;
    return card;
  });
  blank.replaceWith(...cards);

  /** The one teammate that orders go to, by its place among them; -1 for all. */
  let listener = -1;
  /** An order that waits for a press on the board. */
  let armed = "";
  const listeners = () => mates().filter((_, index) => listener < 0 || index === listener);
  /** @param {object | null} order */
  const give = (order) => {
    for (const { seat } of listeners()) match.play.tell(seat, order ? JSON.stringify(order) : "");
    armed = "";
  };
  /** @type {(name: string, place: number[] | null) => void} */
  const sendTo = (name, place) => give({ intent: INTENTS.get(name), to: place?.map(Math.round) });

  return {
    mode: "cog",
    steers: true,
    headline,
    panel,
    update() {
      status = statusOf(match);
      showScore(headline, status, match.info.rate);
      showCog(find(panel, ".me"), me(), status.max_hp);
      setText(find(panel, ".me small"), `frags ${me().frags} · deaths ${me().deaths}`);
      mates().forEach((mate, index) => {
        const card = cards[index];
        showCog(card, mate, status.max_hp);
        setText(find(card, ".zone"), mate.zone);
        setText(find(card, "small"), match.personIn(mate.seat) || doing(mate, me().alias));
        card.classList.toggle("obeys", mate.obeys);
        setPressed(card, index === listener);
      });
      for (const name of INTENTS.keys())
        setPressed(find(panel, `[data-command=${name}]`), name === armed);
    },
    banner() {
      const whom = listener < 0 ? "your team" : callSign(mates()[listener].alias);
      if (armed) return `Pick the place for ${whom} to ${armed}`;
      return me().hp ? "" : `Back in ${Math.ceil(me().back_in_ticks / match.info.rate)} s`;
    },
    // The space makes it a list of cogs to ring. A bare name would be drawn as an order's target too.
    mark: () => (listener < 0 ? "" : ` ${mates()[listener].alias}`),
    command(name, place) {
      const [, mate] = name.split(" ");
      if (mate) listener = Number(mate) === listener ? -1 : Number(mate);
      else if (name === "address") listener = ((listener + 2) % (cards.length + 1)) - 1;
      else if (name === "release") give(null);
      // The dead are nobody's contact, so they cannot be named.
      else if (name === "follow")
        give(me().hp ? { intent: "hunt", at: me().alias } : { intent: "regroup" });
      else if (place === undefined) armed = name === armed ? "" : name;
      else sendTo(name, place ?? status.aimed_at);
    },
    cancel() {
      const wasArmed = armed !== "";
      armed = "";
      return wasArmed;
    },
    wantsPoint: () => armed !== "",
    point: (place) => sendTo(armed, place),
  };
}

/**
 * An order of the person's is told in the words of its button.
 * @param {import("./status.js").Member} mate
 * @param {string} person
 */
function doing(mate, person) {
  if (!mate.obeys) return mate.radio ? `“${mate.radio}”` : taskOf(mate);
  return mate.task?.at === person ? "follow you" : taskOf(mate).replace("hunt", "attack");
}
