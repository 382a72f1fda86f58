// The panels for commanding a team: each cog's report, and the means to answer it with an order.

import { copyOf, find, lineOf, make, setPressed, setText } from "../../../dom.js";
import { SUBPIXELS } from "../../../painter.js";
import { callSign } from "../words.js";
import { showCog, showScore, statusOf, taskOf } from "./status.js";

/** @typedef {import("./status.js").Report} Report */

const INTENTS = ["hunt", "hold", "move_to", "flank", "retreat", "regroup"];
/** These need no target, so choosing one gives the order. */
const WHOLE = ["retreat", "regroup"];
const RANKS = ["alpha", "beta", "gamma", "delta"];
const ALL = RANKS.length;
const DOUBLE_CLICK_MS = 350;

/** @type {import("../../../arcade/game.js").Control[]} */
export const COMMANDER_CONTROLS = [
  ...RANKS.map((name, rank) => ({
    name,
    title: `Commander: pick ${name}`,
    keys: [`Digit${rank + 1}`],
  })),
  { name: "all", title: "Commander: pick all", keys: ["Digit5"] },
  { name: "intent", title: "Commander: next kind of order", keys: ["KeyQ"], pad: [4] },
  { name: "target", title: "Commander: the list of targets", keys: ["KeyT"] },
  { name: "go", title: "Commander: play the turn", keys: ["Space", "Enter"], pad: [7, 3] },
];

/**
 * @param {import("./status.js").Match} match
 * @param {DocumentFragment} parts
 * @returns {import("../../../arcade/game.js").Hud}
 */
export function commander(match, parts) {
  let status = statusOf(match);
  const [{ play, info }, headline, panel] = [match, find(parts, ".score"), find(parts, ".desk")];
  /** @type {[HTMLSelectElement, HTMLInputElement]} */
  const [targets, written] = [find(panel, "select"), find(panel, "input")];
  panel.dataset.tone = status.team.toLowerCase();
  const blank = find(panel, ".report");
  const cards = RANKS.map((name) => {
    const card = copyOf(blank);
    card.dataset.command = find(card, "kbd").dataset.key = name;
    return card;
  });
  blank.replaceWith(...cards);

  let [picked, intent, reported] = [0, INTENTS[0], 0];
  let last = { time: 0, place: "" };
  let pointed = 0;
  const isPicked = (/** @type {number} */ rank) => picked === ALL || picked === rank;
  const isWaiting = () => status.reports.length > 0;
  /** @param {string | object} order */
  const give = (order) => {
    const text = typeof order === "string" ? order : JSON.stringify(order);
    for (const { seat } of status.cogs.filter((_, rank) => isPicked(rank))) play.tell(seat, text);
    // Four presses on the board are then four orders.
    if (picked !== ALL) picked = (picked + 1) % ALL;
  };
  const changed = () => panel.dispatchEvent(new Event("change"));
  const sendByName = () => {
    give({ intent, at: targets.value });
    changed();
  };
  find(panel, ".send").onclick = ({ detail }) => {
    // If it kept the focus after a key, the space that should play the turn would press it again.
    if (detail === 0 && !panel.closest(".padded")) targets.focus();
    sendByName();
  };
  targets.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    sendByName();
  };
  written.onkeydown = ({ key }) => {
    if (key !== "Enter" || !written.value.trim() || !isWaiting()) return;
    const [rank, before] = [picked % ALL, picked];
    give(written.value);
    const { repairs } = statusOf(match).cogs[rank];
    const mended = repairs.length > 0 ? `Mended: ${repairs.join(", ").replaceAll("_", " ")}.` : "";
    const isNone = repairs.includes("no_order");
    setText(
      find(panel, ".mended"),
      isNone ? "That has no intent or target, so the last order stays." : mended,
    );
    if (isNone) picked = before;
    else written.value = "";
    changed();
  };

  /** The cog of either side that shows nearest to a point, if one is within reach. */
  const cogAt = (/** @type {number[]} */ [x, y], /** @type {number} */ reach) => {
    const gaps = info.viewpoints.map((_, index) => {
      const [at, down] = [...play.locate(index)].map((along) => along / SUBPIXELS);
      return at === undefined ? Infinity : Math.hypot(at - x, down - y);
    });
    return Math.min(...gaps) <= reach ? info.viewpoints[gaps.indexOf(Math.min(...gaps))] : null;
  };

  function showReports() {
    status.reports.forEach((report, rank) => {
      find(cards[rank], ".told").replaceChildren(...inWords(report, info.rate));
    });
    const chosen = targets.value;
    targets.replaceChildren(
      ...targetsIn(status.reports).map(([name, title]) => new Option(title, name)),
    );
    targets.value = chosen;
    targets.value ||= "C2";
  }

  return {
    mode: "commander",
    steers: false,
    headline,
    panel,
    update() {
      status = statusOf(match);
      showScore(headline, status, info.rate);
      if (isWaiting() && reported !== status.turn) showReports();
      if (isWaiting()) reported = status.turn;
      status.cogs.forEach((cog, rank) => {
        showCog(cards[rank], cog, status.max_hp);
        const result = cog.is_new ? "new" : status.reports[rank]?.your_last_order?.result;
        setText(find(cards[rank], ".zone"), cog.zone);
        setText(
          find(cards[rank], ".task"),
          [taskOf(cog) || "no order: will rush", result]
            .filter(Boolean)
            .join(" · ")
            .replace("_", " "),
        );
        cards[rank].classList.toggle("obeys", cog.is_new);
        setPressed(cards[rank], isPicked(rank));
      });
      setPressed(find(panel, "[data-command=all]"), picked === ALL);
      for (const name of INTENTS)
        setPressed(find(panel, `[data-command=${name}]`), name === intent);
      panel.classList.toggle("under-way", !isWaiting());
      for (const part of panel.querySelectorAll(".send, .go"))
        part.ariaDisabled = String(!isWaiting());
      setText(find(panel, ".go span"), `${isWaiting() ? "Play" : "Playing"} turn ${status.turn}`);
      if (isWaiting()) setText(find(panel, "pre"), asModelReads(status.reports[picked % ALL]));
    },
    banner() {
      const whom = picked === ALL ? "all four" : callSign(status.cogs[picked].alias);
      // Once it is learnt, it would only cover the board.
      if (pointed >= ALL) return "";
      const verb = intent.replace("_to", "");
      return isWaiting()
        ? `Pick a place for ${whom} to ${verb}${intent === "move_to" ? " to" : ""}. Drag from it to set the facing.`
        : "";
    },
    mark: () =>
      isWaiting()
        ? status.cogs
            .filter((_, rank) => isPicked(rank))
            .map(({ alias }) => alias)
            .join(" ")
        : "",
    command(name) {
      const aimed = INTENTS.filter((one) => !WHOLE.includes(one));
      if (name === "go") return isWaiting() && play.proceed();
      if (name === "target") return targets.focus();
      if (name === "all") picked = picked === ALL ? 0 : ALL;
      else if (name === "intent") intent = aimed[(aimed.indexOf(intent) + 1) % aimed.length];
      else if (RANKS.includes(name)) picked = RANKS.indexOf(name);
      else if (aimed.includes(name)) intent = name;
      else if (isWaiting()) give({ intent: name });
    },
    wantsPoint: isWaiting,
    point(from, to, reach) {
      const isDrag = Math.hypot(to[0] - from[0], to[1] - from[1]) > reach;
      const cog = isDrag ? null : cogAt(from, reach);
      // The second half of a double click is not meant for the next cog.
      const isRepeat =
        performance.now() < last.time + DOUBLE_CLICK_MS && String(from) === last.place;
      last = { time: performance.now(), place: String(from) };
      if (isRepeat) return;
      pointed++;
      const own = status.cogs.findIndex(({ alias }) => alias === cog?.name);
      if (own >= 0) return void (picked = own);
      // A cog that does not know the enemy by name still goes to where it is.
      const [place, face] = [from, to].map((point) => point.map(Math.round));
      give({ intent, at: cog?.name, to: place, face: isDrag ? face : undefined });
    },
  };
}

/**
 * @param {Report} report
 * @param {number} rate
 */
function inWords({ contacts, heard, you_at: { facing } }, rate) {
  /** @type {import("../../../reel.js").Line["spans"][]} */
  const lines = contacts
    .filter(({ label }) => label !== "ally")
    .map(({ label, id, zone, hp, ticks_ago: ago }) => {
      if (label === "medkit") return [{ text: `Sees a med kit in ${zone}` }];
      const name = { text: callSign(id), tone: id.split("-")[0].toLowerCase() };
      const rest = ago ? `, ${Math.ceil(ago / rate)} s ago` : `, ${hp} hp`;
      return [{ text: ago ? "Saw " : "Sees " }, name, { text: ` in ${zone}${rest}` }];
    });
  for (const { team, text } of heard) {
    lines.push([
      { text: "Heard " },
      { text: team, tone: team.toLowerCase() },
      { text: `: ${text}` },
    ]);
  }
  if (lines.length === 0) lines.push([{ text: `Nothing in sight, facing ${facing}` }]);
  return lines.map((spans) => make("small", "", lineOf({ kind: "", spans })));
}

/**
 * All that an order may name, each with its title.
 * @param {Report[]} reports
 */
function targetsIn(reports) {
  const { zones, medkits } = reports[0].map;
  const enemies = reports.flatMap(({ contacts }) =>
    contacts.filter(({ label }) => label === "enemy"),
  );
  return [
    ...new Map(enemies.map(({ id, zone }) => [id, `${id} in ${zone}`])),
    ...zones.map(({ id, t }) => [id, `${id}, ${t}`]),
    ...medkits.map(({ zone }, index) => [`medkit-${index + 1}`, `Med kit in ${zone}`]),
  ];
}

/**
 * The observation's JSON, with a line for each key.
 * @param {Report} report
 */
function asModelReads(report) {
  const lines = Object.entries(report).map(([key, value]) => `"${key}": ${JSON.stringify(value)}`);
  return `{${lines.join(",\n")}}`;
}
