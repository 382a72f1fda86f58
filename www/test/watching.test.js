// What there is to see beside the board: first-person views, beats, following, overlays and zoom.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  attribute,
  click,
  colourAt,
  countPixels,
  each,
  events,
  focus,
  inScratch,
  isShown,
  labels,
  match,
  onScreen,
  open,
  orders,
  page,
  part,
  parts,
  paused,
  pictures,
  press,
  result,
  seek,
  set,
  settle,
  stateAt,
  texts,
  tick,
  usePages,
  withNotes,
  browser,
} from "./driver.js";

usePages();

const [RED, BLUE, GLASS, HEALTH] = ["#ff0000", "#0000ff", "#00ffff", "#00ff00"];
/** Pure colours, which are easy to count in a picture. */
const PURE = `theme="dark" style="--tickreel-red: ${RED}; --tickreel-blue: ${BLUE}; --tickreel-glass: ${GLASS}; --tickreel-health: ${HEALTH}"`;
const beats = events.filter(({ feed, kind }) => feed && kind !== "medkit");
const rows = async () => {
  const values = await each(".dossier dd", (one) => one.innerText);
  return Object.fromEntries((await texts(".dossier dt")).map((label, n) => [label, values[n]]));
};

/** The kind and the words of every beat that the row offers, alone or in a crowd. */
async function offeredBeats() {
  const offered = [];
  for (const button of await parts(".beat")) {
    const { kind, count, label } = await button.evaluate((one) => ({
      ...one.dataset,
      label: one.ariaLabel,
    }));
    if (count) {
      await button.click();
      offered.push(...(await each(".crowd button", (one) => [one.dataset.kind, one.textContent])));
    } else {
      offered.push([kind, label]);
    }
  }
  return offered.map(([kind, label]) => [kind, label.replace(/^\d+:\d\d /, "")]);
}

test("eight thumbnails each show their own view, and a click makes one big", async () => {
  await open(`start="1298" ${PURE}`);
  assert.equal(new Set(await pictures(".eye canvas")).size, 8);
  // Here BLUE-alpha has RED-delta in its sights, and a pane of glass to its left.
  assert.ok((await countPixels(".eyes + .eyes canvas", [255, 0, 0], 70)) > 5);
  await (await parts(".eye"))[4].click();
  await settle();
  assert.deepEqual(await labels(".close-up canvas"), ["What BLUE-alpha sees"]);
  assert.ok((await countPixels(".close-up canvas", [255, 0, 0])) > 300);
  assert.ok((await countPixels(".close-up canvas", [15, 215, 220], 30)) > 1000);
  assert.equal(await countPixels(".close-up canvas", [0, 207, 0]), 0);
  // And BLUE-gamma has a med kit before it.
  await (await parts(".eye"))[6].click();
  assert.ok((await countPixels(".close-up canvas", [0, 207, 0])) > 300);
  await press("Escape");
  assert.equal(await isShown(".close-up"), false);
});

test("the graph is the margin", async () => {
  await open();
  for (const at of [700, 1000, 1440, 2000, 2400]) {
    const sides = await page.evaluate((at) => {
      const [above, below] = window.player.shadowRoot.querySelectorAll(".graph [data-tone]");
      return (
        Number(above.isPointInFill(new DOMPoint(at, -0.3))) -
        Number(below.isPointInFill(new DOMPoint(at, 0.3)))
      );
    }, at);
    assert.equal(sides, Math.sign(stateAt(at).margin), `at tick ${at}`);
  }
});

for (const width of [1280, 360]) {
  test(`at ${width} px every beat can be reached, by buttons that do not overlap`, async () => {
    await page.setViewport({ width, height: 900 });
    await open();
    const expected = beats.map(({ kind, feed }) => [kind, feed]);
    assert.deepEqual(await offeredBeats(), [
      ["gamestart", "The match begins: RED against BLUE"],
      ...expected,
    ]);
    assert.deepEqual(
      new Set(beats.map(({ kind }) => kind)),
      new Set(["kill", "streak", "lead", "gameover"]),
    );
    const boxes = await each(".beat", (one) => one.getBoundingClientRect().toJSON());
    boxes.forEach((box, n) => {
      assert.ok(
        box.width >= 24 && box.height >= 24 && (n === 0 || box.left > boxes[n - 1].right - 0.1),
      );
    });
  });
}

test("a beat, a line of a crowd and a line of the feed each jump to just before the moment", async () => {
  await open();
  const leadIn = (label) =>
    beats.find(
      ({ feed, tick }) =>
        label ===
        `${Math.floor(tick / 1440)}:${`${Math.floor(tick / 24) % 60}`.padStart(2, "0")} ${feed}`,
    ).tick - 48;
  await click(".beat[data-kind=kill]:not([data-count])");
  assert.equal(await tick(), leadIn((await labels(".beat[data-kind=kill]:not([data-count])"))[0]));
  await click(".beat[data-kind=streak][data-count]");
  const [first] = await texts(".crowd button");
  await click(".crowd button");
  assert.deepEqual([await tick(), await isShown(".crowd")], [leadIn(first), false]);
  const [line] = await texts(".feed [data-kind=kill]");
  await click(".feed [data-kind=kill]");
  assert.equal(await tick(), leadIn(line));
});

test("brackets go from beat to beat", async () => {
  await open();
  const stops = [...new Set(beats.map(({ tick }) => tick - 48))];
  await focus();
  await press("]", "]", "]");
  assert.equal(await tick(), stops[2]);
  await press("[");
  assert.equal(await tick(), stops[1]);
});

test("a fallback is a beat, shared by teammates with one cause", async () => {
  const fails = ({ turn, seat }) => turn === 9 && [1, 3].includes(seat);
  await open(
    "",
    withNotes(match, (note) => fails(note) && { source: "fallback", cause: "timed out" }),
  );
  const offered = (await offeredBeats()).filter(([kind]) => kind === "fallback");
  assert.deepEqual(offered, [["fallback", "BLUE-alpha, BLUE-beta fell back to rusher: timed out"]]);
  await seek(8 * 108);
  await set("pov", "3");
  assert.equal((await rows())["Given by"], "the fallback");
  assert.equal((await rows()).Cause, "timed out");
  await set("pov", "RED");
  assert.ok((await offeredBeats()).every(([kind]) => kind !== "fallback"));
});

test("notes of any shape leave the match playable", async () => {
  const odd = [null, 7, [], { a: 1 }, [[1], 2], "fallback", -1];
  const fields = [
    "kind",
    "tick",
    "seat",
    "source",
    "cause",
    "intent",
    "at",
    "to",
    "face",
    "radio",
    "notes",
    "repairs",
  ];
  let n = 0;
  await open(
    'pov="RED-alpha"',
    withNotes(match, () => ({ [fields[++n % fields.length]]: odd[n % odd.length] })),
  );
  for (let at = 0; at < 2592; at += 108) await seek(at);
  await set("pov", "BLUE");
  assert.deepEqual(await texts(".badge"), ["Verified: all 2592 ticks"]);
});

test("the spoiler switch hides the beats and the graph that are yet to come", async () => {
  await open('start="600"');
  await click("[data-action=options]");
  await click(".spoilers");
  await press("Escape");
  assert.equal(await attribute("spoilers"), "hide");
  for (const at of [600, 1500, 300]) {
    await seek(at);
    assert.equal((await offeredBeats()).length, 1 + beats.filter(({ tick }) => tick <= at).length);
    const reach = await each(".graph [data-tone]", (path) => path.getBBox().width);
    assert.deepEqual(reach, [at, at]);
  }
});

test("the end card has the result and every counter, and can be put away", async () => {
  await open('start="2591"');
  assert.equal(await isShown(".end-card"), false);
  await seek(2592);
  assert.deepEqual(await texts(".outcome"), [events.at(-1).feed]);
  const table = await each(".counters tbody tr", (row) =>
    [...row.cells].map((cell) => cell.textContent),
  );
  const shown = Object.fromEntries(table.map(([label, ...cells]) => [label, cells]));
  const counters = {
    net: "Net",
    frags: "Frags",
    team_frags: "Team kills",
    deaths: "Deaths",
    damage_dealt: "Damage dealt",
    damage_taken: "Damage taken",
    shots_fired: "Shots fired",
    shots_hit: "Shots hit",
    medkits: "Med kits",
    longest_streak: "Longest streak",
  };
  for (const seat of result.seats) {
    const column = 1 + 5 * (seat.seat % 2) + (seat.seat >> 1);
    for (const [key, label] of Object.entries(counters)) {
      assert.equal(
        Number(shown[label][column].replace("−", "-")),
        seat[key],
        `${seat.alias}'s ${key}`,
      );
    }
    assert.ok((await texts(".shares"))[0].includes(`${seat.team} ${seat.score}`));
  }
  await click(".end-card .close");
  assert.equal(await isShown(".end-card"), false);
});

test("following a cog shows fog, its memory and its own side's secrets only", async () => {
  await open(`start="1300" ${PURE}`);
  const { cogs } = stateAt(1300);
  const blues = () => countPixels(".picture", [0, 0, 255]);
  assert.ok((await blues()) > 100);
  await page.mouse.click(...(await onScreen(cogs[2].pos)));
  assert.deepEqual([await attribute("pov"), await paused()], ["RED-beta", true]);

  assert.deepEqual(
    cogs[2].knows.map(({ id, ticks_ago }) => [id, ticks_ago > 0]),
    [["BLUE-gamma", true]],
  );
  assert.equal(await blues(), 0);
  const [fog, inSight, ghost] = [
    await colourAt([900, 60]),
    await colourAt([450, 480]),
    await colourAt(cogs[2].knows[0].at),
  ];
  assert.ok(
    fog[3] > 120 && inSight[3] < 80 && ghost[2] > ghost[0] + 20,
    `${[fog, inSight, ghost].join(" ")}`,
  );
  assert.equal((await rows()).Recalls, "BLUE-gamma in E1, 3 s ago");
  assert.deepEqual(
    await each(".eye canvas", (one) => one.checkVisibility({ visibilityProperty: true })),
    [0, 1, 2, 3, 4, 5, 6, 7].map((n) => n === 1),
  );
  assert.deepEqual(new Set(await texts(".cogs [data-tone=blue] td")), new Set(["?"]));
  assert.ok(!(await texts(".feed .line")).some((line) => /^BLUE-\w+ (has|took)/.test(line)));
  const told = (await texts(".feed .line")).join("\n");
  assert.match(told, /^An enemy killed RED-\w+ in [A-E]\d$/m);
  assert.match(told, /^RED-(alpha|gamma|delta) killed an enemy$/m);
  assert.match(told, /^RED-beta killed BLUE-\w+ in/m);

  await (await part(".follow")).select("RED");
  assert.doesNotMatch((await texts(".feed .line")).join(), /killed an enemy/);
  assert.ok((await blues()) > 20);
  await click(".dossier .close");
  assert.equal(await attribute("pov"), null);
});

test("a change of speed leaves a followed side's feed as it is", async () => {
  await open('start="1300" pov="RED-beta"');
  const line = await part(".feed li");
  await set("speed", "2");
  assert.ok(await line.evaluate((one) => one.isConnected));
});

test("the seat's panel has its order, target, radio and notes, and what it heard", async () => {
  await open();
  const hunt = orders.find(({ radio, turn }) => radio && turn > 2);
  await set("pov", `${hunt.seat}`);
  await seek(hunt.tick + 107);
  const { Order, Target, "Radio out": radio } = await rows();
  assert.deepEqual([Order, Target, radio], ["hunt", hunt.at, hunt.radio]);
  await set("pov", `${(hunt.seat + 2) % 8}`);
  assert.ok(!(await rows())["Radio in"].includes(hunt.radio));
  await seek(hunt.tick + 108);
  assert.ok((await rows())["Radio in"].includes(hunt.radio));

  const noted = orders.findLast(({ notes }) => notes);
  await set("pov", `${noted.seat}`);
  await seek(noted.tick);
  assert.equal((await rows()).Notes, noted.notes);

  const shout = events.find(({ kind }) => kind === "shout");
  await set("pov", shout.by.split("-")[0]);
  await seek(shout.tick);
  assert.match((await rows()).Heard, new RegExp(`near [A-E][1-3]: ${shout.text}`));
});

test("a start or an overlay that makes no sense says so", async () => {
  await open('start="50s"');
  assert.match((await texts(".notice"))[0], /“50s”, is not a tick or a time/);
  await set("start", "9:00");
  assert.match((await texts(".notice"))[0], /“9:00”, is after the match has ended/);
  await open('start="1:20" end="0:10"');
  assert.match((await texts(".notice"))[0], /“0:10”, is before the start/);
  await open('overlays="zones heat"');
  assert.match((await texts(".notice"))[0], /no overlay “heat”: choose from zones, trails, deaths/);
});

test("the guide gives the match's own number of hits", async () => {
  await open("", readFileSync("../replays/gallery/instagib.replay"));
  assert.match((await texts(".feed .guide"))[0], /dies after one hit,/);
});

test("the end card of a file that is cut off gives no result", async () => {
  await open('start="9999"', match.subarray(0, match.length / 2));
  assert.deepEqual([await texts(".outcome"), await texts(".shares")], [["No result"], [""]]);
});

test("a pov that names nobody says so, and shows the whole board", async () => {
  await open('pov="GREEN"');
  assert.match((await texts(".notice"))[0], /Nobody here is called “GREEN”/);
  assert.equal(await isShown(".dossier"), false);
});

test("the zone grid, trails and the heat map each go on and off", async () => {
  const { at, tick: death } = events.find(({ kind }) => kind === "kill");
  const now = 1300;
  const walked = stateAt(now - 20).cogs[5].pos;
  await open(`start="${now}" overlays="" theme="dark"`);
  assert.ok(death < now - 200);
  await click("[data-action=options]");
  for (const [name, point, layer] of [
    ["zones", [247, 30], ".backdrop"],
    ["trails", walked],
    ["deaths", at],
  ]) {
    const before = await colourAt(point, layer);
    await click(`[value=${name}]`);
    const change = (await colourAt(point, layer)).map((value, n) => Math.abs(value - before[n]));
    assert.ok(
      Math.max(...change) > 5 && (await attribute("overlays")) === name,
      `${name}: ${change}`,
    );
    await click(`[value=${name}]`);
    assert.deepEqual(await colourAt(point, layer), before);
  }
});

test("the wheel with Ctrl zooms about the pointer, a drag pans, and Escape goes back", async () => {
  await open(`start="1300" ${PURE}`);
  const whole = await pictures(".board canvas");
  const [x, y] = await onScreen(stateAt(1300).cogs[2].pos);
  await page.mouse.move(x, y);
  await page.keyboard.down("Control");
  for (let turn = 0; turn < 4; turn++) await page.mouse.wheel({ deltaY: -100 });
  await page.keyboard.up("Control");
  await settle();
  const zoomed = await pictures(".board canvas");
  assert.ok(zoomed.every((picture, n) => picture !== whole[n]));

  await page.mouse.down();
  await page.mouse.move(x + 120, y + 60, { steps: 3 });
  await page.mouse.up();
  assert.deepEqual([await attribute("pov"), await paused()], [null, true]);
  // The cog has stayed under the pointer through both.
  await page.mouse.click(x + 120, y + 60);
  assert.equal(await attribute("pov"), "RED-beta");
  await set("pov", "");
  await press("Escape");
  assert.deepEqual(await pictures(".board canvas"), whole);
});

test("keys zoom and pan, and a zoomed camera keeps to the cog that is followed", async () => {
  await open(`start="1300" pov="RED-beta" ${PURE}`);
  await focus();
  await press("+", "+", "+", "+");
  const isCogInMiddle = async () => (await colourAt([617, 329]))[3] === 255;
  for (const at of [1300, 1400]) {
    await seek(at);
    assert.ok(await isCogInMiddle());
  }
  await page.keyboard.down("Shift");
  await press("ArrowLeft", "ArrowLeft");
  await page.keyboard.up("Shift");
  assert.deepEqual([await isCogInMiddle(), await tick()], [false, 1400]);
});

test("the replay can be downloaded from the player", async () => {
  const session = await browser.target().createCDPSession();
  await session.send("Browser.setDownloadBehavior", {
    behavior: "allow",
    downloadPath: inScratch("saved"),
    eventsEnabled: true,
  });
  const saved = new Promise((resolve) =>
    session.on("Browser.downloadProgress", ({ state }) => state === "completed" && resolve()),
  );
  await open();
  await click("[data-action=share]");
  await click("[data-action=save]");
  await saved;
  assert.deepEqual(readFileSync(inScratch("saved/x.replay")), match);
});
