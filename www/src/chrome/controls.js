// The buttons and menus under the timeline.

import { find, make, setText } from "../dom.js";
import { clock } from "../words.js";

export class Controls {
  #context;
  /** @type {HTMLSelectElement} */
  #speed;
  /** @type {HTMLSelectElement} */
  #follow;
  /** @type {HTMLSelectElement} */
  #theme;
  /** @type {HTMLInputElement} */
  #spoilers;
  #overlays;

  /**
   * @param {import("./viewer.js").Context} context
   * @param {import("./actions.js").Actions} actions
   */
  constructor(context, actions) {
    const { frame, reel, settings } = (this.#context = context);
    const { viewpoints, overlays } = reel.info;
    this.#listenForClicks(actions);

    this.#speed = find(frame, ".speed");
    this.#speed.onchange = () => settings.set("speed", this.#speed.value);
    this.#theme = find(frame, ".theme");
    this.#theme.onchange = () => settings.set("theme", this.#theme.value);
    this.#spoilers = find(frame, ".spoilers");
    this.#spoilers.onchange = () =>
      settings.set("spoilers", this.#spoilers.checked ? "hide" : null);

    this.#follow = find(frame, ".follow");
    this.#follow.hidden = viewpoints.length === 0;
    this.#follow.append(...viewpoints.map(({ name }) => new Option(name)));
    this.#follow.onchange = () => settings.set("pov", this.#follow.value || null);

    this.#overlays = overlays.map(({ name, title }) => {
      const box = Object.assign(make("input", ""), { type: "checkbox", value: name });
      find(frame, ".overlays").append(make("label", "", title, box));
      box.onchange = () => {
        const chosen = this.#overlays.filter(({ checked }) => checked).map(({ value }) => value);
        settings.set("overlays", chosen.join(" "));
      };
      return box;
    });
  }

  /** @param {import("../reel.js").Viewpoint | undefined} pov */
  showSettings(pov) {
    const { reel, settings } = this.#context;
    const speeds = [...new Set([...settings.speeds, settings.speed])].sort((a, b) => a - b);
    if (speeds.join() !== [...this.#speed.options].map(({ value }) => value).join()) {
      this.#speed.replaceChildren(...speeds.map((speed) => new Option(`${speed}×`, `${speed}`)));
    }
    this.#speed.value = String(settings.speed);
    setText(this.#follow.options[0], pov ? "Whole board" : "Follow…");
    this.#follow.value = pov?.name ?? "";
    this.#follow.dataset.tone = pov?.tone ?? "";
    this.#theme.value = settings.word("theme");
    this.#theme.value ||= "auto";
    this.#spoilers.checked = settings.hidesSpoilers;
    settings.overlays(reel.info).forEach((isOn, index) => (this.#overlays[index].checked = isOn));
  }

  showTick() {
    const { frame, reel } = this.#context;
    setText(find(frame, ".now"), clock(reel.tick, reel.info.rate));
    setText(find(frame, ".length"), clock(reel.info.ticks, reel.info.rate));
    setText(find(frame, ".number"), `tick ${reel.tick}`);
    setText(find(frame, ".hash"), ` · ${reel.hash}`);
  }

  showPlaying() {
    const { frame, player } = this.#context;
    const [toggle, label] = [find(frame, ".toggle"), player.paused ? "Play" : "Pause"];
    if (toggle.ariaLabel !== label) toggle.ariaLabel = label;
  }

  /** @param {import("./actions.js").Actions} actions */
  #listenForClicks(actions) {
    const { frame, settings, signal } = this.#context;
    /** @type {(event: Event, selector: string) => HTMLElement | null} */
    const closest = ({ target }, selector) => /** @type {Element} */ (target).closest(selector);

    /** @param {Event} event */
    const onClick = (event) => {
      const { action, follow } = closest(event, "[data-action], [data-follow]")?.dataset ?? {};
      if (action) /** @type {Record<string, Function>} */ (actions)[action]();
      if (follow !== undefined) settings.set("pov", follow || null);
      // A button that hides itself must not take the keys with it.
      if (frame.isConnected && !frame.querySelector(":focus")?.checkVisibility()) {
        if (closest(event, "button")) frame.focus({ preventScroll: true });
      }
    };
    // A clicked button does not take the focus, so that space still means play.
    /** @param {Event} event */
    const onPress = (event) => {
      if (!closest(event, "button")) return;
      event.preventDefault();
      if (!closest(event, ".menu")) frame.focus({ preventScroll: true });
    };
    frame.addEventListener("click", onClick, { signal });
    frame.addEventListener("mousedown", onPress, { signal });
  }
}
