// The inspector's tab: a card for whichever gosper or tile is selected.

import { find, setPressed, setText } from "../../dom.js";
import { gosperCard } from "./gosper-card.js";
import { tileCard } from "./tile-card.js";

/** @type {import("./observatory.js").Page} */
export function inspector(page, { ask, edit, catalogue, selection }) {
  const [welcome, creature, plot] = [".welcome", ".creature", ".plot"].map((name) =>
    find(page, name),
  );
  /** @returns {import("./answers.js").Gosper | null} */
  const gosper = () => (selection.id === null ? null : ask(`gosper ${selection.id}`));
  /** @returns {import("./answers.js").Tile | null} */
  const tile = () => selection.tile && ask(`tile ${selection.tile.join(" ")}`);

  /** @type {import("./answers.js").Edit} */
  const editGosper = (power) => {
    const [[name, fields]] = Object.entries(power);
    edit?.({ [name]: { id: selection.id, ...fields } });
  };
  /** @param {object} change */
  const editTile = (change) => {
    const [x, y] = selection.tile ?? [];
    edit?.({ set_tiles: { x, y, radius: 0, ...change } });
  };
  const showGosper = gosperCard(creature, catalogue, edit && editGosper);
  const showTile = tileCard(plot, catalogue, edit && editTile);

  /** A member of each living lineage in turn, so that a keyboard can reach gospers too. */
  let turn = 0;
  function meetOne() {
    /** @type {import("./answers.js").Lineage[]} */
    const lineages = ask("lineages");
    // Plants are the most of any world, and do the least.
    const examples = lineages
      .sort(
        (a, b) => Number(a.diet === "plant") - Number(b.diet === "plant") || b.members - a.members,
      )
      .flatMap(({ example }) => example ?? []);
    const id = examples[turn++ % examples.length];
    if (id === undefined) setText(find(welcome, ".absence"), "No lineage is alive.");
    else selection.set({ id, following: true });
  }

  /** @type {Record<string, () => void>} */
  const buttons = {
    ".meet": meetOne,
    ".unpick": () => selection.set({}),
    ".pursue": () => selection.set({ id: selection.id, following: !selection.following }),
    ".to-lineage": () => selection.set({ lineage: gosper()?.lineage?.id }),
    ".to-tile": () => selection.set({ tile: gosper()?.tile }),
    ".to-occupant": () => selection.set({ id: tile()?.occupant }),
  };
  for (const [selector, act] of Object.entries(buttons)) {
    for (const button of page.querySelectorAll(selector)) button.addEventListener("click", act);
  }

  return () => {
    const [one, ground] = [gosper(), tile()];
    [creature.hidden, plot.hidden, welcome.hidden] = [!one, !ground, Boolean(one ?? ground)];
    const isGone = selection.id !== null && !one;
    setText(find(welcome, ".absence"), isGone ? `Gosper ${selection.id} is not in the world.` : "");
    setPressed(find(creature, ".pursue"), selection.following);
    if (one) showGosper(one);
    if (ground) showTile(ground);
  };
}
