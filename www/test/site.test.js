// The site that `tickreel site` writes, and the recipes of docs/embedding.md, as a reader meets them.

import assert from "node:assert/strict";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { seriousFindings } from "../harness/axe.js";
import { scratch, tickreel } from "../harness/cli.js";
import { hostFolder, hostWithServe } from "../harness/host.js";
import { edited, recordedHashes } from "../harness/replay.js";
import { browser, page, problems, usePage } from "./browsers.js";

const PLAYER = "tickreel-player";
const MARKUP = `<img src=x onerror=alert(1)> #1 100% "决赛"`;
const inScratch = (path) => join(scratch, path);
const onDisk = (path) => pathToFileURL(inScratch(path)).href;

tickreel("match", "deathmatch", "--seed", "1", "--out", "final.replay");
tickreel("match", "deathmatch", "--seed", "2", "--name", `0=${MARKUP}`, "--out", "other.replay");
const [final, other] = ["final", "other"].map((name) => readFileSync(inScratch(`${name}.replay`)));
const comeback = readFileSync("../replays/gallery/comeback.replay");
copyFileSync(inScratch("other.replay"), inScratch(`${MARKUP}.replay`));
tickreel("site", "blog/tickreel", "final.replay", `${MARKUP}.replay`);

/** The code blocks under a heading of the manual. */
function recipes(heading, language) {
  const section = readFileSync("../docs/embedding.md", "utf8").split(`\n## ${heading}\n`)[1];
  const blocks = section.split("\n## ")[0].matchAll(/```(\S+)\n(.*?)```/gs);
  return [...blocks].filter((block) => block[1] === language).map((block) => block[2]);
}

// `host` has the site under a sub-path, and `elsewhere` the same files on another origin.
let host, elsewhere, site;
usePage(
  async () => {
    [host, elsewhere] = [await hostFolder(scratch), await hostFolder(scratch)];
    site = `${host.url}blog/tickreel/`;
    return `${site}icon.svg`;
  },
  { isWarm: true },
);
after(() => Promise.all([host?.close(), elsewhere?.close()]));

/** Checks that the first player in a page or frame has this replay, and that it plays. */
async function assertPlays(frame, replay, from) {
  const player = await frame.waitForSelector(PLAYER);
  const shown = await player.evaluate(async (player) => {
    player.scrollIntoView();
    await player.ready;
    const { tick } = player;
    const { state } = await player.verified;
    player.play();
    while (player.tick === tick) await new Promise(requestAnimationFrame);
    player.pause();
    await player.seek(1300);
    return { tick, state, hash: player.hash };
  });
  assert.deepEqual([shown.state, shown.hash], ["verified", recordedHashes(replay)[1300]]);
  if (from !== undefined) assert.equal(shown.tick, from);
}

async function innerFrame() {
  const element = await page.waitForSelector("iframe");
  await element.scrollIntoView();
  return page.waitForFrame((frame) => frame.url().includes("embed.html"));
}

/** Writes a blog post beside the site's folder, and opens it. */
function visitPost(html, root = host.url) {
  writeFileSync(inScratch("blog/post.html"), `<!doctype html><meta charset="utf-8">${html}`);
  return page.goto(`${root}blog/post.html`);
}

const follow = (selector) => Promise.all([page.waitForNavigation(), page.click(selector)]);
const textOf = (selector) => page.$eval(selector, (element) => element.textContent.trim());
const isShown = (selector) => page.$eval(selector, (element) => element.checkVisibility());
const code = () => page.$eval("#code", (area) => area.value);
const attributesOf = (frame) =>
  frame.$eval(PLAYER, ({ attributes }) =>
    Object.fromEntries([...attributes].map(({ name, value }) => [name, value])),
  );

async function fill(values) {
  for (const [selector, value] of Object.entries(values)) await page.locator(selector).fill(value);
}

async function chooseFile(name) {
  const [chooser] = await Promise.all([page.waitForFileChooser(), page.click("label.button")]);
  await chooser.accept([inScratch(name)]);
  await page.waitForFunction((name) => document.title.startsWith(name), {}, name);
}

for (const [where, root] of [
  ["under a sub-path", () => site],
  ["from file://", () => onDisk("blog/tickreel/")],
]) {
  test(`the portal plays its featured match, and a card opens its own, ${where}`, async () => {
    await page.goto(`${root()}index.html`);
    await assertPlays(page, final);
    await follow("[aria-labelledby=gallery] h3 a");
    await assertPlays(page, comeback, 0);
    assert.equal(await page.title(), "The comeback · Tickreel");
  });

  test(`the file picker opens one file after another, ${where}`, async () => {
    await page.goto(`${root()}replay.html`);
    assert.ok(await isShown("#empty"));
    await chooseFile("final.replay");
    await assertPlays(page, final);
    await chooseFile(`${MARKUP}.replay`);
    await assertPlays(page, other);
    assert.deepEqual([await textOf("#name"), await isShown("#empty")], [`${MARKUP}.replay`, false]);
  });

  test(`the builder previews the element and the frame, ${where}`, async () => {
    await page.goto(`${root()}builder.html?src=gallery/comeback.replay`);
    await assertPlays(page, comeback);
    await page.click("[value=iframe]");
    await assertPlays(await innerFrame(), comeback);
  });
}

test("code that the builder writes for the disk plays from the disk", async () => {
  await page.goto(onDisk("blog/tickreel/builder.html"));
  writeFileSync(inScratch("pasted.html"), await page.$eval("#code", (code) => code.value));
  await page.goto(onDisk("pasted.html"));
  await assertPlays(page, final);
});

test("the featured match plays by itself, unless the reader wants less motion", async () => {
  for (const value of ["no-preference", "reduce"]) {
    await page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value }]);
    await page.goto(site);
    const paused = await page.$eval(PLAYER, (player) => player.ready.then(() => player.paused));
    assert.equal(paused, value === "reduce");
  }
});

test("the gallery can be filtered by game, and is whole without JavaScript", async () => {
  const showing = () =>
    page.$$eval("[aria-labelledby=gallery] .facts span", (all) =>
      all.filter((one) => one.checkVisibility()).map((one) => one.textContent.split(" · ")[0]),
    );
  await page.goto(site);
  const all = await showing();
  assert.equal(new Set(all).size, 5);
  for (const game of new Set(all)) {
    await page.click(`.filter ::-p-text(${game})`);
    assert.equal(await textOf(".filter [aria-pressed=true]"), game);
    assert.deepEqual(
      await showing(),
      all.filter((one) => one === game),
    );
  }
  await page.click(".filter ::-p-text(All)");
  assert.deepEqual(await showing(), all);

  await page.setJavaScriptEnabled(false);
  await page.goto(site);
  assert.deepEqual([await showing(), await isShown(".filter")], [all, false]);
});

test("names stay text, and an odd file name still leads to its replay", async () => {
  await page.goto(site);
  const card = "[aria-labelledby=own] .card:nth-child(2)";
  assert.equal(await textOf(`${card} h3`), MARKUP);
  assert.ok((await textOf(`${card} .billing`)).startsWith(MARKUP));
  assert.equal(await page.$("main img"), null);
  await follow(`${card} h3 a`);
  await assertPlays(page, other);
  assert.equal(await textOf("#name"), MARKUP);
});

test("the card of a replay that diverges says so", async () => {
  const spoil = (chunks) => (chunks.findLast(({ kind }) => kind === "HASH").content[0] ^= 1);
  writeFileSync(inScratch("wrong.replay"), edited(final, spoil));
  tickreel("site", "wrong", "wrong.replay");
  await page.goto(`${host.url}wrong/`);
  assert.match(await textOf(".card .caption"), /does not verify/);
  assert.equal((await page.$eval(PLAYER, (player) => player.verified)).state, "diverged");
});

test("the replay page takes a moment and a point of view from its address", async () => {
  await page.goto(`${site}replay.html?src=replays/final.replay&t=700&pov=RED-beta&onclick=x`);
  const { pov, link, onclick } = await attributesOf(page);
  assert.deepEqual(
    [pov, link, onclick],
    ["RED-beta", `${site}replay.html?src=replays/final.replay`, undefined],
  );
  await assertPlays(page, final, 700);
});

test("the address box opens a replay, and the player explains a wrong address", async () => {
  await page.goto(`${site}replay.html`);
  await fill({ "#address": `${host.url}other.replay?a=1&b=2` });
  await follow("form button");
  await assertPlays(page, other);
  await fill({ "#address": "missing.replay" });
  await follow("form button");
  await assert.rejects(
    page.$eval(PLAYER, (player) => player.ready),
    /404/,
  );
});

test("a file dropped anywhere takes the place of the match on show", async () => {
  await page.goto(`${site}replay.html?src=replays/final.replay`);
  await assertPlays(page, final);
  const session = await page.createCDPSession();
  const data = { items: [], files: [inScratch("other.replay")], dragOperationsMask: 1 };
  const drag = (type, x, y) => session.send("Input.dispatchDragEvent", { type, x, y, data });
  await drag("dragEnter", 640, 400);
  await drag("dragOver", 5, 5);
  await page.waitForSelector("#veil", { visible: true });
  await drag("drop", 5, 5);
  await page.waitForFunction(() => document.title.startsWith("other.replay"));
  await assertPlays(page, other);
  assert.deepEqual(
    [await isShown("#veil"), await isShown("#embed"), await page.evaluate(() => location.search)],
    [false, false, ""],
  );
});

test("a chosen file that is no replay is named in the error", async () => {
  writeFileSync(inScratch("notes.txt"), "");
  await page.goto(`${site}replay.html`);
  await chooseFile("notes.txt");
  await assert.rejects(
    page.$eval(PLAYER, (player) => player.ready),
    /notes\.txt is empty/,
  );
});

const OPTIONS = {
  start: "1200",
  end: "1440",
  speed: "2",
  pov: "BLUE",
  poster: "1200",
  theme: "dark",
};

async function buildClip(root, kind) {
  await page.goto(`${root}builder.html`);
  for (const [name, value] of Object.entries(OPTIONS)) await fill({ [`[name=${name}]`]: value });
  for (const name of ["autoplay", "loop", "spoilers"]) await page.click(`[name=${name}]`);
  await page.click(`[value=${kind}]`);
  return code();
}

async function assertIsClip(frame) {
  await frame.waitForSelector(PLAYER);
  const found = await attributesOf(frame);
  assert.deepEqual(found, { ...found, ...OPTIONS, autoplay: "", loop: "", spoilers: "hide" });
  await assertPlays(frame, final);
}

test("the builder's element plays in a draft on another port, from tickreel serve", async (t) => {
  const served = await hostWithServe("final.replay");
  t.after(served.close);
  await visitPost(await buildClip(served.url, "element"));
  await assertIsClip(page);
});

test("the builder's iframe plays in a sandbox on another host, and is filled", async () => {
  await visitPost(await buildClip(site, "iframe"), elsewhere.url);
  const frame = await innerFrame();
  await assertIsClip(frame);
  const inside = await frame.evaluate(() => [window.origin, document.documentElement.scrollHeight]);
  assert.deepEqual(inside, ["null", 760]);
});

test("the builder escapes what is typed, and aims the code at the published site", async () => {
  const typed = `a.png?"><script>alert(1)</script>&amp;{{x}}'`;
  await page.goto(`${site}builder.html`);
  assert.ok(await isShown("#local"));
  await fill({ "[name=poster]": typed, "#base": "https://example.org/my games" });
  assert.ok(!(await isShown("#local")));
  // A template's content is inert, so nothing is asked of that host.
  const parsed = () =>
    page.$eval("#code", ({ value }) => {
      const template = Object.assign(document.createElement("template"), { innerHTML: value });
      const all = [...template.content.querySelectorAll("*")];
      return all.map((tag) => [tag.localName, tag.getAttribute("src"), tag.getAttribute("poster")]);
    });
  const published = "https://example.org/my%20games/";
  assert.deepEqual(await parsed(), [
    ["script", `${published}tickreel.js`, null],
    [PLAYER, `${published}replays/final.replay`, new URL(typed, published).href],
  ]);
  assert.doesNotMatch(await code(), /{{/);

  await page.click("[value=iframe]");
  const [[name, src], ...rest] = await parsed();
  assert.deepEqual([name, new URL(src).searchParams.get("poster"), rest], ["iframe", typed, []]);
  assert.ok(src.startsWith(`${published}embed.html?src=replays/final.replay&`), src);
});

test("the builder takes a poster that is a time for a moment, not an address", async () => {
  await page.goto(`${site}builder.html`);
  await fill({ "[name=poster]": "0:50" });
  assert.match(await page.$eval("#code", (code) => code.value), / poster="0:50"/);
});

test("the builder marks a clip from its preview, and copies the code", async () => {
  const permissions = ["clipboard-read", "clipboard-sanitized-write"];
  await browser.defaultBrowserContext().overridePermissions(host.url, permissions);
  await page.goto(`${site}builder.html`);
  await page.select("#choice", "gallery/comeback.replay");
  await page.waitForSelector(`${PLAYER}[src*=comeback]`);
  await page.$eval(PLAYER, (player) => player.seek(321));
  await page.click("#mark-start");
  await page.click("#copy");
  await page.waitForSelector("#status::-p-text(Copied)");
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(copied, await code());
  assert.match(copied, /comeback\.replay" start="321">/);
});

test("the builder gives a reason in place of code that could not work", async () => {
  for (const [values, reason] of [
    [{ "[name=start]": "9", "[name=end]": "9" }, /end tick must come after/],
    [{ "[name=start]": "-1" }, /^Start tick: /],
    [{ "[name=src]": " " }, /Give the replay's address/],
    [{ "#base": "example.org" }, /must begin with https/],
  ]) {
    await page.goto(`${site}builder.html`);
    await fill(values);
    assert.match(await textOf("#status"), reason);
    assert.deepEqual([await code(), await page.$("#copy:enabled")], ["", null]);
  }
});

test("an address may ask for a live replay, and one that is over is an ordinary one", async () => {
  await page.goto(`${site}embed.html?src=replays/final.replay&live`);
  const shown = await page.$eval("tickreel-player[live]", async (player) => {
    const { state } = await player.verified;
    return [state, player.tick, player.paused, player.getAttribute("link").endsWith("&live")];
  });
  assert.deepEqual(shown, ["verified", 0, true, true]);
});

test("a frame with no replay, or no scripts, says what it needs", async () => {
  await page.goto(`${site}embed.html`);
  assert.ok(await isShown("#empty"));
  await visitPost('<iframe sandbox src="tickreel/embed.html?src=replays/final.replay"></iframe>');
  const frame = await innerFrame();
  assert.match(await frame.evaluate(() => document.body.innerText), /needs JavaScript/);
});

test("every page leads to the changelog, which has all of CHANGELOG.md", async () => {
  for (const name of ["arcade", "index", "replay", "builder", "help"]) {
    await page.goto(`${site}${name}.html`);
    await page.waitForSelector("[href='changelog.html']", { visible: true });
  }
  await follow("footer [href='changelog.html']");
  assert.equal(await page.title(), "Changelog · Tickreel");

  const source = readFileSync("../CHANGELOG.md", "utf8");
  const written = (pattern) => [...source.matchAll(pattern)].map(([, words]) => words);
  const shown = (tag) => page.$$eval(`main ${tag}`, (all) => all.map((one) => one.textContent));
  assert.deepEqual(await shown("h1"), ["Changelog"]);
  assert.deepEqual(await shown("h2"), written(/^## (.+)/gm));
  assert.deepEqual(await shown("code"), written(/`([^`]+)`/g));
  assert.equal((await shown("li")).length, written(/^ *- (.+)/gm).length);
});

const POLICIES = recipes("Content Security Policy", "text");

/** A host for one test, in which anything that the policy blocks fails the test. */
async function hostStrictly(t, folder, policy) {
  const strict = await hostFolder(folder, { "content-security-policy": policy.trim() });
  t.after(strict.close);
  page.on("console", (line) => {
    if (line.text().includes("Content Security Policy")) problems.push(line.text());
  });
  return strict;
}

test("the manual's plain recipe plays, under the manual's policy", async (t) => {
  assert.deepEqual(recipes("Plain HTML", "sh"), ["tickreel site tickreel final.replay\n"]);
  const strict = await hostStrictly(t, scratch, POLICIES[0]);
  await visitPost(recipes("Plain HTML", "html").join(""), strict.url);
  await assertPlays(page, final, 0);
  const clip = await page.$eval(`${PLAYER}[loop]`, async (player) => {
    player.scrollIntoView();
    await player.ready;
    return [player.tick >= 1200, player.paused];
  });
  assert.deepEqual(clip, [true, false]);
});

test("the site's own pages work under the manual's policy for them", async (t) => {
  const strict = await hostStrictly(t, inScratch("blog/tickreel"), POLICIES[1]);
  for (const path of ["index.html", "builder.html", "embed.html?src=replays/final.replay"]) {
    await page.goto(strict.url + path);
    await assertPlays(page, final);
  }
  await page.goto(`${strict.url}replay.html`);
  await chooseFile("other.replay");
  await assertPlays(page, other);
});

test("the manual's iframe recipe plays", async () => {
  const [recipe] = recipes("Iframe-only hosts", "html");
  assert.ok(recipe.includes("https://example.org/tickreel/"));
  await visitPost(recipe.replace("https://example.org/tickreel/", site), elsewhere.url);
  const frame = await innerFrame();
  await assertPlays(frame, final, 1200);

  // A sandbox refuses a download in silence.
  const session = await browser.target().createCDPSession();
  await session.send("Browser.setDownloadBehavior", { behavior: "deny", eventsEnabled: true });
  const begun = new Promise((resolve) => session.once("Browser.downloadWillBegin", resolve));
  await frame.click("tickreel-player >>> [data-action=share]");
  await frame.click("tickreel-player >>> [data-action=save]");
  const late = sleep(20_000, {}, { ref: false });
  assert.equal((await Promise.race([begun, late])).suggestedFilename, "final.replay");
});

test("the manual's first two lines play from the disk as they are", async () => {
  await visitPost(recipes("Plain HTML", "html")[0], onDisk("./"));
  await assertPlays(page, final, 0);
});

test("the manual's file:// recipe plays, and still does once published", async () => {
  for (const root of [onDisk("./"), host.url]) {
    await visitPost(recipes("From file://", "html")[0], root);
    await assertPlays(page, final, 0);
  }
});

const PAGES = ["index", "replay", "builder", "help", "changelog", "embed"]
  .map((name) => `${name}.html`)
  .concat("replay.html?src=replays/final.replay", "embed.html?src=replays/final.replay");

for (const scheme of ["light", "dark"]) {
  test(`in ${scheme}, no page has a serious axe finding or scrolls sideways`, async () => {
    await page.emulateMediaFeatures([
      { name: "prefers-color-scheme", value: scheme },
      { name: "prefers-reduced-motion", value: "reduce" },
    ]);
    for (const path of PAGES) {
      await page.goto(site + path);
      await page.evaluate((player) => document.querySelector(player)?.verified, PLAYER);
      for (const width of [360, 720, 1440]) {
        await page.setViewport({ width, height: 900 });
        const serious = await seriousFindings(page);
        const wide = await page.evaluate(() => document.documentElement.scrollWidth);
        assert.deepEqual({ path, serious, wide }, { path, serious: [], wide: width });
      }
    }
  });
}
