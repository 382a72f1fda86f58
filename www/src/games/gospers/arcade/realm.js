// Realm's panels: Battle's belt, with the leaderboard, the pace of mana and the choice of colour.
//
// Time never waits for the person, since on a server it cannot. Their colony may also come, and a
// command take effect, some ticks late, so all that shows is read from the match.

import { find, fromTemplate, setText } from "../../../dom.js";
import { figure, percent } from "../../../figures.js";
import { figures } from "../contest.js";
import { leaderboard } from "../leaderboard.js";
import { Dyeing } from "./dyeing.js";
import { powers } from "./powers.js";
import markup from "./realm.html";

/** @typedef {import("../answers.js").Colony} Colony */
/** @typedef {import("../answers.js").Realm} Realm */
/** @typedef {import("../../../arcade/game.js").Tool} Tool */

/** @type {import("../../../arcade/game.js").Control[]} */
export const REALM_CONTROLS = [
  { name: "dye", title: "Choose a colour", keys: ["KeyC"], pad: [2] },
  { name: "home", title: "Find your colony", keys: ["KeyG"], pad: [3] },
];

/** How far a stick moves along the scale of hues in a second. */
const DEGREES_A_SECOND = 90;
/** The board's pixels in one of the screen's, when the camera goes to the colony. */
const CLOSE_UP = 1.25;

/**
 * @param {import("../../../arcade/match.js").Match} match
 * @returns {import("../../../arcade/game.js").Hud}
 */
export function realm(match) {
  let now = /** @type {import("./powers.js").Panels} */ (match.panels());
  const hud = powers(match, () => (now = /** @type {typeof now} */ (match.panels())));
  const [{ seat }] = now.people;
  const parts = document.importNode(fromTemplate(markup), true);
  const [card, pace, board] = [find(parts, ".dyeing"), find(parts, ".pace"), leaderboard(seat)];
  find(parts, ".ranks").append(board.element);
  setText(find(card, ".brief"), now.contest.brief);
  hud.panel.prepend(parts);
  const dyeing = new Dyeing(card, (dye) => match.play.tell(seat, JSON.stringify({ dye })));
  const headline = figures({ figures: figuresOf([], undefined), goals: [] });
  /** @type {Colony | undefined} */
  let own;
  /** @type {number[] | null} */
  let home = null;

  return {
    ...hud,
    countdown: 0,
    headline: headline.element,
    tool: toolFor(/** @type {Tool} */ (hud.tool), dyeing, {
      get: () => home,
      drop: () => (home = null),
    }),
    // The viewpoints have the names that the seats had when the match was opened.
    get mention() {
      return own && new RegExp(`^${own.name.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")}$`);
    },
    update() {
      hud.update();
      const [state, wasAbsent] = [/** @type {Realm} */ (now.contest.realm), !own];
      own = state.colonies.find((colony) => colony.seat === seat);
      board.show(state.colonies);
      headline.show({ figures: figuresOf(state.colonies, own), goals: [] });
      showPace(pace, state);
      /** @type {HTMLElement} */ (hud.panel).style.setProperty("--own", own?.color ?? "");
      dyeing.show(state, own);
      if (wasAbsent && own && !own.has_cast) dyeing.open(true);
    },
    banner: () => (own?.gospers === 0 && !dyeing.isOpen ? "Place Settlers anywhere" : ""),
    command(name, place) {
      if (name === "dye") void (dyeing.close() || dyeing.open());
      else if (name === "home") home = JSON.parse(match.play.ask(`home ${seat}`));
      else hud.command(name, place);
    },
    cancel: () => dyeing.close(),
  };
}

/**
 * @param {Colony[]} colonies
 * @param {Colony | undefined} own
 */
function figuresOf(colonies, own) {
  return [
    { name: "rank", text: own ? `${colonies.indexOf(own) + 1} of ${colonies.length}` : "–" },
    { name: "of the land", text: own ? percent(own.share) : "–" },
    { name: "gospers / room", text: own ? `${figure(own.gospers)} / ${figure(own.room)}` : "–" },
  ];
}

/**
 * @param {HTMLElement} line
 * @param {Realm} state
 */
function showPace(line, { regain, full_regain: full, usage }) {
  setText(find(line, "b"), `+${figure(regain)} mana a minute`);
  const why = `Slowed from ${figure(full)}: all colonies are using ${figure(usage)} a minute`;
  setText(find(line, "span"), regain < full ? why : "Full speed: little mana is in use");
}

/**
 * The wand, which can also take the camera home, and lends its cursor's keys to the open card.
 * @param {Tool} wand
 * @param {Dyeing} dyeing
 * @param {{get: () => number[] | null, drop: () => void}} home
 * @returns {Tool}
 */
function toolFor(wand, dyeing, home) {
  const cursor = /** @type {import("../../../arcade/game.js").Cursor} */ (wand.cursor);
  /** The press that closes the card must not also use a power. */
  let isSpent = false;
  return {
    ...wand,
    anchor: () => home.get() ?? wand.anchor(),
    get closeUp() {
      return home.get() ? CLOSE_UP : wand.closeUp;
    },
    unanchor: () => (home.drop(), wand.unanchor()),
    cursor: {
      rest: cursor.rest,
      steer(push, isUsing, seconds) {
        if (dyeing.isOpen) {
          if (push[0] !== 0) dyeing.turn(push[0] * DEGREES_A_SECOND * seconds);
          if (isUsing) dyeing.confirm();
          return (isSpent = isUsing);
        }
        isSpent &&= isUsing;
        if (push.some(Boolean)) home.drop();
        return cursor.steer(push, isUsing && !isSpent, seconds);
      },
    },
  };
}
