// How long the browser takes to re-simulate and check a match, beside plain hashing in the same page.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { launch } from "../harness/browser.js";
import { scratch, setting, tickreel } from "../harness/cli.js";
import { serve } from "../harness/site.js";
import { percentile } from "./percentile.js";

const ROUNDS = 31;

/**
 * Runs in the page. Times are in milliseconds.
 * @param {number} rounds
 */
async function measure(rounds) {
  /** @param {string} name */
  const bytes = async (name) => new Uint8Array(await (await fetch(name)).arrayBuffer());
  const [match, long] = await Promise.all(["match", "long"].map(bytes));
  const { instance } = await WebAssembly.instantiate(await bytes("yardstick"));
  const hashBlocks = /** @type {(count: number) => number} */ (instance.exports.hash_blocks);
  await import(/** @type {string} */ ("/lib/tickreel-deathmatch.js"));
  /** @type {import("../src/registry.js").Game} */
  const game = Reflect.get(globalThis, Symbol.for("tickreel.games")).get("deathmatch");

  /** @param {() => unknown} work */
  async function time(work) {
    const started = performance.now();
    await work();
    return performance.now() - started;
  }
  /** @param {Uint8Array} replay */
  async function check(replay) {
    const session = await game.open(replay);
    while (!session.verify(256));
    if (JSON.parse(session.status()).state !== "verified") throw new Error(session.status());
    session.free();
  }

  const first = await time(() => check(match));
  /** @type {number[][]} */
  const [hashing, checking, checkingLong] = [[], [], []];
  for (let round = 0; round < rounds; round++) {
    // Ten times over, since browsers blur their clocks by as much as a millisecond.
    hashing.push((await time(() => hashBlocks(10 * 2592))) / 10);
    checking.push(await time(() => check(match)));
    checkingLong.push(await time(() => check(long)));
  }
  return { first, times: [hashing, checking, checkingLong] };
}

const site = await serve();
for (const [name, ticks] of Object.entries({ match: "2592", long: "25920" })) {
  tickreel("match", "deathmatch", "--seed", "1", "--ticks", ticks, "--out", name);
  site.files.set(name, readFileSync(join(scratch, name)));
}
site.files.set("yardstick", readFileSync(setting("YARDSTICK")));

for (const name of /** @type {const} */ (["chromium", "firefox"])) {
  const browser = await launch(name);
  try {
    const page = await browser.newPage();
    await page.goto(site.url);
    const { first, times } = await page.evaluate(measure, ROUNDS);
    const [hashing, checking, long] = times.map((sample) => percentile(sample, 50));
    console.log(`${await browser.version()}
  hashing 2,592 blocks of 240 bytes: ${hashing.toFixed(2)} ms
  opening and checking a match: ${checking.toFixed(1)} ms, ${(checking / hashing).toFixed(1)} times that
  the first time, with compiling: ${first.toFixed(1)} ms
  a match ten times as long: ${long.toFixed(1)} ms`);
  } finally {
    await browser.close();
  }
}
site.close();
