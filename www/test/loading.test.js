// The element on a served page: good files, bad files, and what the command line says of the same.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { attempt, scratch, tickreel } from "../harness/cli.js";
import { edited, recordedHashes } from "../harness/replay.js";
import { serve } from "../harness/site.js";
import { gameNamedIn } from "../src/catalogue.js";
import { browser, useBrowser } from "./browsers.js";

tickreel("match", "deathmatch", "--seed", "1", "--out", "good.replay");
const good = readFileSync(join(scratch, "good.replay"));

let page, site;
useBrowser("chromium", async () => {
  [page, site] = [await browser.newPage(), await serve()];
  await page.goto(site.url);
});
after(() => site?.close());

/** Puts a new player on the page, and gives all that it reports once it has settled. */
function open(content, attributes = {}) {
  site.files.set("x.replay", content);
  return page.evaluate(async (attributes) => {
    const player = (window.player = document.createElement("tickreel-player"));
    for (const pair of Object.entries({ src: "x.replay", ...attributes }))
      player.setAttribute(...pair);
    const events = {};
    for (const type of ["ready", "desync", "error"]) {
      player.addEventListener(type, (event) => (events[type] = event.detail ?? event.message));
    }
    document.body.replaceChildren(player);
    const error = await player.ready.then(
      () => null,
      ({ message }) => message,
    );
    if (!error) await player.verified;
    const [message, badge, notice] = [".message", ".badge", ".notice"].map((selector) => {
      const element = player.shadowRoot.querySelector(selector);
      return element.checkVisibility() ? element.textContent : null;
    });
    return { error, events, message, badge, notice, tick: player.tick, ticks: player.ticks };
  }, attributes);
}

function verifyNatively(bytes) {
  writeFileSync(join(scratch, "x.replay"), bytes);
  return attempt("verify", "x.replay");
}

function withHeader(change) {
  return edited(good, ([head]) => {
    const header = JSON.parse(head.content);
    change(header);
    head.content = Buffer.from(JSON.stringify(header));
  });
}

const bad = [
  [/is empty/, Buffer.alloc(0)],
  [/is an HTML page/, Buffer.from("<!DOCTYPE html><h1>502 Bad Gateway</h1>")],
  [/is a Git LFS pointer/, Buffer.from("version https://git-lfs.github.com/spec/v1\n")],
  [/cogame-vizdoom-deathmatch/, Buffer.from("COWLDVZD\x01\0\0\0")],
  [/has replay format 2/, Buffer.from(good).fill(2, 8, 9)],
  [/rules version 2/, withHeader((header) => (header.rules = 2))],
  [/is a replay of "<b>"/, withHeader((header) => (header.game = "<b>"))],
  [/has a damaged chunk/, Buffer.from(good).fill(0, 9000, 9010)],
  [/health\.hits is 0/, withHeader(({ config }) => (config.health.hits = 0))],
  [/map\.walls has/, withHeader(({ config }) => config.map.walls.push([0, 0, 2 ** 31 - 1, 1]))],
  [/there are 7 seats/, withHeader(({ seats }) => seats.pop())],
  [/inflates to more than the limit/, edited(good, (chunks) => (chunks[1].claims = 2 ** 31))],
  [/longer than the limit of 10000000 ticks/, edited(good, (chunks) => (chunks.at(-1).tick = 1e8))],
  [/before the end of its header/, good.subarray(0, 100)],
];

for (const [cause, bytes] of bad) {
  test(`the viewer and the command line both say: ${cause.source}`, async () => {
    const { error, events, message, badge } = await open(bytes);
    assert.match(error, cause);
    assert.deepEqual([message, events, badge], [error, { error }, null]);
    const { status, stderr } = verifyNatively(bytes);
    assert.deepEqual([status, stderr], [1, `error: ${error}\n`]);
  });
}

test("a file over the size limit is refused before it is downloaded", async () => {
  const endless = (_, response) =>
    response.writeHead(200, { "content-length": 2 ** 30 }).write("T");
  assert.equal((await open(endless)).message, "x.replay is over the size limit of 256 MiB");
});

test("a missing file says so", async () => {
  assert.match((await open(undefined)).message, /could not be downloaded: the host said 404/);
});

test("a gzipped replay simply opens", async () => {
  assert.equal((await open(gzipSync(good))).badge, "Verified: all 2592 ticks");
  assert.equal(verifyNatively(gzipSync(good)).status, 0);
});

test("the game is read from a replay before any engine is loaded", async () => {
  const other = withHeader((header) => (header.game = "other"));
  const names = await Promise.all([good, gzipSync(other), Buffer.from("no")].map(gameNamedIn));
  assert.deepEqual(names, ["deathmatch", "other", undefined]);
});

test("a cut-off replay plays as far as it goes, and says so", async () => {
  const { badge, notice, ticks } = await open(good.subarray(0, good.length / 2));
  assert.deepEqual([badge, ticks], ["Cut off: verified to tick 1024", 1024]);
  assert.match(notice, /cut off: it plays to tick 1024/);
  const hash = await page.evaluate(() => window.player.seek(5000).then(() => window.player.hash));
  assert.equal(hash, recordedHashes(good)[1024]);
});

test("a changed input shows as divergence at its tick", async () => {
  let changedAt;
  const tampered = edited(good, (chunks) => {
    const { tick, content } = chunks.filter(({ kind }) => kind === "INPT")[1];
    const idle = content.findIndex((byte) => byte !== 0);
    // The first record that is not empty: its length, a seat, and that seat's buttons.
    content[idle + 2] ^= 1;
    changedAt = tick + idle;
  });
  const { badge, notice, events } = await open(tampered);
  assert.deepEqual([badge, events.desync.tick], [`Diverged at tick ${changedAt}`, changedAt]);
  assert.match(notice, /it recorded the hash [0-9a-f]{8}, but the rules give/);
  const { status, stderr } = verifyNatively(tampered);
  assert.ok(status === 1 && stderr.includes(`diverges at tick ${changedAt}:`), stderr);
  assert.equal(attempt("inspect", "x.replay").status, 1);
});

test("start, end, autoplay and loop play a clip over and over", async () => {
  const { events } = await open(good, { start: 500, end: 520, autoplay: "", loop: "", speed: 4 });
  assert.deepEqual(events.ready, { tick: 500 });
  const ticks = await page.evaluate(async () => {
    const ticks = [];
    while (ticks.filter((tick) => tick === 500).length < 2) {
      await new Promise((next) =>
        window.player.addEventListener("timeupdate", next, { once: true }),
      );
      ticks.push(window.player.tick);
    }
    return ticks;
  });
  assert.deepEqual([Math.min(...ticks), Math.max(...ticks)], [500, 520]);
});

test("a new src replaces the replay, or the error", async () => {
  await open(Buffer.alloc(0));
  site.files.set("good.replay", good);
  const status = await page.evaluate(() => {
    window.player.src = "good.replay";
    return window.player.verified;
  });
  assert.equal(status.state, "verified");
});

test("the scoreboard keeps its colour on a page with no doctype", async () => {
  await open(good);
  const colours = await page.$$eval("tickreel-player >>> :is(.now, .net)", (all) =>
    all.map((element) => getComputedStyle(element).color),
  );
  assert.deepEqual([colours.length, new Set(colours).size], [9, 1]);
});
