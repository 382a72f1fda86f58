// Protozoa in a crowd: the native cost of a tick as the crowd grows, and the browser's frame time.
// It fails if a budget is missed.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { scratch, tickreel } from "../harness/cli.js";
import { inNewBrowser, report, timeFrames } from "./measure.js";
import { percentile } from "./percentile.js";

/** @typedef {import("puppeteer-core").Page} Page */
/** @typedef {import("../src/arcade/arcade.js").TickreelArcade} Arcade */

const [CELLS, FOOD] = [200, 2000];
/** Some are always dead, merged or eaten, so more are strewn. The counts are then checked. */
const [SPARE_CELLS, SPARE_FOOD] = [1.1, 1.3];
const [SECONDS, RATE] = [15, 30];
const TICKS = 2 * SECONDS * RATE;
/** From a quarter of the crowd to four times it, the cost of each member may grow by this much. */
const MOST_BEND = 1.5;

/**
 * Writes a level with so many times the crowd, in so many times 72 by 40 tiles, and gives its path.
 * @param {number} crowd
 * @param {number} room
 */
function level(crowd, room) {
  const [width, height] = [72, 40].map((side) => Math.round(side * Math.sqrt(room)));
  const rows = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => {
      if (x === width >> 1 && y === height >> 1) return "@";
      if (x === 1 && y === 1) return "*";
      return Math.hypot((x % 18) - 9, (y % 13) - 3) < 2.3 ? "#" : ".";
    }).join(""),
  );
  const path = join(scratch, `crowd-${crowd}-${room}.toml`);
  const [cells, food] = [CELLS * SPARE_CELLS, FOOD * SPARE_FOOD].map((n) => Math.round(n * crowd));
  const settings = `scattered_cells = ${cells}\nscattered_food = ${food}`;
  writeFileSync(path, `${settings}\nmap = '''\n${rows.join("\n")}'''`);
  return path;
}

/**
 * Fails unless a replay has the whole crowd at every fifth second.
 * @param {string} replay
 */
function checkCrowd(replay) {
  const { ticks } = JSON.parse(tickreel("inspect", replay, "--json"));
  if (ticks < 0.95 * SECONDS * RATE) throw new Error(`the game only came to tick ${ticks}`);
  for (let tick = 0; tick <= ticks; tick += 5 * RATE) {
    const { cells, food } = JSON.parse(tickreel("inspect", replay, "--tick", `${tick}`));
    if (cells.length < CELLS || food < FOOD)
      throw new Error(`at tick ${tick} there are only ${cells.length} cells and ${food} bits`);
  }
}

writeFileSync(join(scratch, "persists.toml"), "goal.persists = true");
const IDLE = ["--idle", "--ticks", `${TICKS}`, "--config", "persists.toml"];

/**
 * Microseconds for a tick, with its hash: the median of five runs.
 * @param {string} path
 */
function tickTime(path) {
  const run = () =>
    JSON.parse(tickreel("bench", "protozoa", "--level", path, ...IDLE, "--matches", "3", "--json"));
  return percentile(
    Array.from({ length: 5 }, () => 1e6 / run().ticks_per_second),
    50,
  );
}

const CROWDS = [0.25, 0.5, 1, 2, 4];
for (const isRoomy of [true, false]) {
  const times = CROWDS.map((crowd) => tickTime(level(crowd, isRoomy ? crowd : 1)));
  const each = CROWDS.map((crowd, n) => `${CELLS * crowd} cells ${times[n].toFixed(0)} µs`);
  const where = isRoomy ? "in room that grows with them" : "in the same room";
  console.log(`A native tick, ${where}: ${each.join(", ")}`);
  const bend = times[4] / CROWDS[4] / (times[0] / CROWDS[0]);
  report("  The cost of each, in the largest crowd over the smallest", bend, MOST_BEND, "times");
}

const crowd = level(1, 1);
const site = join(scratch, "site");
tickreel("match", "protozoa", "--level", crowd, ...IDLE, "--seed", "1", "--out", "crowd.replay");
checkCrowd("crowd.replay");
tickreel("site", site);
tickreel("export", "crowd.replay", "--out", "crowd.html");

/**
 * Swims in a wide circle, with sound and saving on.
 * @param {Page} page
 * @param {string} what
 * @param {{file?: string, stage?: string, camera?: string}} choice
 */
async function play(page, what, { file, stage = "", camera = "auto" }) {
  await page.goto(`${pathToFileURL(site)}/arcade.html?game=protozoa&seed=1&level=${stage}`);
  const part = async (/** @type {string} */ selector) => {
    const found = await page.waitForSelector(`tickreel-arcade >>> ${selector}`);
    return /** @type {import("puppeteer-core").ElementHandle<HTMLInputElement>} */ (found);
  };
  const arcade = await page.evaluateHandle(
    () => /** @type {Arcade} */ (document.querySelector("tickreel-arcade")),
  );
  await arcade.evaluate((arcade) => arcade.ready);
  await (await part("[name=camera]")).select(camera);
  if (file) {
    await (await part(".dialog [type=file]")).uploadFile(file);
    await part(".unload:not([hidden])");
    await (await part(".start")).click();
  } else {
    await arcade.evaluate((arcade) => arcade.start());
  }
  const timing = timeFrames(page, what, SECONDS);
  /** @type {import("puppeteer-core").KeyInput[]} */
  const keys = ["KeyD", "KeyD", "KeyS", "KeyA", "KeyW"];
  for (const key of keys) {
    await page.keyboard.down(key);
    await sleep((1000 * SECONDS) / keys.length);
    await page.keyboard.up(key);
  }
  await timing;
  const bytes = await arcade.evaluate((arcade) => [...arcade.replay()]);
  writeFileSync(join(scratch, "played.replay"), Buffer.from(bytes));
  if (file) checkCrowd("played.replay");
}

await inNewBrowser((page) => play(page, "playing in the crowd", { file: crowd }));
await inNewBrowser((page) =>
  play(page, "with all of it on screen", { file: crowd, camera: "whole" }),
);
await inNewBrowser(async (page) => {
  await page.setViewport({ width: 390, height: 844, deviceScaleFactor: 2 });
  await play(page, "in the crowd at 390 × 844 and twice the pixels", { file: crowd });
});
await inNewBrowser((page) => play(page, "in Wisp, the busiest level", { stage: "wisp" }));
await inNewBrowser(async (page) => {
  await page.goto(pathToFileURL(join(scratch, "crowd.html")).href);
  await page.$eval("tickreel-player", async (element) => {
    const player = /** @type {import("../src/player.js").TickreelPlayer} */ (element);
    await player.verified;
    player.play();
  });
  await timeFrames(page, "watching the crowd", SECONDS);
});
