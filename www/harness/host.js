// Hosts for the static site: the dumbest there could be, and the program's own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { createInterface } from "node:readline";
import { scratch, setting } from "./cli.js";

/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".css": "text/css", ".svg": "image/svg+xml" };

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
export async function hostWithServe(...replays) {
  const child = spawn(setting("TICKREEL"), ["serve", "--port", "0", ...replays], {
    cwd: scratch,
    stdio: ["ignore", "pipe", "inherit"],
  });
  for await (const url of createInterface(child.stdout)) return { url, close: () => child.kill() };
  throw new Error("tickreel serve ended without an address");
}
