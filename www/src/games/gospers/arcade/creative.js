// Creative's panels: the tools, the observatory, the sky and the news.

import { find, fromTemplate, glyph, lineOf, make, setText } from "../../../dom.js";
import { figure } from "../../../figures.js";
import { observatory } from "../observatory.js";
import { time } from "../words.js";
import { brush } from "./brush.js";
import markup from "./creative.html";
import { Toolbox } from "./toolbox.js";
import { TOOLS } from "./tools.js";

/** @typedef {import("../../../arcade/match.js").Match} Match */
/** @typedef {import("../answers.js").Status} Status */

const MOST_NEWS = 60;
/** Figures that change more often than this, in milliseconds, cannot be read. */
const FIGURES_MS = 200;

/** @type {import("../../../arcade/game.js").Control[]} */
export const CREATIVE_CONTROLS = [
  ...TOOLS.map(({ name, title, key }) => ({ name, title: `Tool: ${title}`, keys: [key] })),
  { name: "lastTool", title: "The tool before", keys: ["KeyQ"], pad: [4] },
  { name: "nextTool", title: "The next tool", keys: ["KeyE"], pad: [5] },
  { name: "variety", title: "The tool's next kind", keys: ["KeyR"], pad: [2] },
  { name: "finer", title: "A smaller brush", keys: ["BracketLeft"], pad: [13] },
  { name: "wider", title: "A larger brush", keys: ["BracketRight"], pad: [12] },
  { name: "follow", title: "Follow the selected gosper", keys: ["KeyG"], pad: [1] },
  { name: "study", title: "Show or hide the panel", keys: ["KeyI"], pad: [8] },
];

/**
 * @param {Match} match
 * @param {import("../../../arcade/game.js").Venue} venue
 * @returns {import("../../../arcade/game.js").Hud}
 */
export function creative(match, { refresh, play }) {
  const parts = document.importNode(fromTemplate(markup), true);
  const [headline, panel] = [find(parts, ".tally"), find(parts, ".studio")];
  const ask = (/** @type {string} */ question) => JSON.parse(match.play.ask(question));
  const tell = (/** @type {object} */ message) => match.play.tell(0, JSON.stringify(message));
  const edit = (/** @type {object} */ power) => tell({ power });
  const catalogue = ask("catalogue");

  // Beside the board it is open at first. As a sheet over a phone's, it waits to be wanted.
  const toggle = find(panel, "[data-command=study]");
  const isOpen = () => find(panel, ".annex").checkVisibility();
  const setOpen = (/** @type {boolean} */ open) => (panel.dataset.annex = open ? "open" : "shut");
  let marked = "";
  const onChange = () => {
    const isNew = ![marked, ""].includes(study.mark());
    marked = study.mark();
    if (isNew && !toolbox.tool.power && !isOpen()) {
      setOpen(true);
      // The panel may have just covered it.
      study.following = study.selected !== null;
    }
    showFigures();
    refresh();
  };
  const toolbox = new Toolbox(panel, catalogue, match.info.overlays);
  const study = observatory({ ask, onChange, edit });
  find(panel, ".study").append(study.element);
  const tool = brush({ toolbox, study, side: catalogue.tile, tell });
  const showSky = sky(find(panel, "[data-tool=sky]"), match, edit);
  const showNews = news(find(panel, ".news ol"), match);
  new ResizeObserver(() => (toggle.ariaExpanded = String(isOpen()))).observe(find(panel, ".annex"));

  const isLiving = () =>
    study.selected !== null && ask(`gosper ${study.selected}`)?.phase === "gosper";
  function showFigures() {
    /** @type {Status} */
    const status = ask("status");
    setText(find(headline, "strong"), figure(status.gospers));
    setText(find(headline, ".generation b"), figure(status.generation));
    setText(find(headline, ".age b"), time(status.clock));
    showSky(status.sky);
    showNews();
    find(panel, ".embody").hidden = !isLiving();
  }
  showFigures();
  let timer = 0;

  return {
    mode: "creative",
    steers: false,
    isSandbox: true,
    countdown: 0,
    mapSeconds: 1,
    stillBeyond: catalogue.tile / 4,
    headline,
    panel,
    tool,
    update() {
      timer ||= window.setTimeout(() => {
        timer = 0;
        if (panel.isConnected) showFigures();
      }, FIGURES_MS);
      study.update();
    },
    // A level that is being painted would otherwise hardly show.
    overlays: () =>
      match.info.overlays.map(
        ({ name }, place) => toolbox.overlays[place] || name === toolbox.variety,
      ),
    mark: study.mark,
    banner() {
      if (toolbox.tool.power && !tool.isBrush()) return "Pick the gosper to copy";
      // With the panel shut, nothing else says why the rest are faint.
      // Asking whether it is shut has the page's styles worked out, so that comes last.
      const isFaint = study.mark().startsWith("lineage") && !isOpen();
      return isFaint ? "One lineage is shown. Inspect a tile to see all." : "";
    },
    command(name, place) {
      const [verb, mode] = name.split(" ");
      if (toolbox.command(name, place !== undefined)) return;
      if (name === "study") setOpen(!isOpen());
      if (name === "follow") study.following = !study.following;
      if (verb !== "embody" || !isLiving()) return;
      const text = match.play.ask(`world ${study.selected}`);
      play({ name: `Gosper ${study.selected} of ${ask("status").map}`, text }, { mode });
    },
    cancel() {
      const hasTool = toolbox.tool !== TOOLS[0];
      if (hasTool) return toolbox.command(TOOLS[0].name, false);
      const hasSelection = study.mark() !== "";
      study.select(null);
      return hasSelection;
    },
  };
}

/**
 * Gives the function that shows the sky as it is.
 * @param {HTMLElement} fields
 * @param {Match} match
 * @param {import("../answers.js").Edit} edit
 */
function sky(fields, match, edit) {
  const [day, clouds] = fields.querySelectorAll("input");
  const { rate } = match.info;
  const label = () => {
    day.ariaValueText = day.valueAsNumber ? time(day.valueAsNumber * rate) : "for ever";
    setText(find(fields, "[name=day] + b"), day.ariaValueText);
    setText(find(fields, "[name=clouds] + b"), `${clouds.value}%`);
  };
  fields.oninput = label;
  fields.onchange = () =>
    edit({ set_sky: { day_ticks: day.valueAsNumber * rate, clouds: clouds.valueAsNumber } });
  let shown = "";
  return (/** @type {Status["sky"]} */ now) => {
    // A slider that is being dragged must be left alone.
    if (shown === (shown = JSON.stringify(now))) return;
    [day.valueAsNumber, clouds.valueAsNumber] = [now.day_ticks / rate, now.clouds];
    label();
  };
}

/**
 * Gives the function that adds the latest lines, newest first.
 * @param {HTMLElement} list
 * @param {Match} match
 */
function news(list, match) {
  const [read, { kinds }] = [match.newsReader(), match.playable.game];
  return () => {
    for (const line of read().slice(-MOST_NEWS)) {
      list.prepend(make("li", "", glyph(kinds[line.kind]?.icon ?? ""), lineOf(line)));
    }
    while (list.children.length > MOST_NEWS) list.lastElementChild?.remove();
  };
}
