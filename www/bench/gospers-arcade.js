// Gospers' frame time in each live mode, and a huge world's pace and memory. It fails if a budget is missed.

import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { scratch, tickreel } from "../harness/cli.js";
import { inNewBrowser, report, timeFrames } from "./measure.js";

/** @typedef {import("puppeteer-core").Page} Page */
/** @typedef {import("../src/arcade/arcade.js").TickreelArcade} Arcade */

const PLAY_SECONDS = 15;
const RATE = 24;
/** The huge world evolves for this long first, and is then played past one of its keyframes. */
const [EVOLVED_TICKS, HUGE_SECONDS] = [12_000, 110];
const LEAST_GOSPERS = 20_000;

const site = join(scratch, "site");
tickreel("site", site);

/**
 * @param {Page} page
 * @param {string} query
 */
async function visit(page, query) {
  await page.goto(`${pathToFileURL(site)}/arcade.html?game=gospers&seed=7&${query}`);
  const arcade = await page.evaluateHandle(
    () => /** @type {Arcade} */ (document.querySelector("tickreel-arcade")),
  );
  await arcade.evaluate((arcade) => arcade.ready);
  return {
    start: () => arcade.evaluate((one) => one.start()),
    tick: () => arcade.evaluate((one) => one.tick),
  };
}

/**
 * With all of the world on show, and then close up while the camera moves and a gosper is inspected.
 * @param {Page} page
 */
async function creative(page) {
  const { start, tick } = await visit(page, "mode=creative");
  await start();
  await timeFrames(page, "Creative, the whole world", PLAY_SECONDS);
  for (let step = 0; step < 3; step++) await page.keyboard.press("Equal");
  await page.keyboard.press("Enter");
  await Promise.all([timeFrames(page, "Creative, close up", PLAY_SECONDS), wander(page)]);

  for (let step = 0; step < 6; step++) await page.keyboard.press("Period");
  const before = await tick();
  await sleep(1000 * PLAY_SECONDS);
  const speed = ((await tick()) - before) / PLAY_SECONDS / RATE;
  console.log(`Creative at full speed: ${speed.toFixed(0)} times real time`);
}

/**
 * @param {Page} page
 * @param {string} mode
 */
async function hero(page, mode) {
  const { start, tick } = await visit(page, `mode=${mode}`);
  await start();
  await page.keyboard.down("Space");
  await Promise.all([timeFrames(page, `as a hero in ${mode}`, PLAY_SECONDS), wander(page)]);
  const reached = await tick();
  if (reached >= (RATE - 1) * PLAY_SECONDS) return;
  console.log(`It came only to tick ${reached}, so it did not keep to real time`);
  process.exitCode = 1;
}

/**
 * Goes round a square.
 * @param {Page} page
 */
async function wander(page) {
  for (let second = 0; second < PLAY_SECONDS; second++) {
    const key = /** @type {const} */ (["KeyD", "KeyS", "KeyA", "KeyW"])[second % 4];
    await page.keyboard.down(key);
    await sleep(990);
    await page.keyboard.up(key);
  }
}

/**
 * @param {Page} page
 * @param {string} world A file.
 */
async function huge(page, world) {
  await page.evaluateOnNewDocument(() => {
    /** @type {WebAssembly.Memory[]} */
    const memories = [];
    const { instantiate } = WebAssembly;
    /** @type {(module: WebAssembly.Module, imports: WebAssembly.Imports) => Promise<unknown>} */
    const noted = async (module, imports) => {
      const instance = await instantiate(module, imports);
      memories.push(/** @type {WebAssembly.Memory} */ (instance.exports.memory));
      return instance;
    };
    const wasmBytes = () => memories.reduce((sum, { buffer }) => sum + buffer.byteLength, 0);
    Object.assign(WebAssembly, { instantiate: noted });
    Object.assign(window, { wasmBytes });
  });
  const { tick } = await visit(page, "mode=creative");
  const picker = await page.waitForSelector(">>> .dialog [type=file]");
  await /** @type {import("puppeteer-core").ElementHandle<HTMLInputElement>} */ (picker).uploadFile(
    world,
  );
  await page.locator(">>> .unload").wait();
  await page.locator(">>> .start").click();
  const census = await page.locator(">>> .tally strong").waitHandle();
  const count = () => census.evaluate((one) => Number(one.textContent.replaceAll(",", "")));

  const [first, before, started] = [await count(), await tick(), performance.now()];
  const frames = await page.evaluate(async (seconds) => {
    let count = 0;
    for (const end = performance.now() + 1000 * seconds; performance.now() < end; count++) {
      await new Promise(requestAnimationFrame);
    }
    return count;
  }, HUGE_SECONDS);
  const pace = ((await tick()) - before) / ((performance.now() - started) / 1000);
  const last = await count();
  console.log(
    `A huge world of ${first} to ${last} gospers: ${pace.toFixed(1)} ticks a second, at ${(frames / HUGE_SECONDS).toFixed(0)} frames`,
  );
  if (pace < RATE - 0.5 || Math.min(first, last) < LEAST_GOSPERS) process.exitCode = 1;

  const { JSHeapTotalSize: heap = 0 } = await page.metrics();
  const wasm = Number(await page.evaluate("wasmBytes()"));
  const aside = `, of which ${(wasm / 1e6).toFixed(0)} is WebAssembly's`;
  report("Its memory", (wasm + heap) / 1e6, 256, "MB", aside);
}

const [replay, world] = ["huge.replay", "huge.world"].map((name) => join(scratch, name));
tickreel(
  "match",
  "gospers",
  "--seed",
  "7",
  "--size",
  "huge",
  "--ticks",
  `${EVOLVED_TICKS}`,
  "--out",
  replay,
);
tickreel("export", replay, "--out", world);

await inNewBrowser(creative);
await inNewBrowser((page) => hero(page, "arcade"));
await inNewBrowser((page) => hero(page, "rogue"));
await inNewBrowser((page) => huge(page, world));
