// The panel beside the board: the overview, or else the card of whatever is selected.

import { find } from "../../dom.js";
import { overview } from "./overview.js";
import { playerCard } from "./player-card.js";
import { tileCard } from "./tile-card.js";
import { transcript } from "./transcript.js";

/** The least time between refreshes, in ms. Any quicker could not be read. */
const PAUSE = 125;

/**
 * @param {HTMLElement} root
 * @param {import("./answers.js").Kit} kit
 */
export function desk(root, kit) {
  const { ask, selection } = kit;
  const [home, player, plot] = [".overview", ".inspector", ".plot"].map((it) => find(root, it));
  const showOverview = overview(home, kit);
  const showPlayer = playerCard(find(player, ".card"), kit);
  const showLines = transcript(find(player, ".transcript"), kit, refresh);
  const showTile = tileCard(plot, kit);
  /** When the next refresh may be. */
  let [due, timer] = [0, 0];
  /** @type {HTMLElement | null} */
  let opener = null;
  for (const button of root.querySelectorAll(".unpick")) {
    button.addEventListener("click", () => selection.set({}));
  }

  function refresh() {
    clearTimeout(timer);
    [timer, due] = [0, performance.now() + PAUSE];
    // Once it is out of the page, the replay that it asks about may be closed.
    if (!root.checkVisibility()) return;
    const { seat, tile, mark } = selection;
    if (tile) return showTile(tile, ask(mark));
    if (seat === null) return showOverview();
    const dossier = ask(mark);
    showPlayer(seat, dossier);
    if (!showLines(seat, dossier)) timer = window.setTimeout(refresh);
  }

  /** A task of its own cannot hold up a frame's picture. */
  function update() {
    timer ||= window.setTimeout(refresh, due - performance.now());
  }
  new ResizeObserver(update).observe(root);

  return {
    update,
    /** Turns to what is selected. The focus goes along, and comes back to where it was. */
    turn() {
      const page = selection.tile ? plot : selection.seat === null ? home : player;
      /** @type {HTMLElement | null} */
      const focused = root.querySelector(":focus");
      if (!home.hidden) opener = focused;
      for (const one of [home, player, plot]) one.hidden = one !== page;
      refresh();
      if (!focused || focused.checkVisibility()) return;
      const way = page === home ? opener : find(page, ".unpick");
      (way?.checkVisibility() ? way : page).focus();
    },
  };
}
