// The hosted site as an app, and the Arcade in Firefox.

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { scratch, setting, tickreel } from "../harness/cli.js";
import { hostFolder, hostWithServe } from "../harness/host.js";
import { edited } from "../harness/replay.js";
import {
  browser,
  click,
  onDisk,
  page,
  played,
  shown,
  text,
  tick,
  until,
  useArcade,
  visit,
} from "./arcade-driver.js";

const isControlled = () => page.evaluate(() => navigator.serviceWorker.controller !== null);
const cacheNames = () => page.evaluate(() => caches.keys());

describe("in Chromium", () => {
  useArcade();

  test("the browser finds the served site installable", async (t) => {
    const host = await hostWithServe();
    // A test's own profile counts as private, where nothing can be installed.
    const tab = await browser.newPage();
    t.after(() => Promise.all([tab.close(), host.close()]));
    const session = await tab.createCDPSession();
    for (const name of ["index.html", "arcade.html"]) {
      await tab.goto(host.url + name);
      assert.deepEqual((await session.send("Page.getAppManifest")).errors, []);
      assert.deepEqual(await session.send("Page.getInstallabilityErrors"), {
        installabilityErrors: [],
      });
    }
  });

  test("after one visit the whole site works with its host gone, and a reload brings a new version", async (t) => {
    const [root, folder] = [join(scratch, "www"), join(scratch, "www", "games")];
    tickreel("match", "deathmatch", "--ticks", "50", "--out", "mine.replay");
    // Too large to be stored unasked, by a chunk that readers skip.
    const ballast = { kind: "junk", tick: 0, content: randomBytes(1_100_000) };
    const large = edited(readFileSync(join(scratch, "mine.replay")), (chunks) =>
      chunks.push(ballast),
    );
    writeFileSync(join(scratch, "large.replay"), large);
    tickreel("site", folder, "mine.replay", "large.replay");
    writeFileSync(join(folder, "blog.html"), "not the site's");
    // This host lets a browser keep every file for a day.
    const host = await hostFolder(root, { "cache-control": "max-age=86400" });
    t.after(host.close);
    await visit("", `${host.url}games/arcade.html`);
    await until(isControlled);
    const [first] = await cacheNames();
    const verified = async (query) => {
      await page.goto(`${host.url}games/replay.html?${query}`);
      return (await page.$eval("tickreel-player", (player) => player.verified)).state;
    };
    assert.equal(await verified("src=replays/large.replay"), "verified");
    await visit("", `${host.url}games/arcade.html`);

    const [bundle, newer] = [setting("TICKREEL_BUNDLE"), join(scratch, "newer")];
    cpSync(bundle, newer, { recursive: true });
    const template = join(newer, "app-arcade.html");
    writeFileSync(template, readFileSync(template, "utf8").replace("<title>", "<title>New "));
    process.env.TICKREEL_BUNDLE = newer;
    tickreel("site", folder, "mine.replay", "large.replay");
    process.env.TICKREEL_BUNDLE = bundle;
    await page.reload();
    assert.match(await page.title(), /^New /);
    await until(async () => !(await cacheNames()).includes(first));

    host.close();
    await visit("seed=3", `${host.url}games/arcade.html`);
    assert.match(await page.title(), /^New /);
    await page.evaluate(() => window.arcade.start());
    await until(async () => (await tick()) > 5);
    assert.equal((await played()).seed, 3);
    assert.equal(await verified("src=replays/mine.replay"), "verified");
    assert.equal(await verified("src=replays/large.replay"), "verified");
    assert.equal(await verified("src=gallery/streak.replay&t=100"), "verified");
    await click(".row .take");
    await shown(".get-ready");
    await page.goto(`${host.url}games/changelog.html`);
    assert.equal(await text("h1"), "Changelog");
    await assert.rejects(page.goto(`${host.url}games/blog.html`), /ERR_CONNECTION_REFUSED/);
  });
});

describe("in Firefox", () => {
  useArcade("firefox");

  test("a game and its take-over both verify", async () => {
    await visit("seed=5", onDisk("arcade.html"));
    await click(".start");
    await page.keyboard.down("s");
    await page.mouse.move(640, 100);
    await page.mouse.down();
    await until(async () => (await tick()) > 30);
    await page.mouse.up();
    await page.keyboard.press("Escape");
    const game = await played();
    assert.ok(game.seats[0].shots_fired > 0 && game.state().cogs[0].buttons & 2);

    await click("[data-go=end]");
    await click(".end-card .close");
    await click('[aria-label="Take over BLUE-beta"]');
    assert.match(await text(".get-ready h2"), /^BLUE-beta/);
    await page.keyboard.press("w");
    await until(async () => (await tick()) > game.ticks + 10);
    assert.deepEqual((await played()).parent, { id: game.id, tick: game.ticks, seat: 3 });
  });
});
