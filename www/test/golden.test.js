// The same hashes at every tick: natively, in Chromium and in Firefox.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { launch } from "../harness/browser.js";
import { scratch, tickreel } from "../harness/cli.js";
import { recordedHashes } from "../harness/replay.js";

const golden = resolve("../replays/golden");
const expected = JSON.parse(readFileSync(join(golden, "expected.json")));

// A fresh match shows that the bundle agrees with the program that ships it.
tickreel("match", "deathmatch", "--map", "pool", "--seed", "77", "--out", "fresh.replay");
tickreel(
  "match",
  "gospers",
  "--size",
  "48x32",
  "--ticks",
  "600",
  "--seed",
  "77",
  "--out",
  "world.replay",
);
tickreel("match", "zappy", "--ticks", "2000", "--seed", "77", "--out", "race.replay");
const replays = [
  ...Object.keys(expected).map((name) => [name, join(golden, name)]),
  ["a fresh match", join(scratch, "fresh.replay")],
  ["a fresh world", join(scratch, "world.replay")],
  ["a fresh race", join(scratch, "race.replay")],
];

for (const name of ["chromium", "firefox"]) {
  describe(name, () => {
    let browser;
    before(async () => (browser = await launch(name)));
    after(() => browser?.close());

    for (const [title, path] of replays) {
      test(`${title} gives the native hashes`, async () => {
        tickreel("export", path, "--out", "page.html");
        const page = await browser.newPage();
        await page.goto(pathToFileURL(join(scratch, "page.html")).href);

        // The player compares every tick itself. Some are compared here too, out of order, so
        // that a player which checked nothing could not pass.
        const recorded = recordedHashes(readFileSync(path));
        const last = recorded.length - 1;
        const ticks = [last, 0, ...Array.from({ length: 40 }, (_, n) => (n * 7919) % last)];
        const { status, hashes } = await page.evaluate(async (ticks) => {
          const player = document.querySelector("tickreel-player");
          const hashes = [];
          for (const tick of ticks) hashes.push(await player.seek(tick).then(() => player.hash));
          return { status: await player.verified, hashes };
        }, ticks);
        await page.close();

        assert.deepEqual(status, { state: "verified", tick: last, flaw: null });
        assert.deepEqual(
          hashes,
          ticks.map((tick) => recorded[tick]),
        );
        assert.equal(hashes[0], JSON.parse(tickreel("inspect", path, "--tick", `${last}`)).hash);
      });
    }
  });
}
