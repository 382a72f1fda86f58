// A stretch of network on loopback, between a browser and a server, which can be slow or be cut.

import { once } from "node:events";
import { connect, createServer } from "node:net";

/**
 * @param {string} url The server's.
 * @param {number} delay There and back, in milliseconds.
 */
export async function wireTo(url, delay) {
  /** @type {Set<import("node:net").Socket>} */
  const sockets = new Set();
  const wire = { url, port: Number(new URL(url).port), isCut: false, cut, close };
  const server = createServer({ noDelay: true }, (near) => {
    if (wire.isCut) return near.destroy();
    const far = connect({ port: wire.port, host: "127.0.0.1", noDelay: true });
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from.on("data", (bytes) => setTimeout(() => to.write(bytes), delay / 2));
      from.on("close", () => (sockets.delete(from), setTimeout(() => to.end(), delay / 2)));
      from.on("error", () => {});
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return Object.assign(wire, { url: `http://127.0.0.1:${port}/` });

  /** Drops every connection, and takes no more until `isCut` is false again. */
  function cut() {
    wire.isCut = true;
    for (const socket of sockets) socket.destroy();
  }

  function close() {
    cut();
    server.close();
  }
}
