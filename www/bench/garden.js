// Garden's frame time, through the busiest part of its busiest level. It fails if the budget is missed.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { scratch, tickreel } from "../harness/cli.js";
import { inNewBrowser, timeFrames } from "./measure.js";

/** @typedef {import("puppeteer-core").Page} Page */
/** @typedef {import("../src/player.js").TickreelPlayer} Player */

const [SECONDS, RATE] = [15, 30];
const SAMPLE = 5 * RATE;

/**
 * Records the bot's match, and finds the seconds of it with the most plants and zombies.
 * @param {string} level
 */
function busiest(level) {
  const replay = `${level}.replay`;
  const { ticks } = JSON.parse(
    tickreel("match", "garden", "--level", level, "--seed", "1", "--out", replay, "--json"),
  );
  const samples = Array.from({ length: Math.floor(ticks / SAMPLE) }, (_, n) => {
    const { plants, zombies } = JSON.parse(tickreel("inspect", replay, "--tick", `${n * SAMPLE}`));
    return { plants: plants.length, zombies: zombies.length };
  });
  const windows = samples.map((_, n) => {
    const part = samples.slice(n, n + 1 + (SECONDS * RATE) / SAMPLE);
    const crowd = part.reduce((sum, { plants, zombies }) => sum + plants + zombies, 0);
    return { replay, level, start: n * SAMPLE, crowd, part };
  });
  return windows.sort((a, b) => b.crowd - a.crowd)[0];
}

const levels = Array.from({ length: 12 }, (_, n) => busiest(`${n + 1}`));
const { replay, level, start, part } = levels.sort((a, b) => b.crowd - a.crowd)[0];
const counts = part.map(({ plants, zombies }) => `${plants} and ${zombies}`).join(", ");
console.log(
  `The busiest is level ${level} from tick ${start}. Plants and zombies, every 5 s: ${counts}`,
);
tickreel("export", replay, "--out", "busiest.html");

/**
 * @param {Page} page
 * @param {string} what
 * @param {boolean} takesOver
 */
async function measure(page, what, takesOver) {
  await page.goto(pathToFileURL(join(scratch, "busiest.html")).href);
  const seek = async (/** @type {Element} */ element, /** @type {number} */ start) => {
    const player = /** @type {Player} */ (element);
    await player.verified;
    await player.seek(start);
    player.play();
  };
  await page.$eval("tickreel-player", seek, start);
  if (takesOver) {
    await page.$eval("tickreel-player >>> .row .take", (button) =>
      /** @type {HTMLElement} */ (button).click(),
    );
    await page.waitForSelector("tickreel-player >>> .packet[data-command=packet1]", {
      visible: true,
    });
  }
  await timeFrames(page, what, SECONDS);
}

await inNewBrowser((page) => measure(page, "playing", true));
await inNewBrowser((page) => measure(page, "watching", false));
await inNewBrowser(async (page) => {
  await page.setViewport({ width: 390, height: 844, deviceScaleFactor: 2 });
  await measure(page, "playing at 390 × 844 and twice the pixels", true);
});
