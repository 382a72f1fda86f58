// Watching a replay while it is being written.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { seriousFindings } from "../harness/axe.js";
import { hostWith } from "../harness/host.js";
import { edited, recordedHashes } from "../harness/replay.js";
import { Chase } from "../src/live/chase.js";
import {
  attribute,
  click,
  each,
  inScratch,
  isShown,
  labels,
  MATCH,
  match,
  open,
  page,
  paused,
  post,
  result,
  seek,
  site,
  texts,
  tick,
  usePages,
} from "./driver.js";

usePages();

const other = readFileSync(MATCH.replace("comeback", "streak"));

/** How many bytes of a file it takes to have its first chunks. */
function lengthTo(file, kind, count = 1) {
  let at = 10;
  while (count > 0) {
    count -= Number(file.toString("latin1", at, at + 4) === kind);
    at += 24 + file.readUInt32LE(at + 8);
  }
  return at;
}

/** Serves as much of a file as it is told to, in the way of docs/replay-format.md. */
class Source {
  isDown = false;
  knowsRanges = true;
  /** The first byte that each request asked for. */
  asked = [];
  #places = new Map();

  constructor(file, length) {
    this.restart(file, length);
    site.files.set("live.replay", ({ headers }, response) => {
      const wanted = Number(/\d+/.exec(headers.range ?? "0")[0]);
      const from = this.knowsRanges ? wanted : 0;
      this.asked.push(wanted);
      if (this.isDown) return response.writeHead(502).end();
      if (from > this.length) return response.writeHead(416).end();
      response.writeHead(from > 0 ? 206 : 200).flushHeaders();
      this.#places.set(response, from);
      this.sendTo(this.length);
    });
  }

  sendTo(length) {
    this.length = length;
    for (const [response, from] of this.#places) {
      response.write(this.file.subarray(from, length));
      this.#places.set(response, length);
      if (length === this.file.length) response.end();
    }
  }

  drop() {
    for (const response of this.#places.keys()) response.destroy();
    this.#places.clear();
  }

  restart(file, length) {
    this.drop();
    Object.assign(this, { file, length });
  }
}

/** The page's long waits are cut to a tenth, and the player's events are kept in `heard`. */
async function watch(attributes = "live") {
  await post(`<script>
      const wait = setTimeout;
      window.setTimeout = (then, ms) => wait(then, ms >= 1000 ? ms / 10 : ms);
      window.heard = [];
      for (const type of ["ready", "ended", "desync", "error"]) {
        document.addEventListener(type, () => heard.push(type), true);
      }
    </script><tickreel-player src="live.replay" ${attributes}></tickreel-player>`);
}

const until = (condition) => page.waitForFunction(condition, { polling: 20 });
const untilText = (selector, text) =>
  until(`player.shadowRoot.querySelector("${selector}")?.textContent.startsWith("${text}")`);
const heard = () => page.evaluate("heard");
const isAtEdge = async () => (await each(".lamp", (lamp) => lamp.ariaPressed))[0] === "true";
const drawn = async () => [
  await labels(".beat"),
  await texts(".feed li, .length"),
  await each(".graph, .graph path", (one) => one.getAttribute("viewBox") ?? one.getAttribute("d")),
];

test("a replay that comes in pieces is followed, can be left, and ends as the whole one", async () => {
  const source = new Source(match, 25);
  await watch();
  await until("player.shadowRoot.querySelector('.message').textContent");
  source.sendTo(lengthTo(match, "HEAD") + 3);
  await untilText(".live-word", "Waiting for the match to start");
  assert.deepEqual([await tick(), await paused(), await isAtEdge()], [0, false, true]);

  for (let at = source.length; at < lengthTo(match, "HASH") + 50; at += 49) {
    source.sendTo(at);
    await sleep(1);
  }
  await until("player.tick === 512");
  await untilText(".badge", "Verified so far: 512 ticks");
  assert.equal(await page.evaluate("player.hash"), recordedHashes(match)[512]);

  await click(".toggle");
  source.sendTo(lengthTo(match, "HASH", 2) + 9);
  await untilText(".badge", "Verified so far: 1024 ticks");
  assert.deepEqual([await tick(), await isAtEdge(), await texts(".notice")], [512, false, [""]]);
  assert.deepEqual(await each(".scrubber", (input) => input.max), ["1024"]);
  await seek(1024);
  assert.equal(await isShown(".end-card"), false);
  await page.evaluate(`player.addEventListener("takeover", (event) => {
    window.taken = [...event.detail.bytes];
    event.preventDefault();
  })`);
  await click(".row .take");
  assert.deepEqual(Buffer.from(await page.evaluate("taken")), match.subarray(0, source.length));

  await seek(100);
  await click(".lamp");
  await until("player.tick === 1024");
  assert.deepEqual([await paused(), await isAtEdge()], [false, true]);
  await untilText(".live-word", "Waiting for play to go on");
  assert.deepEqual(await seriousFindings(page), []);

  // Once from the middle of a chunk, and once from a host that starts over.
  for (const [chunks, knowsRanges] of [
    [3, true],
    [4, false],
  ]) {
    const had = source.length;
    source.knowsRanges = knowsRanges;
    source.restart(match, lengthTo(match, "HASH", chunks) + 9);
    await until(`player.tick === ${512 * chunks}`);
    assert.ok(source.asked.includes(had - 4096));
  }
  assert.deepEqual(await heard(), ["ready"]);

  source.sendTo(match.length);
  await until("heard.includes('ended')");
  const verdict = { state: "verified", tick: result.ticks, flaw: null };
  assert.deepEqual(await page.evaluate("player.verified"), verdict);
  assert.deepEqual([await isShown(".end-card"), await isShown(".lamp")], [true, false]);
  assert.deepEqual(await heard(), ["ready", "ended"]);
  await page.evaluate(
    "new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame))",
  );
  const grown = await drawn();
  await open();
  await seek(result.ticks);
  assert.deepEqual(grown, await drawn());
});

test("a stream that is lost or damaged is cut off, and never ends", async () => {
  const source = new Source(match, lengthTo(match, "HASH"));
  await watch();
  await until("player.tick === 512");
  source.isDown = true;
  source.drop();
  await untilText(".live-word", "Reconnecting");
  assert.equal((await page.evaluate("player.verified")).state, "cut-off");
  await until("player.paused");
  assert.deepEqual([source.asked.length, await heard()], [6, ["ready"]]);
  assert.match((await texts(".notice"))[0], /cut off: it plays to tick 512/);

  const damaged = edited(match, (chunks) => {
    chunks.findLast(({ kind }) => kind === "INPT").tick++;
  });
  const second = new Source(damaged, lengthTo(damaged, "HASH"));
  await page.evaluate("player.setAttribute('live', 'again'), player.ready");
  second.sendTo(damaged.length);
  await untilText(".live-word", "The stream has a damaged chunk");
  const verdict = await page.evaluate("player.verified");
  assert.deepEqual([verdict.state, verdict.tick], ["cut-off", result.ticks - (result.ticks % 512)]);
});

test("another match at the same address is opened afresh, but not under a reader's eyes", async () => {
  const source = new Source(match, lengthTo(match, "HASH"));
  source.isDown = true;
  await watch('live="always" theme="dark"');
  await untilText(".message", "Waiting for a match. The stream could not be downloaded");
  source.isDown = false;
  await until("player.tick === 512");

  // It is longer, so only its content tells.
  source.restart(other, lengthTo(other, "HASH", 2));
  await until("player.tick === 1024");
  assert.equal(await page.evaluate("player.hash"), recordedHashes(other)[1024]);
  source.sendTo(other.length);
  await until("heard.includes('ended')");

  await seek(300);
  source.restart(match, lengthTo(match, "HEAD"));
  await untilText(".lamp", "New match");
  assert.deepEqual([await tick(), await texts(".notice")], [300, [""]]);
  await click(".lamp");
  await untilText(".live-word", "Waiting for the match to start");
  assert.deepEqual(await heard(), ["ready", "ready", "ended", "ready"]);
  assert.equal(await attribute("theme"), "dark");

  // The same match begun again agrees with all that it has so far.
  source.sendTo(lengthTo(match, "HASH"));
  await until("player.tick === 512");
  source.restart(match, source.length - 10);
  await until("heard.length === 5 && player.ticks === 0");
});

test("a Zappy server's page follows its game to Ctrl-C, and then the next server's", async (t) => {
  const serve = async (port, ...more) => {
    const server = await hostWith("zappy", "-p", "0", "--seed", "1", "--watch", port, ...more);
    t.after(server.close);
    return server;
  };
  const first = await serve("0", "--bots", "red", "blue", "--out", "watched.replay");
  const recording = await fetch(`${first.url}live.replay`);
  await page.goto(first.url);
  await page.evaluate(`window.player = document.querySelector("tickreel-player");
    window.ended = new Promise((resolve) => player.addEventListener("ended", () => resolve()));
    player.ready`);
  await until(`player.tick > ${(await page.evaluate("player.ticks")) + 50}`);
  assert.equal(await isAtEdge(), true);

  await first.close();
  await page.evaluate("ended");
  const file = readFileSync(inScratch("watched.replay"));
  assert.deepEqual(Buffer.from(await recording.arrayBuffer()), file);
  assert.equal((await page.evaluate("player.verified")).state, "verified");
  assert.equal(await page.evaluate("player.hash"), recordedHashes(file).at(-1));

  // It has the same header, and nobody joins it.
  await serve(new URL(first.url).port, "--out", "next.replay");
  await untilText(".live-word", "Waiting for the match to start");
  assert.equal(await page.evaluate("player.ticks"), 0);
});

test("play at the edge settles at the server's pace, and comes to rest when that stops", () => {
  const chase = new Chase();
  let [now, served, ticks, played] = [0, 0, 0, 0];
  /** Gives each frame's speed as a share of the rate, over the last of so many seconds. */
  const run = (rate, seconds) => {
    const speeds = [];
    for (const end = now + 1000 * seconds; (now += 10) < end;) {
      served += rate / 100;
      // Every third batch is late.
      if ([0, 100, 240].includes(now % 300) && Math.floor(served) > ticks) {
        ticks = Math.floor(served);
        chase.arrive(now);
      }
      const step = chase.share(now, 10) * (ticks - played);
      played += step;
      speeds.push((100 * step) / rate);
    }
    return speeds.slice(-100);
  };
  for (const rate of [100, 10_000, 1, 24]) {
    for (const speed of run(rate, 12)) assert.ok(Math.abs(speed - 1) < 0.35, `${rate}: ${speed}`);
    assert.ok(served - played < 2 + rate / 2, `${rate}: ${served - played} ticks behind`);
  }
  run(0, 1);
  assert.equal(played, ticks);
  chase.arrive(now);
  assert.equal(chase.share(now + 5000, 10), null);
});
