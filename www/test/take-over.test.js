// Taking over from a player: in a post, in a sandbox and in an exported page.

import assert from "node:assert/strict";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { scratch, tickreel } from "../harness/cli.js";
import { hostFolder } from "../harness/host.js";
import { edited, recordedHashes } from "../harness/replay.js";
import {
  checked,
  click,
  download,
  listen,
  page,
  paused,
  played,
  press,
  shown,
  SITE,
  stopClock,
  stored,
  text,
  tick,
  ticks,
  until,
  useArcade,
} from "./arcade-driver.js";

useArcade();
let host;
before(async () => (host = await hostFolder(SITE)));
after(() => host.close());

const MATCH = join(import.meta.dirname, "../../replays/gallery/comeback.replay");
const match = readFileSync(MATCH);
const parent = JSON.parse(tickreel("inspect", MATCH, "--json"));

async function post(attributes, replay = match) {
  writeFileSync(join(SITE, "x.replay"), replay);
  const player = `<tickreel-player src="x.replay" ${attributes}></tickreel-player>`;
  const body = `<script src="tickreel.js"></script>${player}<input><p style="height: 200vh">`;
  writeFileSync(join(SITE, "post.html"), `<!doctype html><meta charset="utf-8">${body}`);
  await stopClock();
  await page.goto(`${host.url}post.html`);
  await page.$eval("tickreel-player", (player) => (window.player = player).verified);
}

/** One click, and the wait until play is about to begin. */
async function takeOver(button = ".row .take") {
  await click(button);
  await (
    await shown(".get-ready")
  ).evaluate((card) => void (window.arcade = card.getRootNode().host));
}

test("one click takes over, and only then is the code for it loaded", async () => {
  const asked = [];
  page.on(
    "request",
    (request) => request.url().endsWith(".js") && asked.push(request.url().slice(host.url.length)),
  );
  await post("start=1200");
  assert.deepEqual(asked, ["tickreel.js", "tickreel-deathmatch.js"]);
  await takeOver('[aria-label="Take over BLUE-gamma"]');
  assert.deepEqual(asked.slice(2), ["tickreel-arcade.js", "tickreel-deathmatch-arcade.js"]);
  assert.equal(await text(".get-ready h2"), "BLUE-gamma, taken over at 0:50");
  await page.setOfflineMode(true);

  await page.keyboard.down("KeyA");
  await page.mouse.move(200, 300);
  await page.mouse.down();
  await ticks(1392);
  await page.mouse.up();
  const { bytes } = await download(".save-replay");
  const child = checked(bytes);
  assert.deepEqual(child.parent, { id: parent.id, tick: 1200, seat: 5 });
  assert.match(child.inspect(), new RegExp(`Seat 5 was taken over at tick 1200 of ${parent.id}`));
  assert.deepEqual(recordedHashes(bytes).slice(0, 1201), recordedHashes(match).slice(0, 1201));
  assert.deepEqual([child.reason, child.state(1201).cogs[5].buttons & 4], ["complete", 4]);

  // The comparison is in the file, so whoever is sent it sees the same.
  const result = ({ margin }) =>
    margin ? `${margin > 0 ? "RED" : "BLUE"} won by ${Math.abs(margin)}` : "A draw";
  const own = ({ seats }) => `BLUE-gamma: frags ${seats[5].frags}, deaths ${seats[5].deaths}`;
  const gain = parent.margin - child.margin;
  const change = gain ? `${Math.abs(gain)} ${gain > 0 ? "better" : "worse"}` : "no better";
  const expected = `The original ${result(parent)} ${own(parent)} Taken over at 0:50 ${result(child)} ${own(child)} The take-over left BLUE ${change} off.`;
  assert.equal(await text(".outcomes"), expected);
  await page.setOfflineMode(false);
  await post("start=2592", bytes);
  assert.equal(await text(".outcomes"), expected);
  assert.match(
    await (await shown(".graph .original")).evaluate((path) => path.getAttribute("d")),
    /^M1200 /,
  );
  await page.evaluate(() => window.player.seek(1200));
  assert.match(await text(".feed li"), /BLUE-gamma is taken over by a person/);
});

test("the button takes whoever is followed, and leaving goes back to the same tick", async () => {
  await post("start=700 pov=red-delta");
  await takeOver();
  await press("Space");
  await ticks(10);
  assert.deepEqual((await played()).parent.seat, 6);
  await press("Escape");
  await click(".pause [data-go=leave]");
  assert.equal(await page.$("tickreel-player >>> tickreel-arcade"), null);
  assert.deepEqual(await page.evaluate(() => [window.player.tick, window.player.paused]), [
    700,
    true,
  ]);
  await press("Space");
  assert.equal(await page.evaluate(() => window.player.paused), false);
});

test("at the very end it offers the last 20 seconds, and a take-over can be taken over", async () => {
  await post("start=2592");
  await takeOver();
  assert.equal(await tick(), 2112);
  await press("KeyW");
  await ticks(480);
  const child = await played();
  await shown(".outcomes p");
  await click(".end-card .close");
  await takeOver('[aria-label="Take over BLUE-alpha"]');
  const grandchild = await played();
  assert.deepEqual(grandchild.parent, { id: child.id, tick: 2112, seat: 1 });
  assert.equal(grandchild.seats[0].name, "rusher, was Player");
  assert.equal((await page.$$(">>> tickreel-arcade")).length, 1);

  await press("KeyW");
  await ticks(480);
  assert.match(await text(".footnote .recast"), /^In RED, rusher took over from Player\./);
  assert.equal(await text(".counters .name"), "rusher");
});

test("in a post it is silent until asked, and pauses for a click or a scroll elsewhere", async () => {
  await listen();
  await post("start=700");
  await takeOver();
  await page.keyboard.down("Space");
  await ticks(40);
  assert.equal(await page.evaluate(() => window.audio.contexts.length), 0);
  await click("[data-command=mute]");
  assert.equal(await page.evaluate(() => window.audio.contexts.length), 1);

  await page.$eval("body > input", (input) => input.focus({ preventScroll: true }));
  await until(paused);
  await page.keyboard.type("wasd");
  assert.equal(await page.$eval("body > input", ({ value }) => value), "wasd");
  await click(".pause .primary");
  assert.equal(await paused(), false);
  await page.evaluate(() => scrollTo(0, 9999));
  await until(paused);
});

test("a take-over that was interrupted is offered again", async () => {
  await post("start=700");
  await takeOver();
  await press("KeyW");
  await ticks(100);
  await press("Escape");
  await stored();
  await post("");
  await takeOver();
  await ticks(200);
  assert.equal(await tick(), 0, "the offer did not wait");
  await click(".get-ready button");
  await shown(".dialog.pause");
  assert.deepEqual([await tick(), (await played()).parent.tick], [800, 700]);
});

test("it works in an exported page with no network", async () => {
  tickreel("export", MATCH, "--out", "page.html", "--at", "2000");
  await page.setOfflineMode(true);
  await page.goto(pathToFileURL(join(scratch, "page.html")).href);
  await takeOver();
  await page.keyboard.down("KeyS");
  await until(async () => (await tick()) > 2010);
  assert.deepEqual((await played()).parent, { id: parent.id, tick: 2000, seat: 0 });
});

test("it works in a sandboxed frame, where it cannot be stored", async () => {
  const frame =
    '<iframe src="embed.html?src=gallery/comeback.replay&t=2570" sandbox="allow-scripts allow-downloads" width=900 height=600>';
  writeFileSync(join(SITE, "framed.html"), frame);
  await page.goto(`${host.url}framed.html`);
  const inside = await (await page.$("iframe")).contentFrame();
  await click(".row .take", inside);
  assert.match(await text(".toast:not(.empty) p", inside), /Storage is refused/);
  await shown(".get-ready", inside);
  await press("KeyW");
  assert.match(await text(".outcomes", inside), /Taken over at 1:47/);
});

test("what stands in its way is named, and an author can switch it off", async () => {
  const forged = edited(
    match,
    (chunks) => (chunks.find(({ kind }) => kind === "HASH").content[400] ^= 1),
  );
  await post("start=700", forged);
  await click(".row .take");
  assert.match(
    await text(".wait.failed p"),
    /^This replay diverges at tick 100: .* cannot be played on/,
  );
  await click(".wait button");
  await shown(".row .take");

  const script = join(SITE, "tickreel-arcade.js");
  const kept = readFileSync(script);
  rmSync(script);
  await post("start=700");
  await click(".row .take");
  const notice = await text(".notice");
  writeFileSync(script, kept);
  assert.match(notice, /^Taking over needs tickreel-arcade.js, which did not load/);
  await takeOver();

  await post("start=700 takeover=off");
  await page.evaluate(() => window.player.focus());
  await press("KeyT");
  const offered = await page.$$eval(
    ">>> .take",
    (all) => all.filter((one) => one.checkVisibility()).length,
  );
  assert.deepEqual(
    [offered, await page.evaluate(() => !!customElements.get("tickreel-arcade"))],
    [0, false],
  );
});

test("a parent that makes no sense does no harm", async () => {
  const markup = "<img src=x onerror=alert(1)>";
  const standings = { margin: 3, seats: { 0: { frags: markup } } };
  for (const claim of [
    7,
    { id: markup, tick: -1, seat: 0 },
    { tick: 5, seat: 0, outcome: { graph: [null, [markup, 1], [1]], standings: null } },
    { tick: 5, seat: 0, outcome: { ticks: markup, reason: markup, graph: 1, standings } },
  ]) {
    const replay = edited(match, ([head]) => {
      head.content = Buffer.from(JSON.stringify({ ...JSON.parse(head.content), parent: claim }));
    });
    assert.equal(checked(replay).parent, null);
    await post("start=2592", replay);
    assert.doesNotMatch(await text(".end-card"), /img|NaN/);
  }
});

test("the game fits a window that the player does not, and is brought into view", async () => {
  await page.setViewport({ width: 720, height: 500 });
  await post("start=700");
  await takeOver();
  const { y, height } = await (await shown(".court")).boundingBox();
  assert.ok(y >= 0 && y + height <= 500, `it runs from ${y} to ${y + height}`);
});

test("one that is stopped is compared with the same moment, not with the ending", async () => {
  await post("start=1200 spoilers=hide");
  await takeOver();
  await press("KeyW");
  await ticks(240);
  await press("Escape");
  await click("[data-go=end]");
  const { margin } = JSON.parse(tickreel("inspect", MATCH, "--tick", "1440"));
  assert.match(
    await text(".outcomes"),
    new RegExp(`^The original BLUE led by ${-margin} at 1:00 Taken`),
  );
  for (const [change, message] of [
    [{ tick: -1 }, /This replay has no tick -1/],
    [{ seat: 12 }, /has no seat 12/],
  ]) {
    const attempt = page.evaluate(
      (change) =>
        window.arcade.takeOver({
          game: "deathmatch",
          bytes: window.arcade.replay(),
          tick: 0,
          seat: 0,
          ...change,
        }),
      change,
    );
    await assert.rejects(attempt, message);
  }
});
