// All that is known of one gosper, or of the egg that it was or the corpse that it leaves.

import { find, make, setText } from "../../dom.js";
import { counted, figure } from "../../figures.js";
import { capital } from "../../words.js";
import { gauge, setShare, spot } from "./gauge.js";
import { weighing } from "./weighing.js";
import { DIETS, statColor, time } from "./words.js";

/** @typedef {import("./answers.js").Gosper} Gosper */

const NOUNS = { gosper: "Gosper", egg: "Egg", corpse: "Corpse" };

/** @type {Record<string, string | undefined>} */
const CAUSES = {
  starved: "Starved",
  aged: "Died of old age",
  killed: "Was killed",
  drained: "Was leeched dry",
  diseased: "Died of disease",
  poisoned: "Ate rotten meat",
};

/** @type {Record<string, string | undefined>} */
const EFFECTS = {
  wasting: "It wastes away",
  sluggish: "It is slowed",
  blinding: "Its senses are blurred",
  barren: "Its births fail",
};

/**
 * @param {HTMLElement} card
 * @param {import("./answers.js").Catalogue} catalogue
 * @param {import("./answers.js").Edit} [edit] Is given a power that lacks only the gosper's id.
 */
export function gosperCard(card, catalogue, edit) {
  const showVitals = vitals(find(card, ".vitals"), edit);
  const showStats = stats(find(card, ".traits"), catalogue, edit);
  const showOptions = weighing(find(card, ".choices"));
  /** @type {HTMLInputElement} */
  const dye = find(card, ".dye input");
  find(card, ".dye").hidden = !edit;
  dye.oninput = () => {
    const color = [1, 3, 5].map((at) => parseInt(dye.value.slice(at, at + 2), 16));
    edit?.({ set_color: { color } });
  };

  return (/** @type {Gosper} */ gosper) => {
    const { id, phase, color, lineage, generation, cause, disease } = gosper;
    card.dataset.phase = phase;
    card.style.setProperty("--skin", color);
    if (!dye.matches(":focus")) dye.value = color;
    const noun = gosper.is_hero && phase === "gosper" ? "The hero, gosper" : NOUNS[phase];
    setText(find(card, ".called"), `${noun} ${id}`);
    const facts = [
      phase === "corpse" && cause ? (CAUSES[cause] ?? cause) : DIETS[gosper.diet].one,
      `generation ${figure(generation)}`,
    ];
    setText(find(card, ".facts"), facts.join(" · "));
    find(card, ".to-lineage").hidden = !lineage;
    setText(find(card, ".to-lineage span"), lineage?.name ?? "");
    showVitals(gosper);
    showDisease(find(card, ".illness"), phase === "corpse" ? null : disease);
    showStats(gosper);
    if (phase !== "gosper") return;
    // Somebody else makes the hero's choices.
    find(card, ".choices").hidden = gosper.is_hero;
    showOptions(gosper);
    showSenses(find(card, ".senses"), gosper);
  };
}

/**
 * @param {HTMLElement} list
 * @param {import("./answers.js").Edit} [edit]
 */
function vitals(list, edit) {
  const energy = gauge(list, {
    title: "Energy",
    hint: "Its energy is also its health",
    color: "var(--energy)",
    onSet: edit && ((percent) => edit({ set_energy: { percent } })),
  });
  const stomach = gauge(list, {
    title: "Stomach",
    hint: "Food that it has yet to digest",
    color: "var(--meat)",
  });
  const age = gauge(list, { title: "Age", color: "var(--quiet)" });
  const hatching = gauge(list, { title: "Hatching", color: "var(--plant)" });
  const fertility = make("p", "aside");
  age.bar.classList.add("life");
  list.append(fertility);

  return (/** @type {Gosper} */ gosper) => {
    const { phase, cap, stomach_cap: room } = gosper;
    const [lifespan, fertile] = [gosper.lifespan ?? Infinity, gosper.fertile ?? [0, 0]];
    const isAlive = phase === "gosper";
    energy.show(gosper.energy, cap, `${figure(gosper.energy)} / ${figure(cap)}`);
    stomach.show(gosper.stomach, room, `${figure(gosper.stomach)} / ${figure(room)}`);
    age.show(
      gosper.age,
      lifespan,
      time(gosper.age) + (gosper.lifespan ? ` / ${time(lifespan)}` : ""),
    );
    hatching.show(gosper.progress, 100, `${gosper.progress}%`);
    setShare(age.bar, "--from", fertile[0], lifespan);
    setShare(age.bar, "--to", fertile[1], lifespan);
    const children = counted(gosper.children, "child", "children");
    setText(fertility, `Fertile from ${fertile.map(time).join(" to ")} · ${children}`);
    stomach.element.hidden = !isAlive || room === 0;
    age.element.hidden = !isAlive;
    fertility.hidden = !isAlive || !gosper.fertile;
    hatching.element.hidden = phase !== "egg";
  };
}

/**
 * @param {HTMLElement} section
 * @param {import("./answers.js").Catalogue} catalogue
 * @param {import("./answers.js").Edit} [edit]
 */
function stats(section, { stats, bank }, edit) {
  const rows = stats.map(({ name: stat, title, hint }, place) => {
    const color = statColor(place);
    const onSet = edit && ((/** @type {number} */ value) => edit({ set_stat: { stat, value } }));
    const slice = spot(color);
    find(section, ".bank").append(slice);
    return { stat, slice, bar: gauge(section, { title, hint, color, onSet }) };
  });

  return (/** @type {Gosper} */ { stats: points, spent }) => {
    const over = spent > bank ? ": overspent" : "";
    setText(find(section, ".spent"), `${spent} of ${bank} points${over}`);
    for (const { stat, slice, bar } of rows) {
      bar.show(points[stat]);
      setShare(slice, "width", points[stat], Math.max(bank, spent));
    }
  };
}

/**
 * @param {HTMLElement} note
 * @param {Gosper["disease"]} disease
 */
function showDisease(note, disease) {
  note.hidden = !disease;
  if (!disease) return;
  setText(find(note, "b"), `Sick with ${disease.name}`);
  const effect = EFFECTS[disease.effect] ?? capital(disease.effect);
  setText(find(note, ".effect"), `${effect} (severity ${disease.severity}%).`);
  const prey = find(note, ".spot");
  prey.style.setProperty("--ink", disease.prefers);
  prey.ariaLabel = disease.prefers;
}

/**
 * @param {HTMLElement} section
 * @param {Gosper} gosper
 */
function showSenses(section, { ranges, percepts }) {
  for (const [sense, count] of Object.entries(percepts)) {
    const row = section.querySelector(`[data-sense=${sense}]`);
    if (!row) continue;
    const range = ranges[sense];
    if (range !== undefined) setText(find(row, ".reach"), range ? counted(range, "tile") : "none");
    setText(find(row, ".noticed"), count);
  }
}
