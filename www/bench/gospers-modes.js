// The frame time of Gospers' modes with goals, each taken over from a bot at its busiest. It
// fails if a budget is missed.

import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { scratch, tickreel } from "../harness/cli.js";
import { inNewBrowser, timeFrames } from "./measure.js";

/** @typedef {import("puppeteer-core").Page} Page */
/** @typedef {import("../src/player.js").TickreelPlayer} Player */
/** @typedef {import("../src/arcade/arcade.js").TickreelArcade} Arcade */

const MODES = ["mission", "zombie", "hunt", "battle", "voyage", "realm"];
/** A realm with every seat taken, after twenty minutes. */
const FULL_REALM = ["--bots", Array(32).fill("normal").join(), "--ticks", "28800"];
/** The first mission has few gospers, so the one with most is timed as well. */
const MISSION = "food-chain";
const [SECONDS, RATE, SAMPLES] = [15, 24, 8];
/** A display of 60 frames a second drops a few as the timing begins and ends. */
const LEAST_FRAMES = 58;
/** The benchmark plays worse than the bot, and the match must outlast it. */
const SPARE_SECONDS = 10;

/**
 * Records the bot's match, and finds when it has the most gospers or, in Voyage, volleys.
 * @param {string} mode
 */
function busiest(mode) {
  const replay = `${mode}.replay`;
  const option = MODES.includes(mode) ? "--mode" : "--level";
  const more = mode === "realm" ? FULL_REALM : [];
  const { ticks } = JSON.parse(
    tickreel("match", "gospers", option, mode, ...more, "--seed", "7", "--out", replay, "--json"),
  );
  const volleys = tickreel("inspect", replay, "--events")
    .split("\n")
    .flatMap((line) => (line.includes('"volley"') ? JSON.parse(line).tick : []));
  const latest = Math.max(ticks - (SECONDS + SPARE_SECONDS) * RATE, 0);
  const moments = Array.from({ length: SAMPLES }, (_, n) => {
    const start = Math.floor((latest * (n + 1)) / SAMPLES);
    const { gospers } = JSON.parse(tickreel("inspect", replay, "--tick", `${start}`));
    const fired = volleys.filter((tick) => tick >= start && tick < start + SECONDS * RATE).length;
    return { start, gospers, fired };
  });
  tickreel("export", replay, "--out", `${mode}.html`);
  return moments.sort((a, b) => b.fired - a.fired || b.gospers - a.gospers)[0];
}

/**
 * Circles the pointer, and uses the first power each second; or flies round, firing.
 * @param {Page} page
 * @param {string} mode
 */
async function play(page, mode) {
  const end = performance.now() + 1000 * SECONDS;
  if (mode === "voyage") await page.mouse.down();
  for (let second = 0; performance.now() < end; second++) {
    const key = /** @type {const} */ (["KeyD", "KeyS", "KeyA", "KeyW"])[(second >> 1) % 4];
    if (mode === "voyage") await page.keyboard.down(key);
    for (let tenth = 0; tenth < 10; tenth++) {
      const angle = second + tenth / 10;
      await page.mouse.move(640 + 200 * Math.cos(angle), 340 + 140 * Math.sin(angle));
      await sleep(85);
    }
    if (mode === "voyage") await page.keyboard.up(key);
    else await page.mouse.down().then(() => page.mouse.up());
  }
}

/**
 * @param {Page} page
 * @param {string} mode
 * @param {number} start
 */
async function measure(page, mode, start) {
  await page.goto(pathToFileURL(join(scratch, `${mode}.html`)).href);
  const seek = async (/** @type {Element} */ element, /** @type {number} */ start) => {
    const player = /** @type {Player} */ (element);
    await player.verified;
    await player.seek(start);
  };
  await page.$eval("tickreel-player", seek, start);
  await page.locator("tickreel-player >>> .row .take").click();
  const first = mode === "realm" ? ".purse" : ".get-ready";
  await page.waitForSelector(`tickreel-player >>> ${first}`, { visible: true });
  await page.mouse.click(640, 340);

  const [frames] = await Promise.all([timeFrames(page, mode, SECONDS), play(page, mode)]);
  const reached = await page.$eval(
    "tickreel-player >>> tickreel-arcade",
    (arcade) => /** @type {Arcade} */ (arcade).tick,
  );
  const faults = [
    frames < LEAST_FRAMES && "It did not hold 60 frames a second",
    reached - start < (RATE - 1) * SECONDS &&
      `It came only to tick ${reached}, so it ended early or did not keep to real time`,
  ].filter(Boolean);
  for (const fault of faults) console.log(fault);
  if (faults.length > 0) process.exitCode = 1;
}

for (const mode of process.argv.length > 2 ? process.argv.slice(2) : [...MODES, MISSION]) {
  const { start, gospers, fired } = busiest(mode);
  const volleys = fired > 0 ? `, and ${fired} volleys in the bot's next ${SECONDS} s` : "";
  console.log(`The busiest of ${mode} is from tick ${start}, with ${gospers} gospers${volleys}`);
  await inNewBrowser((page) => measure(page, mode, start));
}
