// Moving through a match with the mouse, the keyboard and scripts.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  attribute,
  click,
  colourAt,
  events,
  focus,
  isShown,
  open,
  page,
  part,
  paused,
  pictures,
  playFrames,
  post,
  press,
  result,
  seek,
  set,
  settle,
  site,
  stateAt,
  texts,
  tick,
  usePages,
} from "./driver.js";

usePages();

test("the play button and the board start and stop time", async () => {
  await open();
  assert.deepEqual([await tick(), await paused()], [0, true]);
  await click(".invite");
  await page.waitForFunction(() => window.player.tick > 5);
  await click(".toggle");
  const stopped = await tick();
  await settle();
  assert.deepEqual([await tick(), await paused()], [stopped, true]);
  await click(".board");
  assert.equal(await paused(), false);
});

test("a second is 24 ticks times the speed, at 30, 60 and 144 Hz", async () => {
  await open();
  for (const speed of [0.25, 1, 16]) {
    await (await part(".speed")).select(String(speed));
    for (const hertz of [30, 60, 144]) {
      await seek(0);
      assert.equal((await playFrames(hertz, hertz)).at(-1), 24 * speed, `${speed}× at ${hertz} Hz`);
    }
  }
});

test("cogs move at every frame between two ticks, and a pause shows the tick itself", async () => {
  await open('start="60" speed="0.25"');
  const frames = await playFrames(9, 60, () => {
    const canvases = window.player.shadowRoot.querySelectorAll(".picture, .eye canvas");
    return [window.player.tick, canvases[0].toDataURL(), canvases[1].toDataURL()];
  });
  const distinct = (column) => new Set(frames.slice(1).map((frame) => frame[column])).size;
  assert.deepEqual([0, 1, 2].map(distinct), [1, 9, 9]);
  const atRest = await pictures(".picture");
  await seek(900);
  await seek(61);
  assert.deepEqual(await pictures(".picture"), atRest);
});

test("buttons and keys step both ways, and stop at the ends", async () => {
  await open();
  await click("[data-action=back]");
  assert.equal(await tick(), 0);
  for (const action of ["forward", "forward", "forward", "back"])
    await click(`[data-action=${action}]`);
  assert.equal(await tick(), 2);
  await press("ArrowRight", "ArrowRight", "ArrowLeft", ".", ",", ",");
  assert.equal(await tick(), 121);
  await press("End", ".");
  assert.equal(await tick(), 2592);
});

test("digits go to tenths, up and down set the speed, and ? opens the help", async () => {
  await open();
  await focus();
  for (const [key, to] of [
    ["5", 1296],
    ["9", 2332],
    ["0", 0],
    ["3", 777],
    ["Home", 0],
  ]) {
    await press(key);
    assert.equal(await tick(), to);
  }
  await press(...Array(6).fill("ArrowUp"));
  assert.equal(await attribute("speed"), "16");
  await press(...Array(8).fill("ArrowDown"));
  assert.equal(await attribute("speed"), "0.25");
  await press("?");
  assert.ok(await isShown(".help"));
  await press("Escape", "k");
  assert.deepEqual([await isShown(".help"), await paused()], [false, false]);
});

test("space plays after a click on a button, but presses a button that was tabbed to", async () => {
  await open();
  await click("[data-action=forward]");
  await press("Space");
  assert.equal(await paused(), false);
  await (await part("[data-action=forward]")).focus();
  await press("Space");
  assert.equal(await paused(), true);
});

test("the picture follows the scrubber while it is dragged", async () => {
  await open();
  const { x, y, width, height } = await (await part(".track")).boundingBox();
  await page.mouse.move(x + 8, y + height / 2);
  await page.mouse.down();
  for (const share of [0.75, 0.25]) {
    await page.mouse.move(x + width * share, y - 100, { steps: 4 });
    const now = await tick();
    assert.ok(Math.abs(now / 2592 - share) < 0.005, `tick ${now} at ${share}`);
    assert.deepEqual(await texts(".tick"), [`tick ${now} · ${stateAt(now).hash}`]);
  }
  await page.mouse.up();
  assert.equal((await playFrames(60, 60)).at(-1) - 24, 648);
});

test("play ends at the last tick, and then starts over", async () => {
  await open('start="2588"');
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        window.player.addEventListener("ended", resolve);
        window.player.play();
      }),
  );
  assert.deepEqual([await tick(), await paused()], [2592, true]);
  await set("start", "0");
  await click(".end-card [data-action=toggle]");
  assert.ok((await tick()) < 2000 && !(await paused()));
});

test("play sends a beat event for each beat that it passes, and a seek sends none", async () => {
  await open('speed="16"');
  await page.evaluate(() => {
    window.beats = [];
    window.player.addEventListener("beat", ({ detail }) => window.beats.push(detail));
  });
  await seek(2000);
  await seek(0);
  await playFrames(100, 10);
  const [first, ...rest] = await page.evaluate(() => window.beats);
  const expected = events.filter(({ feed, kind }) => feed && kind !== "medkit");
  assert.deepEqual([first.tick, first.kind], [0, "gamestart"]);
  assert.deepEqual(
    rest,
    expected.map(({ tick, kind, feed }) => ({ tick, kind, text: feed })),
  );
});

test("start, end and poster may be times", async () => {
  await open('start="1:02" end="1:02.5" poster="0:10"');
  assert.equal(await tick(), 240);
  const ticks = await playFrames(60, 24);
  assert.deepEqual([ticks[0], ticks.at(-1)], [62 * 24, 62.5 * 24]);
});

test("a poster tick shows until play begins at the start", async () => {
  await open('poster="1300" start="500"');
  assert.deepEqual([await tick(), await isShown(".invite")], [1300, true]);
  assert.deepEqual(await playFrames(1, 24), [500, 501]);
});

test("a poster image covers the board until play or a seek", async () => {
  const asked = new Promise((resolve) =>
    site.files.set("my%20poster.png", (_, response) => resolve(response.end())),
  );
  await open('poster="my poster.png"');
  await asked;
  assert.deepEqual(
    await (await part(".poster")).boundingBox(),
    await (await part(".board")).boundingBox(),
  );
  await seek(10);
  assert.equal(await isShown(".poster"), false);
});

test("the feed and the scoreboard agree with the command line, forward and back", async () => {
  await open();
  const told = events.filter(({ feed }) => feed);
  for (const at of [2000, told[3].tick, told[0].tick - 1]) {
    await seek(at);
    const due = told.filter((event) => event.tick <= at).map(({ feed }) => feed);
    // Older lines are added as the feed is scrolled.
    await (
      await part(".feed")
    ).evaluate(async (feed) => {
      for (let step = 0; step < 20; step++) {
        feed.scrollBy(0, 9999);
        await new Promise(requestAnimationFrame);
      }
    });
    const opening = "The match begins: RED against BLUE";
    assert.deepEqual(await texts(".feed .line"), [opening, ...due].reverse());
  }
  await seek(2592);
  const seats = ["RED", "BLUE"].flatMap((team) => result.seats.filter((s) => s.team === team));
  const frags = seats.map((seat) => (seat.team_frags ? `(−${seat.team_frags}) ` : "") + seat.frags);
  assert.deepEqual(await texts("td.frags"), frags);
  assert.deepEqual(
    await texts("td.deaths"),
    seats.map(({ deaths }) => `${deaths}`),
  );
});

test("cones stop at walls", async () => {
  await open();
  // At the start RED faces east, and the arena's screen is 120 px from the edge.
  const [, y] = stateAt(0).cogs.find(({ team }) => team === "RED").pos;
  const [red, , blue, alpha] = await colourAt([116, y]);
  assert.ok(alpha > 20 && red > blue);
  assert.equal((await colourAt([205, 329]))[3], 0);
});

test("a shot leaves a tracer, also when its tick is reached by seeking back", async () => {
  await open();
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

test("a copied link leads to the same player, moment and point of view", async () => {
  const body = '<tickreel-player src="match.replay"></tickreel-player><p style="height: 3000px">';
  await page
    .browserContext()
    .overridePermissions(site.url, ["clipboard-read", "clipboard-sanitized-write"]);
  await post(`${body}</p>${body}`);
  await page.evaluate(() => {
    window.player = document.querySelectorAll("tickreel-player")[1];
    window.player.setAttribute("pov", "blue");
    window.player.setAttribute("spoilers", "hide");
    window.player.scrollIntoView();
    return window.player.seek(1234);
  });
  await (await page.$$("tickreel-player >>> [data-action=share]"))[1].click();
  await page.waitForFunction(() =>
    /Copied/.test(window.player.shadowRoot.querySelector(".share").innerText),
  );
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(link, `${site.url}post#tickreel=2&t=1234&pov=BLUE&spoilers=hide`);

  await post(`${body}</p>${body}`, { hash: new URL(link).hash });
  await page.waitForFunction(() => scrollY > 3000);
  const shown = await page.$$eval("tickreel-player", (all) =>
    all.map((one) => [one.tick, one.getAttribute("pov"), one.getAttribute("spoilers")]),
  );
  assert.deepEqual(shown, [
    [0, null, null],
    [1234, "BLUE", "hide"],
  ]);
});

test("with a link attribute, the moment is added to that address", async () => {
  await open('link="replay.html?src=a.replay&pov=RED" start="77"');
  await click("[data-action=share]");
  const link = await (await part(".share input")).evaluate(({ value }) => value);
  assert.equal(link, `${site.url}replay.html?src=a.replay&t=77`);
});
