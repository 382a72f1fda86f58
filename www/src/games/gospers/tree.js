// The family tree's tab: a line for each lineage, from when it split off until now or its end.

import { keepStop, rove, setItems } from "../../chrome/roving.js";
import { find, make, setPressed, setText } from "../../dom.js";
import { figure } from "../../figures.js";
import { addPath, labelAxis } from "./chart.js";
import { spot } from "./gauge.js";
import { lineageCard } from "./lineage-card.js";
import { time } from "./words.js";

/** The drawing's width, and the least that a branch shows of itself. A row is 1 high. */
const [WIDTH, BEND] = [100, 3];
/** The thinnest and the thickest line, in CSS pixels. */
const [THIN, THICK] = [1.5, 9];

/** @typedef {import("./answers.js").Lineage} Lineage */

/** @type {import("./observatory.js").Page} */
export function tree(page, { ask, catalogue, selection }) {
  const [list, drawing] = [find(page, ".kin"), find(page, ".boughs")];
  const showCard = lineageCard(find(page, ".clan"), catalogue, selection);
  /** @type {HTMLInputElement} */
  const withExtinct = find(page, ".extinct-too");
  /** @type {Map<number, ReturnType<typeof branch>>} */
  let branches = new Map();
  /** @type {Lineage[]} */
  let lineages = [];
  let shown = { census: NaN, picked: selection.lineage };
  rove(list, ["ArrowUp", "ArrowDown"]);
  withExtinct.onchange = () => {
    shown.census = NaN;
    show();
  };

  /** @param {Lineage} lineage */
  function branch({ id, name, color }) {
    const count = make("b", "");
    const button = make("button", "", spot(color), make("bdi", "", name), " ", count);
    button.onclick = () => selection.set(selection.lineage === id ? {} : { lineage: id });
    const [twig, limb] = [addPath(drawing, color), addPath(drawing, color)];
    return { item: make("li", "", button), button, count, twig, limb, color };
  }

  /** @param {number} now */
  function draw(now) {
    const rows = inFamilyOrder(lineages, withExtinct.checked);
    const first = Math.min(now, ...rows.map(({ born }) => born));
    const most = Math.max(1, ...rows.map(({ peak }) => peak));
    const x = (/** @type {number} */ tick) =>
      ((WIDTH - BEND) * (tick - first)) / (now - first || 1);
    const places = new Map(rows.map(({ id }, place) => [id, place + 0.5]));
    const old = branches;
    branches = new Map();
    for (const lineage of rows) {
      const { id, parent, born, died, members, peak, color, name } = lineage;
      // After a seek, or as its colour drifts, the same id may look different.
      const kept = old.get(id);
      const isSame = kept?.color === color && find(kept.item, "bdi").textContent === name;
      const one = isSame ? kept : branch(lineage);
      const [y, from] = [places.get(id), parent === null ? undefined : places.get(parent)];
      const [fork, start] = [x(born), x(born) + BEND];
      const bend = `M${fork} ${from}V${Number(y) - 0.5}Q${fork} ${y} ${start} ${y}`;
      one.twig.setAttribute("d", from === undefined ? "" : bend);
      one.limb.setAttribute("d", `M${start} ${y}H${x(died ?? now) + BEND}`);
      one.limb.style.strokeWidth = `${THIN + (THICK - THIN) * Math.sqrt(peak / most)}px`;
      for (const part of [one.item, one.twig, one.limb]) {
        part.classList.toggle("extinct", died !== null);
      }
      setText(one.count, died === null ? figure(members) : "†");
      one.button.ariaLabel = `${name}, ${died === null ? `${members} alive` : "extinct"}`;
      branches.set(id, one);
    }
    const all = [...branches.values()];
    drawing.replaceChildren(...all.map(({ twig }) => twig), ...all.map(({ limb }) => limb));
    drawing.setAttribute("viewBox", `0 0 ${WIDTH} ${rows.length || 1}`);
    setItems(list, Array.from(all, ({ item }) => item), page); // prettier-ignore
    labelAxis(find(page, ".along"), first, now, time);
    const living = lineages.filter(({ died }) => died === null).length;
    setText(find(page, ".tally"), `${living} alive, ${lineages.length - living} extinct`);
  }

  function show() {
    const [{ census, clock }, picked] = [ask("status"), selection.lineage];
    if (census === shown.census && picked === shown.picked) return;
    if (census !== shown.census) {
      lineages = ask("lineages");
      draw(clock);
    }
    for (const [id, { button }] of branches) setPressed(button, id === picked);
    showCard(lineages);
    if (picked !== null && picked !== shown.picked) reveal(page, branches.get(picked)?.item);
    keepStop(list);
    shown = { census, picked };
  }
  return show;
}

/**
 * Each comes under its parent, the youngest first, which is the order in which no branches cross.
 * @param {Lineage[]} lineages
 * @param {boolean} withExtinct Without them, the ancestors of the living are still kept.
 */
function inFamilyOrder(lineages, withExtinct) {
  const ids = new Set(lineages.map(({ id }) => id));
  /** @type {(lineage: Lineage) => Lineage[]} */
  const family = (lineage) => {
    const children = lineages.filter(({ parent }) => parent === lineage.id);
    const descendants = children.sort((a, b) => b.born - a.born).flatMap(family);
    const isWanted = withExtinct || lineage.died === null || descendants.length > 0;
    return isWanted ? [lineage, ...descendants] : [];
  };
  const families = lineages.filter(({ parent }) => parent === null || !ids.has(parent)).map(family);
  // Those that have died out go last. Any finer order would shuffle the rows at every census.
  const isGone = (/** @type {Lineage[]} */ rows) => Number(rows.every(({ died }) => died !== null));
  return families.sort((a, b) => isGone(a) - isGone(b)).flat();
}

/**
 * Scrolls the tree alone, where `scrollIntoView` would move the whole page.
 * @param {HTMLElement} page
 * @param {HTMLElement} [item]
 */
function reveal(page, item) {
  if (!item) return;
  const scroller = find(page, ".canopy");
  const [box, row] = [scroller, item].map((part) => part.getBoundingClientRect());
  if (row.top < box.top || row.bottom > box.bottom) {
    scroller.scrollTop += row.top - box.top - (box.height - row.height) / 2;
  }
}
