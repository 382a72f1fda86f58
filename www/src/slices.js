// Long work is done in slices, so that the page never freezes.

const SLICE_MS = 6;

/**
 * Works until done or out of time. One tick of a large world is slow, so portions start small,
 * and none is larger than would fit at the pace so far.
 * @param {(steps: number) => boolean} work Returns true when nothing is left.
 */
export function slice(work) {
  const start = performance.now();
  for (let steps = 1, done = 0; !work(steps);) {
    const spent = performance.now() - start;
    done += steps;
    steps = Math.min(2 * steps, 256, Math.floor(done * (SLICE_MS / spent - 1)));
    if (steps < 1) return false;
  }
  return true;
}

/**
 * Waits for the page's next frame to be painted, or a moment if it is hidden and gets none.
 * @returns {Promise<unknown>}
 */
export function painted() {
  return new Promise((resolve) => {
    requestAnimationFrame(resolve);
    setTimeout(resolve, 100);
  }).then(breathe);
}

/**
 * Lets the browser draw and take input. A timer would be slowed to a crawl in a background tab.
 * @returns {Promise<void>}
 */
export function breathe() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
