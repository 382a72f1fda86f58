// The inspector, the graphs and the family tree, which the player and Creative share.

import { find, fromTemplate } from "../../dom.js";
import { graphs } from "./graphs.js";
import { inspector } from "./inspector.js";
import markup from "./observatory.html";
import { Selection } from "./selection.js";
import { tree } from "./tree.js";

/**
 * Fills a tab's page, and gives the function that brings it up to date.
 * @callback Page
 * @param {HTMLElement} page
 * @param {object} world
 * @param {import("./answers.js").Ask} world.ask
 * @param {import("./answers.js").Edit} [world.edit]
 * @param {import("./answers.js").Catalogue} world.catalogue
 * @param {Selection} world.selection
 * @returns {() => void}
 */

/** Each with the least time between its refreshes, in ms. Any quicker could not be read. */
const PAGES = /** @type {const} */ ([
  [inspector, 160],
  [graphs, 400],
  [tree, 600],
]);
const [INSPECTOR, TREE] = [0, 2];

/**
 * @param {object} options
 * @param {import("./answers.js").Ask} options.ask
 * @param {() => void} options.onChange Called when `mark()` or `following` may have changed.
 * @param {import("./answers.js").Edit} [options.edit] Makes the inspector editable.
 */
export function observatory({ ask, onChange, edit }) {
  const element = find(document.importNode(fromTemplate(markup), true), ".observatory");
  const tabs = [...find(element, "[role=tablist]").querySelectorAll("button")];
  const pages = tabs.map((tab) => find(element, `#${tab.getAttribute("aria-controls")}`));
  let [open, refreshedAt, timer, mark] = [INSPECTOR, -Infinity, 0, ""];

  const selection = new Selection(() => {
    const hadFocus = element.matches(":focus-within");
    if (selection.mark !== mark) pages[INSPECTOR].scrollTop = 0;
    mark = selection.mark;
    turnTo(mark === "" ? open : selection.lineage === null ? INSPECTOR : TREE);
    // A button that hides itself must not take the keys with it.
    if (hadFocus && !element.querySelector(":focus")?.checkVisibility()) tabs[open].focus();
    onChange();
  });
  const world = { ask, edit, selection, catalogue: ask("catalogue") };
  const shows = PAGES.map(([fill], place) => fill(pages[place], world));

  function refresh() {
    clearTimeout(timer);
    [timer, refreshedAt] = [0, performance.now()];
    // Once it is out of the page, the world that it asks about may be gone.
    if (element.checkVisibility()) shows[open]();
  }

  /** The work is put off to a task of its own, where it cannot hold up a frame's picture. */
  function update() {
    timer ||= window.setTimeout(refresh, refreshedAt + PAGES[open][1] - performance.now());
  }

  /** @param {number} wanted */
  function turnTo(wanted) {
    open = wanted;
    tabs.forEach((tab, place) => {
      tab.ariaSelected = String(place === open);
      tab.tabIndex = place === open ? 0 : -1;
      pages[place].hidden = place !== open;
    });
    refresh();
  }

  tabs.forEach((tab, place) => {
    tab.onclick = () => turnTo(place);
    tab.onkeydown = (event) => {
      const way = { ArrowLeft: tabs.length - 1, ArrowRight: 1 }[event.key];
      if (!way) return;
      event.preventDefault();
      turnTo((place + way) % tabs.length);
      tabs[open].focus();
    };
  });
  turnTo(open);
  new ResizeObserver(update).observe(element);

  return {
    element,
    update,
    mark: () => selection.mark,
    /**
     * Selects the nearest occupant within reach of a point, or else the tile there.
     * @param {number[]} point In the board's pixels, as is the reach.
     * @param {number} reach
     */
    pick(point, reach) {
      const found = ask(`pick ${[...point.map(Math.floor), Math.ceil(reach)].join(" ")}`);
      selection.set(found?.id === null ? { tile: found.tile } : { id: found?.id });
    },
    /** @param {number | null} id */
    select: (id) => selection.set({ id }),
    get selected() {
      return selection.id;
    },
    get following() {
      return selection.following;
    },
    set following(following) {
      if (following !== selection.following) selection.set({ ...selection, following });
    },
    /** @returns {number[] | null} Where the selected gosper is, in the board's pixels. */
    place: () => (selection.id === null ? null : (ask(`gosper ${selection.id}`)?.at ?? null)),
  };
}
