// The player's budgets: download, first frame, seeking, frame time and memory. It fails if one is missed.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { serve } from "../harness/site.js";
import { inNewBrowser, megabytesOf, report, timeFrames } from "./measure.js";
import { percentile } from "./percentile.js";

/** @typedef {import("../src/player.js").TickreelPlayer} Player */
/** @typedef {import("puppeteer-core").Page} Page */

const COLD_STARTS = 7;
const SEEKS = 500;
const PLAY_SECONDS = 10;
const PLAYERS = 20;
const PLAYER =
  '<tickreel-player src="match" fill style="position: fixed; inset: 0"></tickreel-player>';

const site = await serve();
site.files.set("match", readFileSync("../replays/gallery/comeback.replay"));

/**
 * Gives the player once it is verified.
 * @param {Page} page
 */
async function openPlayer(page) {
  await page.goto(site.url);
  return page.evaluateHandle(async (markup) => {
    document.body.innerHTML = markup;
    const player = /** @type {Player} */ (document.body.firstChild);
    await player.verified;
    return player;
  }, PLAYER);
}

/** @param {Page} page */
async function download(page) {
  /** @type {string[]} */
  const asked = [];
  page.on("request", (request) => asked.push(request.url().slice(site.url.length)));
  await openPlayer(page);
  const files = asked.filter((name) => !["", "match", "favicon.ico"].includes(name));
  const sizes = files.map(
    (name) => gzipSync(/** @type {Buffer} */ (site.files.get(name))).length / 1000,
  );
  const parts = files.map((name, n) => `${name} ${sizes[n].toFixed(1)}`).join(", ");
  report(
    "Download, gzipped",
    sizes.reduce((a, b) => a + b),
    150,
    "KB",
    ` (${parts})`,
  );
}

/**
 * From the last byte of the replay, so it includes fetching the game's script from loopback.
 * @param {Page} page
 */
async function firstFrame(page) {
  await page.goto(site.url);
  return page.evaluate(async (markup) => {
    document.body.innerHTML = markup;
    await /** @type {Player} */ (document.body.firstChild).ready;
    // A task that is queued in a frame's callback runs once that frame is painted.
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const [arrival] = performance.getEntriesByName(new URL("match", location.href).href);
    return performance.now() - /** @type {PerformanceResourceTiming} */ (arrival).responseEnd;
  }, PLAYER);
}

/**
 * The budget is on the promise: simulating, drawing every canvas and updating the panels. The whole
 * frame adds the browser's layout and, with no GPU, its rasterising in software.
 * @param {Page} page
 */
async function seeks(page) {
  const player = await openPlayer(page);
  const times = await player.evaluate(async (player, count) => {
    const times = [];
    const { port1, port2 } = new MessageChannel();
    for (let n = 1; n <= count; n++) {
      await new Promise((resolve) => setTimeout(resolve, 30));
      await new Promise(requestAnimationFrame);
      const started = performance.now();
      await player.seek((n * 7919) % (player.ticks + 1));
      const drawn = performance.now() - started;
      port2.postMessage(null);
      await new Promise((resolve) => (port1.onmessage = resolve));
      times.push({ drawn, painted: performance.now() - started });
    }
    return times;
  }, SEEKS);
  /** @param {number[]} values */
  const spread = (values) =>
    `median ${percentile(values, 50).toFixed(1)}, 95% within ${percentile(values, 95).toFixed(1)}`;
  const drawn = times.map(({ drawn }) => drawn);
  report("The slowest seek", Math.max(...drawn), 16, "ms", ` (${spread(drawn)})`);
  console.log(
    `  to the end of the browser's frame: ${spread(times.map(({ painted }) => painted))}`,
  );
}

/**
 * @param {Page} page
 * @param {string} what
 * @param {Record<string, string>} attributes
 */
async function frames(page, what, attributes, enlarge = false) {
  const player = await openPlayer(page);
  if (enlarge) await page.click("tickreel-player >>> .eye");
  await player.evaluate(async (player, attributes) => {
    for (const pair of Object.entries({ loop: "", ...attributes })) player.setAttribute(...pair);
    await player.seek(1000);
    player.play();
  }, attributes);
  await timeFrames(page, what, PLAY_SECONDS);
}

/** @param {Page} page */
async function memory(page) {
  await openPlayer(page);
  const before = await megabytesOf(page);
  await page.evaluate(async (markup) => {
    document.body.insertAdjacentHTML("beforeend", markup);
    for (const player of /** @type {Player[]} */ ([...document.body.children])) {
      await player.verified;
      await player.seek(2000);
    }
  }, PLAYER.repeat(PLAYERS));
  report(
    "Memory for each further player",
    ((await megabytesOf(page)) - before) / PLAYERS,
    32,
    "MB",
  );
}

await inNewBrowser(download);
const starts = [];
for (let start = 0; start < COLD_STARTS; start++) starts.push(await inNewBrowser(firstFrame));
report(
  "The slowest first frame",
  Math.max(...starts),
  300,
  "ms",
  ` (median ${percentile(starts, 50).toFixed(0)})`,
);
await inNewBrowser(seeks);
await inNewBrowser((page) => frames(page, "with eight views", {}));
await inNewBrowser((page) =>
  frames(page, "at 16× with every overlay", { speed: "16", overlays: "zones trails deaths" }),
);
await inNewBrowser((page) => frames(page, "with the big view as well", {}, true));
await inNewBrowser(memory);
site.close();
