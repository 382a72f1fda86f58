// Realm: played in the Arcade from the first seat and from the last, and watched in the player.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { seriousFindings } from "../harness/axe.js";
import { tickreel } from "../harness/cli.js";
import {
  checked,
  click,
  each,
  frames,
  onDisk,
  onPicture,
  page,
  PHONE,
  played,
  press,
  shown,
  SITE,
  stopClock,
  text,
  ticks,
  useArcade,
  visit,
} from "./arcade-driver.js";

useArcade();

const GOLDEN = join(import.meta.dirname, "../../replays/golden/gospers-realm.replay");
/** A person's name in that replay, and a tick at which they are there. */
const [MARKUP, MIDWAY] = ["<b>Ann</b>", 1000];

const names = () =>
  each(".leaderboard bdi", (all) =>
    all.filter((one) => one.checkVisibility()).map((one) => one.textContent),
  );
const colonyOf = (game, wanted) => game.contest.realm.colonies.find(({ seat }) => seat === wanted);

/** Comes to the first ticks of play, at the last seat. */
async function takeOver(replay, tick) {
  await stopClock();
  await visit("game=gospers");
  await page.evaluate(
    (bytes, tick) =>
      window.arcade.takeOver({ game: "gospers", bytes: new Uint8Array(bytes), tick, seat: 31 }),
    [...readFileSync(replay)],
    tick,
  );
  await ticks(2);
}

test("a newcomer picks a colour for nothing, settles, and then pays to change it", async () => {
  await stopClock();
  await visit("game=gospers&seed=7&mode=realm");
  await click(".start");
  await shown(".dominion");
  await ticks(2);
  assert.equal(await text(".price"), "Free until you first use a power");
  assert.equal(await each(".pins i", (pins) => pins.length), 5);
  await press("Home", "ArrowRight", "ArrowRight");
  const promised = await each(".allies bdi", (all) => all.map((one) => one.textContent));
  await press("Enter");
  await ticks(2);
  const entered = await played();
  const { hue, mana, kin } = colonyOf(entered, 0);
  assert.deepEqual([hue, mana], [2, 120]);
  assert.deepEqual(
    promised,
    kin.map((seat) => colonyOf(entered, seat).name),
  );

  await page.mouse.click(...(await onPicture([64 * 16, 40 * 16])));
  await ticks(12);
  await press("KeyC");
  assert.equal(await text(".price"), "Costs 60 mana");
  const friend = colonyOf(entered, 3);
  await (
    await shown(".dyeing input")
  ).evaluate((slider, hue) => {
    slider.value = hue;
    slider.dispatchEvent(new Event("input"));
  }, friend.hue);
  await click(".dyeing .primary");
  await ticks(2);
  assert.match(await text(".leaderboard .kin"), new RegExp(`${friend.name} kin bot`));
  assert.match(
    await text(".ticker"),
    new RegExp(`\\(you\\) changes colour.* joins ${friend.name}`),
  );

  const game = await played();
  const { regain, usage } = game.contest.realm;
  assert.deepEqual([colonyOf(game, 0).hue, game.contest.seats[0].spent], [friend.hue, 90]);
  assert.equal(
    await text(".pace"),
    `+${regain} mana a minute Slowed from 240: all colonies are using ${usage} a minute`,
  );

  await press("KeyC", "Home", "Enter");
  assert.match(await text(".price"), /^Costs 60 mana, and you have 3\d$/);
  await press("Escape");
  assert.equal(await page.evaluate(() => window.arcade.paused), false);
  assert.deepEqual(await each(".dyeing", (all) => all.map((card) => card.hidden)), [true]);
});

test("names are only text, and other people can be written to only online", async () => {
  await takeOver(GOLDEN, MIDWAY);
  const { colonies } = (await played()).contest.realm;
  assert.deepEqual(
    await names(),
    colonies.map(({ name }) => name),
  );
  assert.ok((await names()).includes(MARKUP));
  assert.match(await text(".leaderboard .you"), /Zoë you/);
  const offered = () =>
    each("[data-message]", (all) =>
      all.filter((one) => one.checkVisibility()).map((one) => one.dataset.message),
    );
  assert.deepEqual(await offered(), []);
  await (await shown(".frame")).evaluate((frame) => frame.classList.add("online"));
  assert.deepEqual((await offered()).sort(), [MARKUP, "Idris"]);
});

test("on a phone, the last of 32 colonies has its row in view, and all passes axe", async () => {
  const [full, bots] = [join(SITE, "full.replay"), Array(31).fill("normal").join()];
  const options = ["--bots", bots, "--seed", "1", "--ticks", "100", "--out", full];
  tickreel("match", "gospers", "--mode", "realm", ...options);
  await page.setViewport(PHONE);
  await takeOver(full, 100);
  assert.deepEqual(await seriousFindings(page), [], "the card");
  await (await shown(".begin")).tap();
  await frames(1, 24);
  assert.match(await text(".leaderboard .you"), /^32 /);
  const [list, own, belt] = await Promise.all(
    [".ranks", ".you", ".powers"].map(async (part) => (await shown(part)).boundingBox()),
  );
  assert.ok(own.y >= list.y && own.y + own.height <= list.y + list.height + 1);
  assert.ok(belt.y + belt.height <= PHONE.height);
  await page.evaluate(() => window.arcade.setAttribute("theme", "dark"));
  assert.deepEqual(await seriousFindings(page), [], "the leaderboard");
});

test("the player's scoreboard is the leaderboard of the tick on show", async () => {
  const game = checked(readFileSync(GOLDEN));
  const replay = readFileSync(GOLDEN).toString("base64");
  writeFileSync(
    join(SITE, "realm.html"),
    `<!doctype html><meta charset="utf-8"><script src="tickreel.js"></script>
    <tickreel-player src="data:application/octet-stream;base64,${replay}"></tickreel-player>`,
  );
  await page.goto(onDisk("realm.html"));
  const seek = (tick) =>
    page.$eval("tickreel-player", (it, tick) => it.verified.then(() => it.seek(tick)), tick);
  await seek(MIDWAY);
  const { colonies } = game.state(MIDWAY).contest.realm;
  assert.deepEqual(
    await names(),
    colonies.map(({ name }) => name),
  );
  assert.match(await text(".billing"), new RegExp(`${colonies[0].name}. leads with`));
  assert.equal(
    await page.$eval(">>> .follow", (list) => list.selectedIndex),
    0,
    "nobody is followed",
  );
  assert.equal(await text(".legend"), "The leader's share");
  await seek(game.ticks);
  assert.match(await text(".totals"), /^Colonies 5 The realm's age 1 min/);
  assert.match(await text(".reckoning li"), new RegExp(game.contest.realm.colonies[0].name));
});
