// Makes a hosted site an app that can be installed, and that works offline.

export const isHosted = location.protocol.startsWith("http");

/** A page in someone's frame installs nothing. */
export function installApp() {
  if (!isHosted || window.top !== window) return;
  for (const [rel, href] of [
    ["manifest", "manifest.webmanifest"],
    ["apple-touch-icon", "icon-192.png"],
  ]) {
    document.head.append(Object.assign(document.createElement("link"), { rel, href }));
  }
  // It takes HTTPS or localhost. Without it, the site only needs its network.
  addEventListener("load", () => start().catch(() => {}));
}

async function start() {
  // Left to itself, Chromium may not look for a new worker for minutes, and the copy would stay old.
  await (await navigator.serviceWorker.register("worker.js")).update();
}
