// Online play over a line with 150 ms of delay: the frame time, and how many of the person's commands
// the server applies at the very tick that the browser showed them. It fails if a budget is missed.

import { setTimeout as sleep } from "node:timers/promises";
import { hostWith } from "../harness/host.js";
import { wireTo } from "../harness/wire.js";
import { inNewBrowser, timeFrames } from "./measure.js";

/** @typedef {import("puppeteer-core").Page} Page */

const [DELAY, SECONDS] = [150, 20];
/** The delay is timed, and the clock is set, before anything is measured. */
const SETTLE_MS = 7000;

/** Runs in the page. docs/protocol.md has the bytes; the person is in seat 0, and alone. */
function watchCommands() {
  const counts = { sent: 0, onTime: 0 };
  /** @type {Map<number, string>} */
  const awaited = new Map();
  Object.assign(window, { counts });
  window.WebSocket = class extends WebSocket {
    /** @param {string | URL} url */
    constructor(url) {
      super(url);
      this.addEventListener("message", ({ data }) => {
        if (typeof data === "string") return;
        const tick = new DataView(data).getUint32(data.byteLength - 29, true);
        const commands = awaited.get(tick);
        if (commands === undefined) return;
        counts.sent++;
        // People's commands come last in a step's record, which a checksum and the hash follow.
        counts.onTime += Number(`,${new Uint8Array(data).subarray(0, -37)}`.endsWith(commands));
      });
    }

    /** @param {string | Uint8Array<ArrayBuffer>} data */
    send(data) {
      if (typeof data !== "string") {
        const [tick, width] = data[0] < 128 ? [data[0], 1] : [data[0] - 128 + 128 * data[1], 2];
        if (data[width] === 1) awaited.set(tick, `,0,${data.subarray(width + 1)}`);
      }
      super.send(data);
    }
  };
}

/** Walks in a small square, and circles the pointer. @param {Page} page */
async function play(page) {
  for (let turn = 0, end = performance.now() + 1000 * SECONDS; performance.now() < end; turn++) {
    const key = /** @type {const} */ (["KeyD", "KeyS", "KeyA", "KeyW"])[turn % 4];
    await page.keyboard.down(key);
    await page.mouse.move(640 + 300 * Math.cos(turn), 340 + 200 * Math.sin(turn));
    await sleep(300);
    await page.keyboard.up(key);
  }
}

const server = await hostWith("serve", "--port", "0", "--data", "bench", "--realms", "verdance");
const wire = await wireTo(server.url, DELAY);
/** @type {(path: string, body: object) => Promise<any>} */
const post = async (path, body) =>
  (await fetch(`${server.url}api/${path}`, { method: "POST", body: JSON.stringify(body) })).json();
const pass = await post("accounts", { name: "Bench", password: "a password" });

try {
  for (const [what, room, button] of [
    ["Deathmatch", (await post("rooms", { game: "deathmatch" })).id, ".start"],
    ["Protozoa", "lullaby", ""],
    ["a realm of four colonies", "verdance", ".dyeing .begin"],
  ]) {
    await inNewBrowser(async (page) => {
      await page.evaluateOnNewDocument(watchCommands);
      await page.evaluateOnNewDocument(
        `localStorage["tickreel.session"] = '${JSON.stringify(pass)}'`,
      );
      await page.goto(`${wire.url}online.html?room=${room}`);
      if (button) await page.locator(`tickreel-online >>> ${button}`).click();
      await sleep(SETTLE_MS);
      await Promise.all([timeFrames(page, `${what} online`, SECONDS), play(page)]);
      const { sent, onTime } = /** @type {Record<string, number>} */ (
        await page.evaluate("counts")
      );
      if (sent > 0)
        console.log(`${onTime} of ${sent} commands were applied at the tick that was shown`);
    });
  }
} finally {
  wire.close();
  await server.close();
}
