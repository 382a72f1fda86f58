// What the tests of online play share: a server, and people with a browser each.

import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { resize, watchedPage } from "../harness/browser.js";
import { scratch, tickreel } from "../harness/cli.js";
import { hostWith } from "../harness/host.js";
import { recordedHashes } from "../harness/replay.js";
import { shown } from "./arcade-driver.js";

export const PASSWORD = "correct horse";

/** It stops with the test. */
export async function startServer(t, ...options) {
  const data = mkdtempSync(join(scratch, "data-"));
  const start = () => hostWith("serve", "--port", "0", "--data", data, ...options);
  const server = { data, ...(await start()) };
  server.restart = async () => Object.assign(server, await start());
  server.call = async (path, body) => {
    const request = body && { method: "POST", body: JSON.stringify(body) };
    return (await fetch(`${server.url}api/${path}`, request)).json();
  };
  /** Of the one room's match that is under way, from the file that it is being written to. */
  server.standings = () => {
    const [file] = readdirSync(join(data, "rooms"));
    return JSON.parse(tickreel("inspect", join(data, "rooms", file), "--json"));
  };
  /** A recording, which must verify natively. */
  server.fetch = async (address) => {
    const bytes = Buffer.from(await (await fetch(server.url + address)).arrayBuffer());
    const file = join(data, "fetched.replay");
    writeFileSync(file, bytes);
    assert.match(tickreel("verify", file), /: ok, /);
    const inspect = (...flags) =>
      tickreel("inspect", file, ...flags)
        .trim()
        .split("\n")
        .map(JSON.parse);
    return { hashes: recordedHashes(bytes), inspect };
  };
  t.after(() => server.close());
  return server;
}

/** Firefox reports a lost socket as though a script had thrown, even as the test's server stops. */
const isThrown = (problem) =>
  !/^(Firefox can’t establish a connection to the server at|The connection to) ws:/.test(problem);

/** Someone with storage of their own, for one test, which fails if a script of theirs throws. */
export async function person(t, browser, url, size = [800, 520]) {
  const profile = await browser.createBrowserContext();
  const { page, problems } = await watchedPage(profile);
  await resize(page, ...size);
  t.after(async () => {
    await profile.close();
    assert.deepEqual(problems.filter(isThrown), []);
  });
  const find = (selector) => shown(selector, page);
  const text = async (selector) =>
    (await find(selector)).evaluate((one) => one.innerText.replace(/\s+/g, " ").trim());
  const one = {
    page,
    find,
    text,
    click: async (selector) => (await find(selector)).click(),
    visit: (query = "") => page.goto(`${url}online.html?${query}`),
    checked: () => page.evaluate(() => document.querySelector("tickreel-online").checked),
    /** Waits for a part of the page to say something. */
    reads: (selector, pattern) =>
      eventually(async () => pattern.test(await text(selector)), pattern),
    async type(selector, words) {
      await (await find(selector)).evaluate((field) => (field.focus(), field.select()));
      await page.keyboard.type(words);
    },
    /** Clicks on the board, at shares of its width and height. */
    async point(across, down) {
      const { x, y, width, height } = await (await find(".court .stage")).boundingBox();
      await page.mouse.click(x + across * width, y + down * height);
    },
    /** In the dialog that is open. */
    async signUp(name) {
      await one.type(".sign-in [name=name]", name);
      await one.type(".sign-in [name=password]", PASSWORD);
      await one.click(".sign-up");
    },
  };
  return one;
}

export async function eventually(condition, what = condition) {
  for (const end = Date.now() + 30_000; !(await condition());) {
    assert.ok(Date.now() < end, `it never came true that ${what}`);
    await new Promise((resolve) => setTimeout(resolve, 40));
  }
}
