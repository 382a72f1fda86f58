// The player's panels, and how taps and the camera reach them.

import { find, fromTemplate } from "../../dom.js";
import { Art } from "./art.js";
import { desk } from "./desk.js";
import { fillGuide } from "./guide.js";
import markup from "./panels.html";
import { Selection } from "./selection.js";
import { headline, results } from "./standings.js";

/** @typedef {import("./answers.js").Standings} Standings */

/** How many tiles show across the screen when a player is followed. */
const CLOSE_UP = 9;

/** @type {import("../../registry.js").Game["panels"]} */
export function panels(reel, redraw, stopAt) {
  const parts = document.importNode(fromTemplate(markup), true);
  /** @type {import("./answers.js").Ask} */
  const ask = (question) => JSON.parse(reel.session.ask(question));
  const [catalogue, selection] = [ask("catalogue"), new Selection()];
  const kit = { reel, ask, catalogue, selection, stopAt, art: new Art(catalogue) };
  const [top, side, card, guide] = [".leaders", ".desk", ".outcomes", ".primer"].map((name) =>
    find(parts, name),
  );
  const [showHeadline, showResults] = [headline(top, kit), results(card, kit)];
  const { update, turn } = desk(side, kit);
  fillGuide(guide, kit);
  selection.onChange = () => {
    turn();
    redraw();
  };
  let lastTap = "";

  return {
    headline: top,
    scoreboard: side,
    results: card,
    guide,
    mark: () => selection.mark,
    seat() {
      if (selection.seat !== null && reel.game.isInPlay(reel, selection.seat))
        return selection.seat;
      /** @type {import("./answers.js").Roster[]} */
      const rosters = ask("teams");
      const seats = rosters.flatMap(({ living }) => living.map(({ seat }) => seat));
      return seats.find((seat) => ask(`player ${seat}`).client === "person") ?? seats[0];
    },
    update() {
      const standings = /** @type {Standings} */ (reel.standings());
      showHeadline(standings);
      update();
      if (reel.tick === reel.info.ticks && !reel.info.isGrowing) showResults(standings);
    },
    study: {
      title: "Teams and players",
      closeUp: CLOSE_UP * catalogue.tile,
      pick(point, reach) {
        const found = ask(`pick ${[...point, reach].map(Math.round).join(" ")}`);
        const isRepeat = lastTap === JSON.stringify(found);
        lastTap = JSON.stringify(found);
        selection.tap(found, ask, isRepeat);
      },
      lead: () => (selection.isFollowed ? ask(`point ${selection.seat}`) : null),
      release: () => selection.isFollowed && selection.set({ seat: selection.seat }),
      clear() {
        if (!selection.mark) return false;
        selection.set({});
        return true;
      },
    },
  };
}
