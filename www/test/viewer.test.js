// The exported page, from file://, driven with the mouse and the keyboard.

import assert from "node:assert/strict";
import { after, afterEach, before, beforeEach, test } from "node:test";
import { pathToFileURL } from "node:url";
import { launch } from "../harness/browser.js";
import { tickreel } from "../harness/cli.js";

const NAME = "</script><img src=x onerror=alert(1)>{{replay}}";
const options = ["--seed", "1", "--name", `2=${NAME}`, "--out", "a.replay", "--open", "--json"];
const result = JSON.parse(tickreel("match", "deathmatch", ...options));
const address = pathToFileURL(result.page).href;
const lines = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const events = lines(tickreel("inspect", "a.replay", "--events"));

let browser, page, requests, problems;
before(async () => (browser = await launch("chromium")));
after(() => browser?.close());

beforeEach(async () => {
  page = await browser.newPage();
  [requests, problems] = [[], []];
  page.on("request", (request) => requests.push(request.url()));
  page.on("pageerror", (error) => problems.push(error));
  page.on("console", (message) => problems.push(message.text()));
  await page.setViewport({ width: 1280, height: 720 });
  await page.goto(address);
  await page.evaluate(() => (window.player = document.querySelector("tickreel-player")).verified);
});

afterEach(async () => {
  await page.close();
  assert.deepEqual(problems, []);
});

const part = (selector) => page.$(`tickreel-player >>> ${selector}`);
const click = async (selector) => (await part(selector)).click();
const texts = (selector) =>
  page.$$eval(`tickreel-player >>> ${selector}`, (all) => all.map((one) => one.textContent));
const tick = () => page.evaluate(() => window.player.tick);
const paused = () => page.evaluate(() => window.player.paused);
const seek = (to) => page.evaluate((to) => window.player.seek(to), to);

/** The red, green, blue and alpha that the changing canvas has at a point of the board. */
function colourAt([x, y]) {
  return page.$eval(
    "tickreel-player >>> .picture",
    (canvas, x, y) => {
      const copy = new OffscreenCanvas(1, 1).getContext("2d");
      const scale = canvas.width / 1255;
      copy.drawImage(canvas, -Math.floor((x + 10.5) * scale), -Math.floor((y + 10.5) * scale));
      return [...copy.getImageData(0, 0, 1, 1).data];
    },
    x,
    y,
  );
}

test("the page verifies the match without making a request", async () => {
  assert.deepEqual(await texts(".badge"), ["Verified: all 2592 ticks"]);
  assert.deepEqual(
    requests.filter((url) => url !== "data:,"),
    [address],
  );
  assert.deepEqual([await tick(), await paused()], [0, true]);
});

test("the play button starts and stops time", async () => {
  await click(".toggle");
  await page.waitForFunction(() => window.player.tick > 5);
  await click(".toggle");
  const stopped = await tick();
  await new Promise((resolve) => setTimeout(resolve, 200));
  assert.deepEqual([await tick(), await paused()], [stopped, true]);
});

test("a second of the display's time is 24 ticks times the speed", async () => {
  for (const [speed, hertz] of [
    [1, 60],
    [0.25, 144],
    [16, 30],
  ]) {
    await seek(0);
    await (await part(".speed")).select(String(speed));
    // The frames are supplied by hand, so the machine's own speed plays no part.
    const played = await page.evaluate((hertz) => {
      let callback;
      window.requestAnimationFrame = (next) => ((callback = next), 1);
      window.player.play();
      for (let frame = 0; frame <= hertz; frame++) callback((1000.01 * frame) / hertz);
      window.player.pause();
      return window.player.tick;
    }, hertz);
    assert.equal(played, 24 * speed);
  }
});

test("buttons and keys step both ways, and stop at the ends", async () => {
  await click(".back");
  assert.equal(await tick(), 0);
  for (const button of [".forward", ".forward", ".forward", ".back"]) await click(button);
  assert.equal(await tick(), 2);
  for (const key of ["ArrowRight", "ArrowRight", "ArrowLeft", ".", ",", ","]) {
    await page.keyboard.press(key);
  }
  assert.equal(await tick(), 121);
  await seek(1e9);
  await click(".forward");
  assert.equal(await tick(), 2592);
});

test("space plays as soon as the page opens, and also after a click on a step button", async () => {
  await page.keyboard.press("Space");
  assert.equal(await paused(), false);
  await click(".forward");
  await page.keyboard.press("Space");
  assert.equal(await paused(), false);
});

test("the picture follows the scrubber while it is dragged", async () => {
  const { x, y, width, height } = await (await part(".scrubber")).boundingBox();
  await page.mouse.move(x + 8, y + height / 2);
  await page.mouse.down();
  for (const share of [0.75, 0.25]) {
    await page.mouse.move(x + width * share, y + height / 2, { steps: 4 });
    const now = await tick();
    assert.ok(Math.abs(now / 2592 - share) < 0.02, `tick ${now} at ${share}`);
    const { hash } = JSON.parse(tickreel("inspect", "a.replay", "--tick", `${now}`));
    assert.deepEqual(await texts(".tick"), [`tick ${now} · ${hash}`]);
  }
  await page.mouse.up();
});

test("play ends at the last tick, and then starts over", async () => {
  await seek(2588);
  await page.evaluate(
    () =>
      new Promise(
        (resolve) => (window.player.addEventListener("ended", resolve), window.player.play()),
      ),
  );
  assert.deepEqual([await tick(), await paused()], [2592, true]);
  await click(".toggle");
  assert.ok((await tick()) < 2000 && !(await paused()));
});

test("the feed and the scoreboard agree with the command line, forward and back", async () => {
  const told = events.filter(({ feed }) => feed);
  for (const at of [2592, told[3].tick, told[0].tick - 1]) {
    await seek(at);
    const due = told.filter((event) => event.tick <= at).map(({ feed }) => feed);
    assert.deepEqual(await texts(".feed li > span"), due.slice(-16).reverse());
  }
  await seek(2592);
  const seats = ["RED", "BLUE"].flatMap((team) => result.seats.filter((s) => s.team === team));
  assert.deepEqual(
    await texts(".frags"),
    seats.map(({ frags }) => `${frags}`),
  );
  assert.deepEqual(
    await texts("td.deaths"),
    seats.map(({ deaths }) => `${deaths}`),
  );
});

test("a name is shown as text", async () => {
  assert.equal((await texts(".name"))[1], NAME);
  assert.equal(await part("img"), null);
});

test("cones stop at walls", async () => {
  // At the start RED faces east, and the arena's screen is 120 px from the edge.
  const { cogs } = JSON.parse(tickreel("inspect", "a.replay", "--tick", "0"));
  const [, y] = cogs.find(({ team }) => team === "RED").pos;
  const [red, , blue, alpha] = await colourAt([116, y]);
  assert.ok(alpha > 20 && red > blue);
  assert.equal((await colourAt([205, 329]))[3], 0);
});

test("a shot leaves a tracer, also when its tick is reached by seeking back", async () => {
  const length = ({ from, to }) => Math.hypot(to[0] - from[0], to[1] - from[1]);
  const shot = events.find((event) => event.kind === "shot" && length(event) > 300);
  const middle = [0, 1].map((axis) => (shot.from[axis] + shot.to[axis]) / 2);
  const alphas = [];
  for (const at of [2000, shot.tick, shot.tick - 1]) {
    await seek(at);
    alphas.push((await colourAt(middle))[3]);
  }
  assert.ok(alphas[1] > alphas[2] + 60, `alphas ${alphas}`);
});

test("it fits a phone, with a pixel of canvas for each of the screen's", async () => {
  await page.setViewport({ width: 360, height: 700, deviceScaleFactor: 2 });
  await page.waitForFunction(() => {
    const canvas = window.player.shadowRoot.querySelector(".picture");
    return Math.abs(canvas.width - 2 * canvas.clientWidth) <= 2;
  });
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});
