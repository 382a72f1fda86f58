// A league's report, and what the player shows of a model's calls.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { seriousFindings } from "../harness/axe.js";
import { tickreel } from "../harness/cli.js";
import {
  inScratch,
  isShown,
  open,
  page,
  parts,
  paused,
  press,
  seek,
  set,
  settle,
  texts,
  usePages,
  withNotes,
} from "./driver.js";

usePages();

const MARKUP = `<img src=x onerror=alert(1)> "决赛"`;
const policies = { [MARKUP]: "sentry", squad: "squad", rusher: "rusher", broken: "exec:exit 1" };
const league = { game: "deathmatch", seeds: 2, ticks: 648, maps: ["arena", "pool"], policies };
writeFileSync(inScratch("league.json"), JSON.stringify(league));
const standings = JSON.parse(tickreel("league", "league.json", "--out", "league", "--json"));
const report = pathToFileURL(inScratch("league/index.html")).href;

const MODEL = resolve("../replays/golden/deathmatch-model.replay");
const modelMatch = readFileSync(MODEL);
const calls = tickreel("inspect", MODEL, "--calls").trim().split("\n").map(JSON.parse);

test("the plot draws each rating and interval against its axis, with no script", async () => {
  await page.setJavaScriptEnabled(false);
  await page.goto(report);
  const drawn = await page.evaluate(() => {
    const marks = [...document.querySelectorAll(".axis span")];
    const [first, last] = [marks[0], marks.at(-1)].map((mark) => ({
      x: mark.getBoundingClientRect().x,
      rating: Number(mark.textContent),
    }));
    const ratingAt = (x) =>
      first.rating + ((x - first.x) / (last.x - first.x)) * (last.rating - first.rating);
    return [...document.querySelectorAll(".rated")].map((row) => {
      const { left, right } = row.querySelector("i").getBoundingClientRect();
      const track = row.querySelector(".track");
      const dot =
        track.getBoundingClientRect().x + parseFloat(getComputedStyle(track, "::after").left);
      return [row.querySelector(".who").textContent, ...[left, dot, right].map(ratingAt)];
    });
  });
  assert.equal(drawn.length, 4);
  for (const [place, { name, low, rating, high }] of standings.entries()) {
    const [label, ...values] = drawn[place];
    assert.equal(label, name === "broken" ? "broken mostly fell back" : name);
    const isNear = (value, n) => Math.abs(value - values[n]) < 5;
    assert.ok([low, rating, high].every(isNear), `${name} is drawn at ${values}`);
  }
});

test("from disk, a cell of the table leads to a match that plays and ends as it says", async () => {
  await page.goto(report);
  await page.click("[aria-label='Head to head'] tr:nth-child(3) a");
  const heading = await page.$eval("article:target h3", (h3) => h3.textContent);
  assert.equal(heading, `${standings[0].name} against ${standings[2].name}`);
  assert.equal((await page.$$("details .match")).length, 48);

  const link = await page.$("article:target .match");
  const [lead, title] = await link.evaluate((a) => [Number(a.textContent), a.title]);
  await Promise.all([page.waitForNavigation(), link.click()]);
  await page.evaluate(() => (window.player = document.querySelector("tickreel-player")).verified);
  await seek(648);
  assert.deepEqual(await texts(".badge"), ["Verified: all 648 ticks"]);
  const [red, blue] = (await texts(".score strong")).map((net) => Number(net.replace("−", "-")));
  assert.equal(title.includes(" as RED") ? red - blue : blue - red, lead);
});

for (const scheme of ["light", "dark"]) {
  test(`in ${scheme}, the report has no serious axe finding and never scrolls sideways`, async () => {
    await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: scheme }]);
    await page.goto(report);
    await page.click("summary");
    for (const width of [320, 1280]) {
      await page.setViewport({ width, height: 900 });
      const wide = await page.evaluate(() => document.documentElement.scrollWidth);
      assert.deepEqual([await seriousFindings(page), wide], [[], width]);
    }
  });
}

test("a model's seat shows this turn's reply, its cost and what it was shown", async () => {
  await open('pov="RED-alpha"', modelMatch);
  for (const [call, ending] of [
    [calls[0], " · 6 attempts"],
    [calls[9], ""],
  ]) {
    await seek(call.tick + 107);
    const [ms, read] = [call.latency_ms, call.input_tokens].map((n) => n.toLocaleString("en"));
    const [cost] = await texts(".cost");
    assert.equal(
      cost.replaceAll("\u00a0", " "),
      `${call.model} · ${ms} ms · ${read} tokens in · ${call.output_tokens} out${ending}`,
    );
    const [reply, , shown, rules] = await texts(".call pre");
    assert.equal(reply, call.reply.trim());
    const fields = shown.split("\n").map((line) => line.match(/^(\w+): (.*)$/));
    assert.deepEqual(
      Object.fromEntries(fields.map(([, key, json]) => [key, JSON.parse(json)])),
      call.shown,
    );
    assert.match(rules, /^You command one cog/);
  }

  await (await parts(".call summary"))[2].focus();
  await press("Space");
  await seek(0);
  assert.ok((await isShown(".call details:nth-of-type(3) pre")) && (await paused()));
  assert.deepEqual(await seriousFindings(page), []);
  for (const pov of ["RED-beta", "RED"]) {
    await set("pov", pov);
    assert.equal(await isShown(".call"), false);
  }
});

test("a call's notes are only ever text, and an old call is not shown as this turn's", async () => {
  const odd = [
    { reply: MARKUP, reasoning: MARKUP, model: MARKUP },
    { reply: 7, shown: null, latency_ms: "x", attempts: {} },
    { kind: "other" },
  ];
  await open(
    'pov="RED-alpha"',
    withNotes(modelMatch, ({ kind, turn }) => kind === "call" && odd[turn - 1]),
  );
  assert.deepEqual((await texts(".call pre")).slice(0, 2), [MARKUP, MARKUP]);
  await seek(108);
  assert.equal(await isShown(".call details:nth-of-type(1)"), false);
  await seek(216);
  assert.equal(await isShown(".call"), false);
});

test("the end card counts repairs and fallbacks, where there were any", async () => {
  const slips = ({ kind, seat, turn }) =>
    kind === "order" && {
      repairs: seat === 2 && turn < 4 ? ["extracted", "loose_json"] : [],
      source: seat === 1 && turn === 5 ? "fallback" : "llm",
    };
  await open("", withNotes(modelMatch, slips));
  await seek(2592);
  await settle();
  const rows = (await texts(".counters tbody tr")).slice(-2);
  assert.deepEqual(rows, ["Repairs6060000000", "Fallbacks0000011000"]);
  await open();
  await seek(2592);
  assert.match((await texts(".counters tbody tr")).at(-1), /^Longest streak/);
});
