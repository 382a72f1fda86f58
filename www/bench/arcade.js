// The Arcade's frame time in Deathmatch's two views and in Zappy, in real games from disk.
// It fails if the budget is missed.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { scratch, tickreel } from "../harness/cli.js";
import { hostFolder } from "../harness/host.js";
import { inNewBrowser, timeFrames } from "./measure.js";
import { percentile } from "./percentile.js";

/** @typedef {import("puppeteer-core").Page} Page */
/** @typedef {import("../src/arcade/arcade.js").TickreelArcade} Arcade */

const PLAY_SECONDS = 20;
const TAKE_OVERS = 5;

const site = join(scratch, "site");
tickreel("site", site);

/**
 * @param {Page} page
 * @param {string} query
 */
async function begin(page, query) {
  await page.goto(`${pathToFileURL(site)}/arcade.html?${query}`);
  const arcade = await page.evaluateHandle(
    () => /** @type {Arcade} */ (document.querySelector("tickreel-arcade")),
  );
  await arcade.evaluate((arcade) => arcade.start());
  return arcade;
}

/**
 * Against seven squad bots, with sound and saving on. The cog walks into the open, and then turns
 * to and fro while it fires, so that there is always much to draw.
 * @param {Page} page
 * @param {string} what
 * @param {boolean} isFirstPerson
 */
async function play(page, what, isFirstPerson) {
  const arcade = await begin(page, "seed=7&difficulty=hard&map=pool");
  if (isFirstPerson) await page.keyboard.press("KeyV");
  await page.keyboard.down("Space");
  await page.keyboard.down(isFirstPerson ? "KeyW" : "KeyD");
  const timing = timeFrames(page, what, PLAY_SECONDS);
  for (let second = 0; second < PLAY_SECONDS; second++) {
    /** @type {import("puppeteer-core").KeyInput[]} */
    const keys = [second % 4 < 2 ? "KeyQ" : "KeyE", isFirstPerson ? "KeyA" : "KeyW"];
    const held = keys.slice(0, second % 6 < 2 ? 2 : 1);
    for (const key of held) await page.keyboard.down(key);
    await sleep(300);
    await page.keyboard.up(held[0]);
    await sleep(680);
    for (const key of held.slice(1)) await page.keyboard.up(key);
  }
  await timing;
  const tick = await arcade.evaluate((arcade) => arcade.tick);
  if (tick < 23 * PLAY_SECONDS) throw new Error(`the game only came to tick ${tick}`);
}

/**
 * Among three teams, walking a staircase. That finds food enough, and keeps a close camera moving.
 * @param {Page} page
 * @param {string} what
 */
async function playZappy(page, what) {
  const arcade = await begin(page, "game=zappy&seed=7&difficulty=hard&map=barrens");
  const first = await arcade.evaluate((arcade) => arcade.tick);
  const timing = timeFrames(page, `Zappy ${what}`, PLAY_SECONDS);
  for (let second = 0; second < PLAY_SECONDS; second++) {
    const key = second % 2 ? "KeyS" : "KeyD";
    await page.keyboard.down(key);
    await sleep(980);
    await page.keyboard.up(key);
  }
  await timing;
  const ticks = (await arcade.evaluate((arcade) => arcade.tick)) - first;
  if (ticks < 33 * PLAY_SECONDS) throw new Error(`Zappy only played ${ticks} ticks`);
}

/**
 * From the click until the countdown shows, with the scripts fetched from loopback.
 * @param {Page} page
 * @param {string} url
 */
async function takeOver(page, url) {
  await page.goto(`${url}embed.html?src=gallery/comeback.replay&t=2000`);
  return page.$eval("tickreel-player", async (element) => {
    const player = /** @type {import("../src/player.js").TickreelPlayer} */ (element);
    await player.verified;
    const [root, started] = [player.shadowRoot, performance.now()];
    root?.querySelector(".row .take")?.dispatchEvent(new Event("click", { bubbles: true }));
    const isReady = () =>
      root?.querySelector("tickreel-arcade")?.shadowRoot?.querySelector(".court");
    while (!isReady()) await new Promise(requestAnimationFrame);
    return performance.now() - started;
  });
}

await inNewBrowser((page) => play(page, "top-down", false));
await inNewBrowser((page) => play(page, "in first person", true));
await inNewBrowser(async (page) => {
  await page.setViewport({ width: 844, height: 390, deviceScaleFactor: 2 });
  await play(page, "top-down with a close camera, at 844 × 390 and twice the pixels", false);
});
await inNewBrowser((page) => playZappy(page, "on the whole board"));
await inNewBrowser(async (page) => {
  await page.setViewport({ width: 390, height: 844, deviceScaleFactor: 2 });
  await playZappy(page, "with a close camera, at 390 × 844 and twice the pixels");
});

const host = await hostFolder(site);
const waits = [];
for (let n = 0; n < TAKE_OVERS; n++)
  waits.push(await inNewBrowser((page) => takeOver(page, host.url)));
host.close();
console.log(
  `A take-over is ready after ${percentile(waits, 50).toFixed(0)} ms (the slowest ${Math.max(...waits).toFixed(0)})`,
);
for (const name of ["tickreel-arcade.js", "tickreel-deathmatch-arcade.js", "arcade.html"]) {
  const file = readFileSync(join(site, name));
  console.log(
    `${name}: ${(file.length / 1000).toFixed(0)} KB, ${(gzipSync(file).length / 1000).toFixed(0)} gzipped`,
  );
}
