// Protozoa in the Arcade, played with a real mouse, finger, keys and gamepad, and taken over.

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
  each,
  listen,
  newTab,
  onDisk,
  onPicture,
  page,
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
  upload,
  useArcade,
  visit,
  wait,
} from "./arcade-driver.js";

useArcade();

const TRAINING = ["first-light", "tints", "company", "thorns"];

const state = async () => (await played()).state();
const cellIn = ({ cells }, seat = 0) => cells.find(({ seats }) => seats.includes(seat));
const progress = async () => JSON.parse((await stored()).progress[0] ?? "null");
const openLevels = () => each(".levels input:enabled", (all) => all.map(({ value }) => value));

const mouse = (x, y) => page.mouse.click(x, y);
const finger = (x, y) => page.touchscreen.tap(x, y);

/** Keeps pressing toward a tile, until the cell is there or gone, or a question is asked. */
async function swimTo([column, row], press = mouse) {
  for (let tries = 0; tries < 40; tries++) {
    const [from, to] = [cellIn(await state())?.at, [40 * column + 20, 40 * row + 20]];
    const isAsked = (await each(".bubble:not([hidden])", (all) => all.length)) > 0;
    const gap = from && Math.hypot(to[0] - from[0], to[1] - from[1]);
    if (!from || gap < 30 || isAsked) return;
    const share = Math.min(1, 150 / gap);
    await press(...(await onPicture(from.map((at, n) => at + (to[n] - at) * share))));
    await wait(gap > 150 ? 9 : 5);
  }
  assert.fail(`the cell never came to ${column}, ${row}`);
}

async function slideTo(value, press = mouse) {
  const { x, y, width, height } = await (await shown(".prism input")).boundingBox();
  await press(x + 11 + ((width - 22) * value) / 100, y + height / 2);
}

function setProgress(saved) {
  return page.evaluate(async (text) => {
    const request = indexedDB.open("tickreel");
    await new Promise((resolve) => (request.onsuccess = resolve));
    const transaction = request.result.transaction("progress", "readwrite");
    transaction.objectStore("progress").put(text, "protozoa");
    await new Promise((resolve) => (transaction.oncomplete = resolve));
    request.result.close();
  }, JSON.stringify(saved));
}

async function openFile(name, content) {
  writeFileSync(join(scratch, name), content);
  await upload(".dialog [type=file]", join(scratch, name));
}

test("clicks finish the first level, which is saved, and travelling on takes the size along", async () => {
  await page.setViewport({ width: 900, height: 560 });
  await Promise.all([listen(), stopClock()]);
  await visit("game=protozoa&seed=1&level=wisp");
  assert.deepEqual(await openLevels(), ["first-light"]);
  const colours = () =>
    each(".levels canvas", (all) =>
      all.map((canvas) => {
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return new Set(new Uint32Array(data.buffer)).size;
      }),
    );
  await until(async () => (await colours()).filter((count) => count > 100).length === 12);
  assert.deepEqual(await seriousFindings(page), []);

  await click(".start");
  assert.match(await text(".get-ready"), /^First light/);
  await wait(20);
  assert.equal(await tick(), 0, "time waits for the first move");
  const way = [18, 11, 24, 15, 29, 17, 33, 13, 40, 14, 45, 9, 50, 10, 53, 12];
  for (let n = 0; n < way.length; n += 2) await swimTo(way.slice(n, n + 2));
  assert.match(await text(".arrival"), /You have reached the light/);
  assert.deepEqual(await seriousFindings(page), []);
  assert.ok(await page.evaluate(() => window.audio.sounds > 20));

  await click(".arrival [data-command=stay]");
  await wait(50);
  await until(async () => (await progress())?.completed.length === 1);
  const size = Math.floor(cellIn(await state()).size);
  assert.ok(size > 100);
  await click(".onward");
  await wait(25);
  assert.match(await text(".get-ready"), /^Tints/);
  assert.equal(await text(".pulse small"), `${size} of ${size}`);
  await until(async () => (await progress()).size === size);

  await newTab();
  await visit("game=protozoa");
  assert.deepEqual(await openLevels(), ["first-light", "tints"]);
  assert.equal(await text(".levels label:has(.done)"), "First light , completed");
  assert.match(await text(".caption"), new RegExp(`^Tints, at size ${size}`));
  assert.match(await text(".recent li"), /^Reached the light/);
});

test("holding the button down goes exactly as far as one click", async () => {
  const ends = [];
  for (const isHeld of [false, true]) {
    await newTab();
    await begin(`game=protozoa&level=company&seed=1`);
    await page.mouse.move(...(await onPicture([400, 540])));
    await page.mouse.down();
    if (!isHeld) await page.mouse.up();
    await wait(15);
    ends.push(cellIn(await state()).at);
  }
  assert.ok(ends[0][0] > 320);
  assert.deepEqual(ends[1], ends[0]);
});

test("on a phone, a finger matches a colour, accepts an offer and splits", async () => {
  await page.setViewport(PHONE);
  await begin("game=protozoa&level=company&seed=1");
  await slideTo(45, finger);
  for (const tile of [
    [14, 12],
    [20, 9],
    [25, 6],
  ]) {
    await swimTo(tile, finger);
  }
  await wait(10);
  assert.match(await text(".offer p"), /^Join a green friend, of size 150\?/);
  const boxes = await each(".tray :is(button, input)", (all) =>
    all.filter((it) => it.checkVisibility()).map((it) => it.getBoundingClientRect().toJSON()),
  );
  assert.equal(boxes.length, 4);
  assert.ok(boxes.every((box) => box.left >= 0 && box.right <= 375 && box.bottom <= 667));
  await (await shown(".offer .yes")).tap();
  await wait(20);
  assert.equal(cellIn(await state()).voices, 1);
  assert.match(await text(".pulse small"), /^25\d of 25\d/);
  await (await shown(".part")).tap();
  await wait(2);
  assert.match(await text(".pulse small"), /^12\d of 12\d/);
});

test("death resets the size and returns to the menu, where the training has opened the rest", async () => {
  await stopClock();
  await visit("game=protozoa");
  await setProgress({ version: 1, completed: TRAINING, size: 130 });
  await visit("game=protozoa&level=thorns&seed=1");
  assert.equal((await openLevels()).length, 12);
  await click(".start");
  assert.equal(await text(".pulse small"), "130 of 130");
  await swimTo([12, 9]);
  for (let tries = 0; cellIn(await state()); tries++) {
    assert.ok(tries < 40);
    await mouse(...(await onPicture([680, 560])));
    await wait(5);
  }
  await wait(25);
  assert.match(await text(".news"), /dissolved, and begins again at the smallest size/);
  assert.match(await text(".caption"), /^Thorns, at size 100/);
  await until(async () => (await progress()).size === 100);
  assert.deepEqual((await progress()).completed, TRAINING);
});

test("a second person joins by gamepad, and the two merge, sum their pushes and split", async () => {
  await plugPad();
  const pad = async (axes, button, tenths = 1) => {
    for (const now of [{ axes, button }, { axes }]) {
      await setPad(now);
      await wait(now.button === undefined ? 1 : tenths);
    }
  };
  const [A, X, RB, BACK] = [0, 2, 5, 8];
  await begin("game=protozoa&level=lullaby&seed=1");
  await pad([0, 0], BACK);
  await mouse(...(await onPicture(cellIn(await state(), 1).at)));
  await wait(20);
  assert.match(await text(".offer p"), /^P1: Join P2/);
  await click(".offer .yes");
  await wait(1);
  assert.match(await text(".offer p"), /^P1: Waiting for P2/);
  await pad([0, 0], A);
  await wait(10);
  assert.deepEqual(cellIn(await state()).seats, [0, 1]);

  await slideTo(20);
  await mouse(...(await onPicture(cellIn(await state()).at.map((at, n) => at + [250, 0][n]))));
  await pad([0, -1], RB, 10);
  await wait(10);
  const now = await state();
  const [first, second] = now.seats;
  assert.deepEqual([first.push[0] > 95, second.push, first.wish], [true, [0, -100], 20]);
  assert.ok(second.wish >= 85 && Math.abs(cellIn(now).color - (20 + second.wish) / 2) <= 1);
  await pad([0, 0], X);
  assert.deepEqual(cellIn(await state()).seats, [0]);

  // The arrow keys are the second person's too, though the first has just used the slider.
  await page.keyboard.down("ArrowLeft");
  await wait(2);
  assert.deepEqual((await state()).seats[1].push, [-100, 0]);
  await press("KeyJ");
  await wait(1);
  assert.equal((await state()).seats[1].fate, "left");
});

test("a level of one's own is refused with its cause or played, and its words stay words", async () => {
  const name = "<img src=x onerror=alert(1)>";
  const level = `\ufeffNAME = "${name}"\r\nmap = '''\r\n.......\r\n.@A..*.\r\n.......'''\r\n`;
  await stopClock();
  await visit("game=protozoa");
  await openFile("mine.toml", level);
  assert.match(await text(".toast:not(.empty)"), /mine.toml cannot be played: row 2, column 3/);
  await openFile("mine.toml", `${level}[key]\r\nA = { kind = "sign", text = "${name}" }`);
  await shown(".unload");
  await click(".start");
  await page.keyboard.down("KeyD");
  await wait(3);
  assert.deepEqual([await text(".pulse b"), await text(".sign")], [name, name]);
  await wait(15);
  await press("Enter");
  await wait(25);
  assert.equal(await text(".news"), `${name} is completed.`);
  assert.deepEqual([await text(".own .labelled"), await progress()], ["mine.toml", null]);
});

test("a database from before progress gains a store for it, and keeps what it had", async () => {
  await page.goto(onDisk("help.html"));
  await page.evaluate(async () => {
    const request = indexedDB.open("tickreel", 2);
    request.onupgradeneeded = () => {
      for (const name of ["games", "parts", "best", "usage", "shelf", "texts"])
        request.result.createObjectStore(name);
      request.result.createObjectStore("options").put("Ada", "name");
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
    request.result.close();
  });
  await visit("game=protozoa");
  const { version, options, progress } = await stored();
  assert.deepEqual([version, options, progress], [3, ["Ada"], []]);
});

test("with storage refused, progress lasts for as long as the page", async () => {
  await page.evaluateOnNewDocument(() => {
    indexedDB.open = () => {
      throw new DOMException("refused", "SecurityError");
    };
  });
  await page.setViewport({ width: 700, height: 500 });
  await begin("game=protozoa&seed=1");
  const way = [18, 11, 24, 15, 29, 17, 33, 13, 40, 14, 45, 9, 50, 10, 53, 12];
  for (let n = 0; n < way.length; n += 2) await swimTo(way.slice(n, n + 2));
  await press("Escape");
  await click(".pause [data-go=leave]");
  await shown(".levels");
  assert.deepEqual(await openLevels(), ["first-light", "tints"]);
});

test("a replay shows its team, and is taken over in the middle of a puzzle", async () => {
  const parent = checked(readFileSync("../replays/solutions/company.replay"));
  const at = parent.events().find(({ kind }) => kind === "merger").tick + 30;
  tickreel("export", parent.file, "--out", "company.html");
  await stopClock();
  await page.goto(`${pathToFileURL(join(scratch, "company.html"))}`);
  await page.$eval("tickreel-player", (player) => (window.player = player).verified);
  await page.evaluate((at) => window.player.seek(at), at);
  assert.match(await text(".swimmer"), /^P1 bot 25\d of 25\d, in a team of 2/);
  assert.match(await text(".commentary"), /P1 joins a green friend/);
  assert.deepEqual(await seriousFindings(page), []);

  await click(".row .take");
  const card = await shown(".get-ready");
  await card.evaluate((card) => void (window.arcade = card.getRootNode().host));
  await press("KeyX", "KeyW");
  await wait(10);
  const game = await played();
  assert.deepEqual(game.parent, { id: parent.id, tick: at, seat: 0 });
  assert.deepEqual([cellIn(game.state(at)).voices, cellIn(game.state()).voices], [1, 0]);
});
