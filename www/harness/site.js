// A loopback web server with the bundle on it.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setting } from "./cli.js";
import { listen } from "./host.js";

/** @typedef {string | Buffer | import("node:http").RequestListener} Content */

/** Starts a server. Whatever is put in `files` is served under that name. */
export async function serve() {
  const bundle = setting("TICKREEL_BUNDLE");
  /** @type {Map<string, Content>} */
  const files = new Map(
    readdirSync(bundle).map((name) => [`lib/${name}`, readFileSync(join(bundle, name))]),
  );
  // It has no doctype, which is the harder case for an embed.
  files.set("", '<meta charset="utf-8"><script src="lib/tickreel.js"></script><body>');

  const server = await listen((request, response) => {
    const content = files.get(request.url?.slice(1) ?? "");
    if (typeof content === "function") return content(request, response);
    if (request.url === "/") response.setHeader("content-type", "text/html");
    if (request.url?.endsWith(".js")) response.setHeader("content-type", "text/javascript");
    response.writeHead(content === undefined ? 404 : 200).end(content);
  });
  return { ...server, files };
}
