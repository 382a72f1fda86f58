// Watching a game of Zappy, and reading what its players sent and received.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { seriousFindings } from "../harness/axe.js";
import { tickreel } from "../harness/cli.js";
import {
  click,
  countPixels,
  each,
  focus,
  inScratch,
  isShown,
  labels,
  open,
  page,
  part,
  parts,
  paused,
  press,
  seek,
  settle,
  texts,
  tick,
  usePages,
} from "./driver.js";

/** A tile's side and the board's rim, in the board's pixels. */
const [TILE, RIM] = [64, 27];
const HOSTILE = `<img src=x onerror=alert(1)>"'&amp;`.padEnd(64, "W");

function record(name, settings, ...options) {
  writeFileSync(inScratch("settings.toml"), settings);
  tickreel("match", "zappy", "--seed", "1", "--config", "settings.toml", "--out", name, ...options);
  const inspect = (...flags) =>
    tickreel("inspect", name, ...flags)
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  return {
    bytes: readFileSync(inScratch(name)),
    stateAt: (tick) => JSON.parse(tickreel("inspect", name, "--tick", `${tick}`)),
    linesOf: (seat) => inspect("--transcript", `${seat}`),
    result: JSON.parse(tickreel("inspect", name, "--json")),
  };
}

const text = async (selector) => (await texts(selector))[0];
const rows = (table) =>
  each(`${table} tbody tr`, (row) => [...row.cells].map((it) => it.textContent));

/** The panels catch up a moment after the picture. */
async function until(read, wanted) {
  for (let tries = 0; tries < 200; tries++) {
    if (JSON.stringify(await read()) === JSON.stringify(wanted)) return;
    await settle();
  }
  assert.deepEqual(await read(), wanted);
}

const shownLines = () =>
  each(".transcript li", (row) => ({
    tick: Number(row.querySelector("time").textContent),
    kind: row.dataset.way,
    text: row.querySelector("code").textContent,
  }));

/** Clicks the middle of a tile of the usual world, while the board is not zoomed. */
async function tap([x, y]) {
  const box = await (await part(".board")).boundingBox();
  const side =
    TILE * Math.min(box.width / (18 * TILE + 2 * RIM), box.height / (12 * TILE + 2 * RIM));
  await page.mouse.click(
    box.x + box.width / 2 + (x - 8.5) * side,
    box.y + box.height / 2 + (y - 5.5) * side,
  );
}

const usual = record("usual.replay", "");

usePages();

test("the race, the board's taps and the keyboard all lead to a player's card", async () => {
  const { tick: start } = usual.linesOf(0).findLast(({ text }) => text === "Elevation underway");
  const { players, teams, tiles } = usual.stateAt(start);
  await open(`start="${start}" theme="light"`, usual.bytes);
  assert.deepEqual(
    await texts(".leaders p"),
    teams.map((it) => `${it.name} ${it.progress}/48`),
  );
  const tokens = () => each(".squads .token", (one) => [one.textContent, +one.dataset.level]);
  await until(
    tokens,
    players.map(({ seat, level }) => [`#${seat}`, level]),
  );
  assert.match((await labels(".course"))[0], RegExp(`tick ${start}: .*red ${teams[0].progress}`));
  // Each line ends at its team's height, to within the little that parts level ones.
  const ends = await each(".lane", (line) => line.getPointAtLength(1e9).y);
  ends.forEach((y, team) => assert.ok(Math.abs(1 - y / 1000 - teams[team].progress / 48) < 0.02));
  assert.ok((await countPixels(".picture", [0xff, 0x73, 0x73])) > 100, "red is red");
  assert.deepEqual(await seriousFindings(page), []);

  const { at } = players[0];
  const sharers = players.filter((player) => `${player.at}` === `${at}`).map(({ seat }) => seat);
  const met = [];
  while (met.length < sharers.length) {
    await tap(at);
    met.push(parseInt((await text(".card .called")).slice(1)));
  }
  assert.ok(sharers.length > 1);
  assert.deepEqual(
    met.toSorted((a, b) => a - b),
    sharers,
  );
  await tap(at);
  const { food, linemate } = tiles.find((tile) => `${tile.at}` === `${at}`);
  assert.deepEqual(
    [await isShown(".card"), await text(".plot .called")],
    [false, `Tile ${at.join(", ")}`],
  );
  assert.deepEqual((await texts(".plot .supplies li")).slice(0, 2), [
    `food ${food}`,
    `linemate ${linemate}`,
  ]);
  await press("Escape");

  await (await part(".squads .token")).focus();
  await press("ArrowRight", "Enter");
  const { inventory, fed_for, level } = players[1];
  assert.equal(await text(".card .identity p"), `#1 red Level ${level} · the built-in AI`);
  assert.deepEqual((await rows(".card"))[0], [
    "Carries",
    "",
    ...Object.values(inventory).map(String),
  ]);
  const life = (126 * inventory.food + fed_for).toLocaleString("en");
  assert.equal(await text(".life"), `${life} ticks of life`);
  assert.match(await text(".queue .facts"), /in a ritual for \d+ more ticks/);
  assert.deepEqual(await seriousFindings(page), []);
  await press("Enter");
  assert.deepEqual(await each(".token:focus", (one) => one.dataset.seat), ["1"]);

  await (await part(".finder")).type("#10\n");
  assert.deepEqual([await text(".card .called"), await tick()], ["#10 blue", start]);
  await click(".pursue");
  assert.equal(await isShown(".frame.zoomed"), true);
  await click(".card .next");
  const followed = async () => [
    await text(".card .called"),
    await isShown(".pursue[aria-pressed=true]"),
  ];
  assert.deepEqual(await followed(), ["#11 blue", true]);
  await page.keyboard.down("Shift");
  await press("ArrowLeft");
  await page.keyboard.up("Shift");
  assert.deepEqual(await followed(), ["#11 blue", false]);

  await press("End");
  assert.equal(await text(".outcome"), `${usual.result.winner} wins, with 6 players at level 8`);
  assert.deepEqual((await rows(".outcomes"))[0].slice(0, 3), [usual.result.winner, "48/48", "8"]);
  const winner = usual.stateAt(usual.result.ticks).players.find(({ level }) => level === 8);
  const isLow = winner.at[1] >= 6;
  assert.equal(await isShown(".outcomes.high"), isLow, "the card leaves the winners in sight");
  assert.deepEqual((await rows(".help .primer"))[6], ["7 → 8", "6", "2", "2", "2", "2", "2", "1"]);
  assert.ok((await each(".beat", (one) => one.dataset.kind)).includes("lead"));
  assert.ok((await texts(".speed option")).includes("0.1×"));
});

test("the transcript is the command line's, a page at a time, and follows play", async () => {
  const all = usual.linesOf(7);
  const upTo = (last) => all.filter(({ tick }) => tick <= last);
  await open(`start="3000"`, usual.bytes);
  await until(() => isShown(".token[data-seat='7']"), true);
  await click(".token[data-seat='7']");
  await until(shownLines, upTo(3000).slice(-100));
  await click(".earlier");
  await until(shownLines, upTo(3000).slice(-200, -100));
  await click(".first");
  await until(shownLines, all.slice(0, 100));
  assert.equal(all[0].text, "WELCOME");
  await click(".later");
  await until(shownLines, all.slice(100, 200));
  await click(".latest");
  await click(".hear");
  const quiet = (last) =>
    upTo(last)
      .filter(({ kind }) => kind !== "message")
      .slice(-100);
  await until(shownLines, quiet(3000));

  await page.evaluate(() => window.player.play());
  await page.waitForFunction(() => window.player.tick > 3040);
  await page.evaluate(() => window.player.pause());
  const lines = quiet(await tick());
  await until(shownLines, lines);
  const buttons = await parts(".transcript li button");
  const [newest, box] = [
    await buttons[99].boundingBox(),
    await (await part(".transcript")).boundingBox(),
  ];
  assert.ok(Math.abs(newest.y + newest.height - box.y - box.height) < 2, "the newest is in view");

  await buttons[90].click();
  assert.deepEqual([await tick(), await paused()], [lines[90].tick, true]);
  await until(shownLines, quiet(lines[90].tick));
  await seek(0);
  await until(() => text(".fate span"), "It has not joined by this tick.");
  assert.deepEqual(await shownLines(), []);
});

test("on a phone, the starved stay selectable, and hostile names and broadcasts stay text", async () => {
  const famine = "[food]\nticks = 20\nat_birth = 3\n[respawn]\nfood = 0";
  const { bytes, linesOf } = record("famine.replay", famine, "-n", HOSTILE, "b", "--ticks", "900");
  const lines = linesOf(2);
  const death = lines.at(-1).tick;
  await page.setViewport({ width: 360, height: 800 });
  await open(`theme="dark"`, bytes);
  await page.evaluate(() => window.player.seek(window.player.ticks));
  assert.equal(await text(".outcome"), "It ends with no winner");
  await until(async () => (await labels(".token[data-seat='2']"))[0], "#2, level 1, starved");
  await click(".token[data-seat='2']");
  assert.equal(await text(".card .called"), `#2 ${HOSTILE}`);
  assert.match(await text(".fate span"), RegExp(`^It starved at tick ${death},`));
  await until(shownLines, lines.slice(-100));
  assert.equal(lines.at(-2).text, "dead");
  assert.ok(lines.some(({ kind, text }) => kind === "message" && text.includes("<img")));
  assert.deepEqual(await parts("img"), []);
  const overflows = (box) => box.scrollWidth > box.clientWidth;
  assert.deepEqual(await each(".frame, .inspector", overflows), [false, false]);
  assert.deepEqual(await seriousFindings(page), []);

  await click(".last-moment");
  await until(() => text(".life"), "1 tick of life");

  await focus();
  await press("Escape");
  await until(async () => (await labels(".token[data-seat='2']"))[0], "#2, level 1, hungry");
});

test("a vast line is cut short, and a stopped match has no winner", async () => {
  const stones = ["food", "linemate", "deraumere", "sibur", "mendiane", "phiras", "thystame"];
  const glut = `[respawn]\n${stones.map((name) => `${name} = 10000`).join("\n")}`;
  const { bytes, linesOf, result } = record(
    "glut.replay",
    glut,
    "-n",
    "a",
    "-c",
    "1",
    "--ticks",
    "500",
  );
  const vast = linesOf(0).find(({ text }) => text.length > 3000);
  await open(`start="${vast.tick}"`, bytes);
  await until(() => isShown(".token"), true);
  await click(".token");
  const rest = (vast.text.length - 3000).toLocaleString("en");
  const cut = `${vast.text.slice(0, 3000)}… and ${rest} more characters`;
  await until(() => texts(".present code"), [cut]);
  await seek(500);
  assert.equal(await text(".outcome"), `a ${result.teams[0].progress}/48`);
});
