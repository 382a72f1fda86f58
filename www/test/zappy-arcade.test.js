// Zappy in the Arcade, played with real keys, a mouse and a finger, and taken over from a replay.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { seriousFindings } from "../harness/axe.js";
import { scratch, tickreel } from "../harness/cli.js";
import {
  begin,
  checked,
  click,
  listen,
  newTab,
  page,
  paused,
  PHONE,
  played,
  plugPad,
  press,
  setPad,
  shown,
  stopClock,
  stored,
  text,
  tick,
  until,
  useArcade,
  visit,
  wait,
} from "./arcade-driver.js";

useArcade();

const ISLET = "game=zappy&map=islet&seed=7";
const SIDE = 10;

/** Keeps what the panels were last given, since the arrow on the canvas cannot be read back. */
function readHints() {
  return page.evaluateOnNewDocument(() => {
    const { parse } = JSON;
    JSON.parse = (text) => {
      const value = parse(text);
      if (value?.task) window.hints = value;
      return value;
    };
  });
}
const hints = () => page.evaluate(() => window.hints);

/** The person, as the native program finds them in the replay. */
async function me() {
  return (await played()).state().players.find(({ client }) => client === "person");
}

/** Where in the window a tile is, while all of the islet shows with its rim. */
async function onScreen(tile, board = ".court .stage") {
  const { x, y, width, height } = await (await shown(board)).boundingBox();
  const side = Math.min(width, height) / (SIDE + 30 / 64);
  return [x + width / 2, y + height / 2].map((at, axis) => at + (tile[axis] - 4.5) * side);
}

/** Does what the hints say, until there is nothing more to play or `isDone`. */
async function follow({ walk, ritual, push }, isDone = () => false) {
  for (let now = await hints(); !isDone(now) && !(await paused()); now = await hints()) {
    assert.ok((await tick()) < 12_000, "the game goes on for ever");
    const { kind, at } = now.task;
    // One who only passes the time has no need to hurry.
    if (at) await walk(at);
    if (kind === "offer") await ritual();
    if (kind === "push") await push();
    await wait(["rise", "roam"].includes(kind) ? 10 : 6);
  }
}

test("keys and the mouse play a game to a win, which is stored and can be watched", async () => {
  await Promise.all([readHints(), listen()]);
  await page.setViewport({ width: 1000, height: 600 });
  await begin(ISLET);
  const start = await me();
  assert.deepEqual([start.team, start.level], [0, 1]);
  assert.match(await text(".task"), /linemate|Ritual/);
  assert.deepEqual(await seriousFindings(page), []);

  await press("ArrowDown");
  await wait(15);
  const [x, y] = start.at;
  assert.deepEqual([(await me()).at, (await me()).facing], [[x, (y + 1) % SIDE], "south"]);
  await press("KeyE");
  await wait(1);
  assert.match(await text(".banner"), /no rival/);

  const hands = {
    walk: async (tile) => page.mouse.click(...(await onScreen(tile))),
    ritual: () => press("Space"),
    push: () => press("KeyE"),
  };
  await follow(hands, ({ task }) => task.kind === "rise");
  const before = await tick();
  await wait(2);
  assert.ok((await tick()) - before > 7, "a ritual is hurried");
  await follow(hands);

  assert.match(await text(".summary-line"), /^Your team won, with \d+ points$/);
  const game = await played();
  assert.deepEqual([game.reason, game.winner], ["complete", "red"]);
  assert.match(game.inspect("--transcript", `${start.seat}`), /Take food.*Current level: 8/s);
  assert.ok((await page.evaluate(() => window.audio.sounds)) > 50);
  await shown(".record");
  assert.equal((await stored()).best.length, 1);
  await shown(".end-card");
});

test("on a phone, taps walk and the buttons act; a closed game resumes, and idling starves", async () => {
  await readHints();
  await page.setViewport(PHONE);
  await stopClock();
  await visit(`${ISLET}&difficulty=normal`);
  await (await shown(".start")).tap();
  assert.match(await text(".get-ready"), /Move to begin.*Tap a tile/);
  const first = await tick();
  await wait(5);
  assert.equal(await tick(), first);
  assert.ok(first > 400, "the rivals have had their head start");

  const hands = {
    walk: async (tile) => page.touchscreen.tap(...(await onScreen(tile))),
    ritual: async () => (await shown("[data-hold=ritual]")).tap(),
    push: async () => (await shown("[data-hold=push]")).tap(),
  };
  await follow(hands, ({ level }) => level === 2);
  assert.equal(await text(".own-level"), "2");
  for (const part of [".task", ".larder", ".shopping", ".acts", ".contest"]) {
    const { x, y, width, height } = await (await shown(part)).boundingBox();
    assert.ok(x >= 0 && x + width <= PHONE.width && y + height <= PHONE.height, part);
  }
  assert.deepEqual(await seriousFindings(page), []);

  await (await shown("[data-command=pause]")).tap();
  const [left, food] = [await played(), await text(".larder")];
  await until(async () => (await stored()).games[0]?.seconds === left.ticks / 35);
  await page.close();
  await newTab();
  await page.setViewport(PHONE);
  await stopClock();
  await visit();
  assert.deepEqual([await paused(), (await played()).id], [true, left.id]);
  assert.equal(await text(".larder"), food);

  await click(".pause .primary");
  while (!/starving/.test(await text(".task"))) await wait(20);
  while (!(await paused())) await wait(20);
  assert.match(await text(".summary-line"), /^Starved at level 2/);
});

test("a gamepad walks by D-pad and by stick, and its buttons act", async () => {
  await plugPad();
  const hold = async (axes, button) => {
    for (const state of [{ axes, button }, { axes: [0, 0] }]) {
      await setPad(state);
      await wait(state.axes === axes ? 1 : 14);
    }
  };
  await begin(ISLET);
  const [x, y] = (await me()).at;
  await hold([0, 0], 15);
  await hold([0.3, 0.9]);
  assert.deepEqual((await me()).at, [(x + 1) % SIDE, (y + 1) % SIDE]);
  await hold([0, 0], 1);
  assert.match(await text(".banner"), /no rival/);
});

test("a replay is taken over as the selected Trantorian, and not while nobody is alive", async () => {
  // With next to no food, everyone has starved one tick before the end.
  const config = `[world]\nwidth = ${SIDE}\nheight = ${SIDE}\n[respawn]\nfood = 0\nticks = 0\n`;
  writeFileSync(join(scratch, "famine.toml"), config);
  tickreel("match", "zappy", "--seed", "1", "--config", "famine.toml", "--out", "famine.replay");
  tickreel("export", "famine.replay", "--out", "famine.html");
  const parent = checked(readFileSync(join(scratch, "famine.replay")));
  await stopClock();
  await page.goto(`${pathToFileURL(join(scratch, "famine.html"))}`);
  await page.$eval("tickreel-player", (player) => (window.player = player).verified);
  const seek = (tick) => page.evaluate((tick) => window.player.seek(tick), tick);

  await seek(parent.ticks - 1);
  await click(".row .take");
  assert.match(await text(".notice"), /Nobody is alive at this tick/);

  await seek(1);
  const { players } = parent.state(1);
  const isAlone = (one) => players.filter(({ at }) => `${at}` === `${one.at}`).length === 1;
  const { seat, at } = players.findLast(isAlone);
  await page.mouse.click(...(await onScreen(at, ".board")));
  await click(".row .take");
  const card = await shown(".get-ready");
  await card.evaluate((card) => void (window.arcade = card.getRootNode().host));
  assert.equal(await text(".get-ready h2"), `#${seat}, taken over at 0:00`);

  await press("KeyW");
  await wait(10);
  const game = await played();
  assert.deepEqual([game.parent.id, game.parent.seat], [parent.id, seat]);
  assert.ok(Math.abs(game.ticks - 36) <= 2, `${game.ticks} ticks, in a second at a person's pace`);
  assert.equal(game.state().players.find((one) => one.seat === seat).facing, "north");
});
