// An hour of Gospers in the player: opening, seeking, the longest task, frame time and memory.
// It fails if a budget is missed. An argument names a replay to use in place of a fresh one.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { scratch, tickreel } from "../harness/cli.js";
import { takeApart } from "../harness/replay.js";
import { serve } from "../harness/site.js";
import { inNewBrowser, megabytesOf, report, timeFrames } from "./measure.js";
import { percentile } from "./percentile.js";

/** @typedef {import("../src/player.js").TickreelPlayer} Player */
/** @typedef {import("puppeteer-core").JSHandle<Player>} Handle */
/** @typedef {import("puppeteer-core").Page} Page */

const HOUR = 86_400;
const SEEKS = 8;
const STEPS_BACK = 100;
const PLAY_SECONDS = 10;

let [path] = process.argv.slice(2);
if (!path) {
  path = join(scratch, "hour.replay");
  tickreel("match", "gospers", "--seed", "1", "--ticks", `${HOUR}`, "--out", path);
}
const replay = readFileSync(path);
const keyframes = takeApart(replay).flatMap(({ kind, tick }) => (kind === "keyf" ? [tick] : []));
const site = await serve();
site.files.set("world", replay);

/**
 * Gives the player, and the time from the replay's last byte to the first frame.
 * @param {Page} page
 */
async function open(page) {
  await page.goto(site.url);
  const player = await page.evaluateHandle(() => {
    document.body.innerHTML =
      '<tickreel-player src="world" fill style="position: fixed; inset: 0"></tickreel-player>';
    return /** @type {Player} */ (document.body.firstChild);
  });
  const wait = await player.evaluate(async (player) => {
    await player.ready;
    // A task that is queued in a frame's callback runs once that frame is painted.
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const [arrival] = performance.getEntriesByName(new URL("world", location.href).href);
    return performance.now() - /** @type {PerformanceResourceTiming} */ (arrival).responseEnd;
  });
  return { player, wait };
}

/**
 * Gives a list that grows by the length of each task from now on. Only those over 50 ms are seen.
 * @param {Page} page
 */
function watchTasks(page) {
  return page.evaluateHandle(() => {
    /** @type {number[]} */
    const lengths = [];
    const observer = new PerformanceObserver((list) => {
      lengths.push(...list.getEntries().map(({ duration }) => duration));
    });
    observer.observe({ type: "longtask" });
    return lengths;
  });
}

/**
 * @param {Handle} player
 * @param {number[]} ticks
 */
async function timeSeeks(player, ticks) {
  const times = [];
  for (const tick of ticks) {
    const time = await player.evaluate(async (player, tick) => {
      const started = performance.now();
      await player.seek(tick);
      return performance.now() - started;
    }, tick);
    times.push(time);
  }
  return times;
}

/**
 * The tick before a keyframe is the furthest from one. The latest go first, ahead of the check.
 * @param {Handle} player
 * @param {string} when
 * @param {number} offset Picks other keyframes, which the player cannot have been near before.
 */
async function worstSeeks(player, when, offset) {
  const every = Math.max(Math.floor(keyframes.length / SEEKS), 2);
  const ticks = keyframes.filter((_, n) => n % every === offset).map((tick) => tick - 1);
  const times = await timeSeeks(player, ticks.reverse());
  const median = ` (median ${percentile(times, 50).toFixed(0)})`;
  report(`The slowest seek, ${when}`, Math.max(...times), 2000, "ms", median);
}

/** @param {Page} page */
async function seeking(page) {
  const idle = await megabytesOf(page);
  const { player, wait } = await open(page);
  report("The first frame", wait, 1000, "ms", ` (${(replay.length / 1e6).toFixed(1)} MB)`);
  const tasks = await watchTasks(page);
  await worstSeeks(player, "ahead of the check", 1);

  const started = performance.now();
  // One call to the browser may not last as long as the check does.
  while (await page.$("tickreel-player >>> [data-status=checking]")) {
    await new Promise((resolve) => setTimeout(resolve, 500));
  }
  console.log(`The rest of the check: ${((performance.now() - started) / 1000).toFixed(0)} s`);
  await worstSeeks(player, "once it is checked", 0);

  const from = await player.evaluate(({ tick }) => tick);
  const backwards = Array.from({ length: STEPS_BACK }, (_, n) => from - n - 1);
  report("The slowest step back", Math.max(...(await timeSeeks(player, backwards))), 150, "ms");
  const lengths = await tasks.jsonValue();
  const count = ` (${lengths.length} over 50 ms; shorter ones count as 50)`;
  report("The longest task since it opened", Math.max(50, ...lengths), 100, "ms", count);
  report("Memory", (await megabytesOf(page)) - idle, 256, "MB");
}

/**
 * The check is still running, as it is for a viewer's first minutes.
 * @param {Page} page
 * @param {string} what
 * @param {string[]} clicks
 */
async function frames(page, what, clicks) {
  const { player } = await open(page);
  await player.evaluate((player) => player.seek(player.ticks / 2));
  for (const selector of clicks) await page.click(`tickreel-player >>> ${selector}`);
  await player.evaluate((player) => player.play());
  await timeFrames(page, what, PLAY_SECONDS);
}

await inNewBrowser(seeking);
await inNewBrowser((page) => frames(page, "of the whole map", []));
await inNewBrowser((page) => frames(page, "following a gosper", [".welcome .meet"]));
site.close();
