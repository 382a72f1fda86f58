// Under the test range: whom the plant is up against, and what it has done so far.

import { find, setText } from "../../../dom.js";

export class Range {
  #element;
  /** @type {HTMLSelectElement} */
  #zombies;
  #genome = "";

  /**
   * @param {HTMLElement} element
   * @param {import("./hud.js").Engine} engine
   */
  constructor(element, { tell }) {
    this.#element = element;
    this.#zombies = find(element, "select");
    const again = () => tell({ try: { genome: this.#genome, zombie: this.#zombies.value } });
    this.#zombies.onchange = find(element, ".again").onclick = again;
    find(element, ".back").onclick = () => tell("end_trial");
  }

  /**
   * @param {import("./answers.js").Panels} now
   * @param {import("./answers.js").Stock["zombies"]} zombies
   */
  show({ trial, packets }, zombies) {
    if (!trial) return;
    const list = this.#zombies;
    if (list.length === 0) list.append(...zombies.map(({ name }) => new Option(name)));
    if (trial.seconds === 0 && !list.matches(":focus")) list.value = trial.zombie;
    if (this.#genome !== trial.genome) [this.#genome, list.value] = [trial.genome, trial.zombie];
    const { seconds, damage, felled, passed, eaten, sun } = trial;
    const facts = [
      `${damage} damage`,
      `${felled} felled`,
      passed > 0 && `${passed} got by`,
      eaten > 0 && `eaten ${eaten === 1 ? "once" : `${eaten} times`}`,
      sun > 0 && `${sun} sun`,
    ];
    const when = `${packets[0].name}, ${trial.is_running ? "after" : "in all"} ${seconds} s`;
    setText(find(this.#element, "p"), `${when}: ${facts.filter(Boolean).join(" · ")}`);
  }
}
