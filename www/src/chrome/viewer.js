// One open replay on show: it puts the parts of the chrome together, and keeps them up to date.

import { calmness, find, make, setText } from "../dom.js";
import { bitsOf, countUpTo, partsOfTick } from "../numbers.js";
import { clock, plain } from "../words.js";
import { actionsFor } from "./actions.js";
import { Beats } from "./beats.js";
import { Controls } from "./controls.js";
import { EndCard } from "./end-card.js";
import { Eyes } from "./eyes.js";
import { Feed } from "./feed.js";
import { listenForKeys } from "./keys.js";
import { Palette } from "./palette.js";
import { Popups } from "./popups.js";
import { Scrubber } from "./scrubber.js";
import { Stage } from "./stage.js";
import { mayTakeOver } from "./take-over.js";
import { badgeText, noticeText } from "./verdict.js";

/**
 * What every part is given.
 * @typedef {object} Context
 * @property {HTMLElement} frame
 * @property {import("../player.js").TickreelPlayer} player
 * @property {import("../reel.js").Reel} reel
 * @property {import("../transport.js").Transport} transport
 * @property {import("../settings.js").Settings} settings
 * @property {string} name What the replay's file is called, if that is known.
 * @property {AbortSignal} signal Fires when the replay is closed.
 */

/** Any faster, and a screen reader would fall behind. */
const FASTEST_SPOKEN = 2;
const GLIMPSE_MS = 200;

export class Viewer {
  /** Brings a live replay's own control up to date. */
  showLive = () => {};
  #context;
  #parts;
  #calmness = calmness();
  /** @type {import("../reel.js").Viewpoint | undefined} */
  #pov;
  /**
   * The commentary that the followed side may know.
   * @type {import("../reel.js").Entry[]}
   */
  #story = [];
  /** Whether the canvases have been given up. */
  #isResting = false;
  /** The timer for the next picture of a seek that is under way. */
  #glimpse = 0;

  /** @param {Context} context */
  constructor(context) {
    const { frame, reel, signal } = (this.#context = context);
    const { game, info } = reel;
    /** @param {number} tick */
    const stopAt = (tick) => {
      context.player.pause();
      context.transport.seek(tick);
    };
    const panels = game.panels(reel, () => this.showTick(), stopAt);
    for (const slot of /** @type {const} */ (["headline", "scoreboard", "dossier", "results"])) {
      find(frame, `.${slot}`).append(panels[slot] ?? "");
    }
    for (const slot of frame.querySelectorAll(".guide")) slot.append(panels.guide.cloneNode(true));
    if (panels.study) find(frame, ".scoreboard").ariaLabel = panels.study.title;
    frame.dataset.game = info.game;
    frame.ariaLabel = `${game.title} replay`;
    setText(find(frame, ".game"), game.title);
    setText(find(frame, ".seed"), `seed ${info.seed}`);

    const draw = () => this.draw();
    const popups = new Popups(context);
    const [stage, eyes] = [new Stage(context, draw, panels.study), new Eyes(context, panels, draw)];
    const beats = new Beats(context, popups);
    const actions = actionsFor(context, { stage, eyes, beats, popups, panels });
    this.#parts = {
      panels,
      stage,
      eyes,
      beats,
      palette: new Palette(frame, info.palette, () => this.showSettings()),
      scrubber: new Scrubber(context),
      feed: new Feed(context),
      controls: new Controls(context, actions),
      endCard: new EndCard(context),
    };
    listenForKeys(context, actions);
    window.addEventListener("beforeprint", () => this.showTick(), { signal });
    this.#calmness.addEventListener("change", () => this.showSettings(), { signal });
  }

  showSettings() {
    const { frame, reel, settings } = this.#context;
    const before = this.#pov;
    this.#pov = settings.pov(reel.info);
    const hasDossier = Boolean(this.#pov && this.#parts.panels.dossier);
    frame.classList.toggle("following", hasDossier);
    if (this.#pov !== before) frame.classList.toggle("flipped", hasDossier);
    frame.classList.toggle("fixed", !mayTakeOver(this.#context));
    this.#parts.palette.read();
    this.#parts.controls.showSettings(this.#pov);
    this.#parts.stage.showSettings(this.#pov);
    this.#parts.eyes.follow(this.#pov);
    this.showStatus();
  }

  /** Shows how far the check has come, with the commentary and the graph that it has found. */
  showStatus() {
    const { frame, reel, settings } = this.#context;
    const status = reel.status();
    frame.dataset.status = status.state;
    const [word, rest] = badgeText(status);
    find(frame, ".badge").replaceChildren(word, make("span", "", rest));
    setText(find(frame, ".notice"), noticeText(status, reel) || settings.mistake(reel.info));
    this.#parts.scrubber.showStatus(status);
    this.#update();
  }

  /** A tick that was asked for is drawn, even off screen. */
  showTick() {
    this.#isResting = false;
    this.#update();
  }

  /** A long seek shows the ticks that it passes through, a few times a second. */
  showSeeking() {
    const { frame, reel, signal } = this.#context;
    this.#parts.scrubber.showTick();
    this.#glimpse ||= window.setTimeout(() => {
      this.#glimpse = 0;
      if (signal.aborted || !reel.isSeeking) return;
      find(frame, ".screen").ariaBusy = "true";
      this.#update();
      this.showSeeking();
    }, GLIMPSE_MS);
  }

  #update() {
    const { frame, reel, settings } = this.#context;
    const { panels, palette, stage, scrubber, beats, feed, controls } = this.#parts;
    const [pov, story] = [this.#pov, reel.storyFor(this.#pov)];
    if (story !== this.#story)
      beats.setAll(story.filter(({ kind }) => reel.game.kinds[kind]?.beat));
    this.#story = story;
    reel.session.choose(
      palette.colors,
      bitsOf(settings.overlays(reel.info)),
      pov && reel.info.viewpoints.indexOf(pov),
      panels.mark(pov),
      this.#calmness.matches,
    );
    // Text on a canvas makes the browser lay out whatever has changed, so this goes before all else.
    this.draw();
    if (!reel.isSeeking) {
      find(frame, ".screen").ariaBusy = null;
      clearTimeout(this.#glimpse);
      this.#glimpse = 0;
    }
    panels.update(pov);
    stage.describe(plain(reel.headline()));
    scrubber.showTick();
    beats.show();
    feed.show(this.#story);
    controls.showTick();
    this.showPlaying();
  }

  showPlaying() {
    const { frame, player, reel, transport } = this.#context;
    const isAtRest = transport.atPoster || [transport.start, transport.end].includes(reel.tick);
    frame.classList.toggle("playing", !player.paused);
    frame.classList.toggle("at-poster", transport.atPoster);
    frame.classList.toggle("under-way", reel.tick > 0 && !transport.atPoster);
    frame.classList.toggle("inviting", player.paused && isAtRest && reel.tick < reel.info.ticks);
    this.#parts.controls.showPlaying();
    this.#parts.endCard.show(this.#story);
    this.showLive();
  }

  draw() {
    if (this.#isResting || this.#context.signal.aborted) return;
    const lag = partsOfTick(this.#context.transport.lag);
    this.#parts.stage.draw(lag);
    this.#parts.eyes.draw(lag);
  }

  /**
   * Gives the beats that play has just passed. They are read aloud only if the player has the
   * focus, or a page of players would all speak at once.
   * @param {number} after
   * @param {number} upTo
   */
  pass(after, upTo) {
    const { frame, reel, settings } = this.#context;
    const lines = this.#story.slice(countUpTo(this.#story, after), countUpTo(this.#story, upTo));
    if (lines.length > 0 && settings.speed <= FASTEST_SPOKEN && frame.matches(":focus-within")) {
      const spoken = `${clock(lines[0].tick, reel.info.rate)}. ${lines.map(plain).join(". ")}`;
      setText(find(frame, ".announcer"), spoken);
    }
    return lines.filter(({ kind }) => reel.game.kinds[kind]?.beat);
  }

  /**
   * Canvases are most of a player's memory, so one that is far off screen gives them up.
   * @param {boolean} areNeeded
   */
  keepPictures(areNeeded) {
    if (this.#isResting !== areNeeded) return;
    this.#isResting = !areNeeded;
    if (areNeeded) return this.draw();
    for (const canvas of this.#context.frame.querySelectorAll("canvas")) canvas.width = 0;
  }
}
