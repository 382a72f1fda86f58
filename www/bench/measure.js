// What the benchmarks of the player and the Arcade share.

import { readFileSync } from "node:fs";
import { launch } from "../harness/browser.js";
import { percentile } from "./percentile.js";

/** @typedef {import("puppeteer-core").Page} Page */

/**
 * @param {string} what
 * @param {number} value
 * @param {number} budget
 * @param {string} unit
 */
export function report(what, value, budget, unit, aside = "") {
  const isMet = value <= budget;
  console.log(
    `${what}: ${value.toFixed(1)} ${unit}${aside}; ${isMet ? "within" : "OVER"} ${budget}`,
  );
  if (!isMet) process.exitCode = 1;
}

/**
 * Does some work in a browser that has only just started, on a page of 1280 by 720.
 * @template T
 * @param {(page: Page) => Promise<T>} work
 */
export async function inNewBrowser(work) {
  const browser = await launch("chromium");
  try {
    const page = await browser.newPage();
    await page.setViewport({ width: 1280, height: 720 });
    // Its own start-up keeps both cores busy for a while, which is no part of the player's time.
    await new Promise((resolve) => setTimeout(resolve, 2500));
    return await work(page);
  } finally {
    await browser.close();
  }
}

/**
 * The size of all the browser's processes, which counts canvases and the compositor's layers.
 * @param {Page} page
 */
export async function megabytesOf(page) {
  const [tab, whole] = [
    await page.createCDPSession(),
    await page.browser().target().createCDPSession(),
  ];
  await new Promise((resolve) => setTimeout(resolve, 1500));
  await tab.send("HeapProfiler.collectGarbage");
  const { processInfo } = await whole.send("SystemInfo.getProcessInfo");
  // Linux's proportional size counts memory that two of them share once, and not twice.
  const sizes = processInfo.map(({ id }) =>
    /^Pss: +(\d+)/m.exec(readFileSync(`/proc/${id}/smaps_rollup`, "utf8")),
  );
  return sizes.reduce((sum, size) => sum + (Number(size?.[1]) * 1024) / 1e6, 0);
}

/**
 * Reports the script time of the frames that a page draws from now on, and gives how many a second.
 * @param {Page} page
 * @param {string} what
 * @param {number} seconds
 */
export async function timeFrames(page, what, seconds) {
  const times = await page.evaluate(async (seconds) => {
    /** @type {Map<number, number>} */
    const times = new Map();
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (callback) =>
      request((now) => {
        const started = performance.now();
        callback(now);
        times.set(now, (times.get(now) ?? 0) + performance.now() - started);
      });
    await new Promise((resolve) => setTimeout(resolve, 1000 * seconds));
    return [...times.values()];
  }, seconds);
  const [rate, slowest] = [times.length / seconds, Math.max(...times)];
  const aside = `, at ${rate.toFixed(0)} frames a second (the slowest ${slowest.toFixed(1)})`;
  report(`Script in 95% of frames, ${what}`, percentile(times, 95), 8, "ms", aside);
  return rate;
}
