// The pieces that the lab's pages are made of: buttons, gene graphs, and tables of figures.

import { heading, make } from "../../../dom.js";
import { signed } from "../../../words.js";

/** @typedef {import("./answers.js").Profile} Profile */
/** @typedef {import("./answers.js").Chip} Chip */

/** Half a chip's share of the width, and a row's height, in CSS pixels. */
const [COLUMN, ROW] = [33, 37];
/** @type {Record<string, string>} */
export const SLOTS = { t: "on top", f: "in front", b: "behind", u: "under" };

/**
 * @param {string} key Finds it again once the page has been redrawn, to give it back the focus.
 * @param {string | (Node | string)[]} content
 * @param {() => void} onclick
 * @param {{look?: string, isPressed?: boolean, label?: string}} [options]
 */
export function button(key, content, onclick, { look = "labelled", isPressed, label } = {}) {
  const element = Object.assign(make("button", look, ...[content].flat()), { onclick });
  element.dataset.part = key;
  if (isPressed !== undefined) element.ariaPressed = String(isPressed);
  if (label) element.ariaLabel = label;
  return element;
}

/**
 * A button for each place where a gene can go: the host's open slots, and its own.
 * @param {string} key
 * @param {Chip} host
 * @param {string | null} chosen
 * @param {(site: string) => void} choose
 */
export function siteButtons(key, { place, kind, openings }, chosen, choose) {
  return [...openings, ...(kind ? [place] : [])].map((site) => {
    const words = site === place ? "in its place" : SLOTS[site.slice(-1)];
    return button(`${key} ${site}`, words, () => choose(site), { isPressed: site === chosen });
  });
}

/** @param {Profile} plant */
export function titleOf({ name, id }) {
  return id === undefined ? name : `${name} #${id}`;
}

/** As in "pod, in front on the stalk". @type {(chip: Chip, nodes: Chip[]) => string} */
function whereabouts({ kind, place }, nodes) {
  const host = nodes.find((one) => one.place === place.slice(0, -1))?.kind ?? "seed";
  return kind ? `${kind}, ${SLOTS[place.slice(-1)]} on the ${host}` : "seed";
}

/**
 * @typedef {object} Picking
 * @property {string[]} [picked] Given if genes can be picked.
 * @property {(chip: Chip) => void} [pick]
 * @property {Profile} [before] Genes that this lacks are marked as new.
 */

/**
 * Each gene is a button, which explains itself when it is pointed at, focused or pressed.
 * @param {string} key
 * @param {Chip[]} nodes
 * @param {(words: string) => void} explain
 * @param {Picking} picking
 */
export function geneGraph(key, nodes, explain, { picked, pick, before }) {
  const graph = make("div", "genes");
  const size = [Math.max(...nodes.map(({ x }) => x)) + 2, Math.max(...nodes.map(({ y }) => y)) + 1];
  Object.assign(graph.style, { width: `${size[0] * COLUMN}px`, height: `${size[1] * ROW}px` });
  const at = (/** @type {Chip} */ { x, y }) => [(x + 1) * COLUMN, (y + 0.5) * ROW];

  for (const chip of nodes) {
    const [x, y] = at(chip);
    const host = chip.kind && nodes.find(({ place }) => place === chip.place.slice(0, -1));
    if (host) {
      const [across, down] = at(host).map((along, axis) => along - [x, y][axis]);
      const [width, rotate] = [`${Math.hypot(across, down)}px`, `${Math.atan2(down, across)}rad`];
      const edge = graph.insertBefore(make("i", ""), graph.firstChild);
      Object.assign(edge.style, { left: `${x}px`, top: `${y}px`, width, rotate });
    }
    const isNew =
      before && !before.nodes.some((it) => it.place === chip.place && it.kind === chip.kind);
    const tell = () => explain(chip.about);
    const gene = button(`${key} ${chip.place}`, chip.kind ?? "seed", () => (pick?.(chip), tell()), {
      look: "gene",
      isPressed: picked?.includes(chip.place),
      label: whereabouts(chip, nodes) + (chip.is_idle ? ", idle" : "") + (isNew ? ", new" : ""),
    });
    gene.dataset.label = chip.label ?? "seed";
    gene.classList.toggle("idle", chip.is_idle);
    gene.classList.toggle("new", Boolean(isNew));
    Object.assign(gene, { onpointerenter: tell, onfocus: tell });
    Object.assign(gene.style, { left: `${x}px`, top: `${y}px` });
    graph.append(gene);
  }
  return make("div", "spread", graph);
}

/**
 * @param {Profile[]} before
 * @param {Profile[]} after Each is compared with the one that is in its place before.
 */
export function statTable(before, after) {
  const plants = [...before, ...after];
  const head = plants.map((plant, column) => {
    const when = column < before.length ? "Before" : "After";
    const stage = after.length > 0 && before.length > 0 ? when : "";
    const words = [stage, plant.id === undefined ? "" : `#${plant.id}`].join(" ").trim();
    return Object.assign(heading("col", words || "This"), { title: plant.name });
  });
  const rows = plants[0].stats.flatMap(({ title, is_price: isPrice }, row) => {
    if (plants.every(({ stats }) => !stats[row].matters)) return [];
    const cells = plants.map(({ stats }, column) => {
      const { value } = stats[row];
      const change = value - (before[column - before.length]?.stats[row].value ?? value);
      const cell = make("td", "", String(value));
      if (change)
        cell.append(
          " ",
          make("small", change > 0 !== isPrice ? "better" : "worse", signed(change)),
        );
      return cell;
    });
    return make("tr", "", heading("row", title), ...cells);
  });
  const top = make("thead", "", make("tr", "", make("td", ""), ...head));
  return make("table", "stats", top, make("tbody", "", ...rows));
}
