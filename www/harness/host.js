// Hosts for the static site: the dumbest there could be, and the program's own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { createInterface } from "node:readline";
import { scratch, setting } from "./cli.js";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".mjs": "text/javascript",
};

/**
 * Starts a server on a free port of loopback.
 * @param {import("node:http").RequestListener} answer
 */
export async function listen(answer) {
  const server = createServer(answer);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}/`, close: () => server.close().closeAllConnections() };
}

/**
 * Serves a folder on loopback, with no CORS header, and calls scripts and replays plain text.
 * @param {string} folder
 * @param {Record<string, string>} [headers]
 */
export function hostFolder(folder, headers = {}) {
  return listen(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://127.0.0.1");
    const path = join(folder, pathname.replace(/\/$/, "/index.html"));
    const content = await readFile(path).catch(() => null);
    // A browser takes a service worker under no other type.
    const type = path.endsWith("worker.js")
      ? "text/javascript"
      : (TYPES[extname(path)] ?? "text/plain");
    response.writeHead(content ? 200 : 404, { "content-type": type, ...headers }).end(content);
  });
}

/**
 * Starts `tickreel serve` on a free port.
 * @param {string[]} replays
 */
export function hostWithServe(...replays) {
  return hostWith("serve", "--port", "0", ...replays);
}

/**
 * Runs a command that prints the address of a page. `close` is kept once it has stopped.
 * @param {string[]} args
 */
export async function hostWith(...args) {
  const child = spawn(setting("TICKREEL"), args, {
    cwd: scratch,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exit = once(child, "exit");
  const close = () => (child.kill("SIGINT"), exit);
  for await (const line of createInterface(child.stdout)) {
    const url = /http:\S+/.exec(line)?.[0];
    if (url) return { url, close };
  }
  throw new Error(`tickreel ${args[0]} ended without an address`);
}
