// Runs classic scripts, which load where nothing else does: from file:// and in sandboxes.

const own = /** @type {HTMLScriptElement | null | undefined} */ (
  globalThis.document?.currentScript
);

/** The address of tickreel.js; empty if it is inline. */
export const home = own?.src ?? "";

/** @type {Map<string, Promise<unknown>>} */
const loading = new Map();

/**
 * Gives what one of our scripts provides, and runs the script first if the page does not have it.
 * The error reads on from the name of whatever needs it.
 * @template T
 * @param {string} file
 * @param {() => T | undefined} provided
 */
export async function need(file, provided) {
  if (!provided()) {
    if (!loading.has(file)) loading.set(file, runScript(new URL(file, home || document.baseURI)));
    await loading.get(file);
    loading.delete(file);
  }
  const thing = provided();
  if (thing) return thing;
  throw new Error(
    `needs ${file}, which did not load: put it beside tickreel.js, where the page's Content-Security-Policy allows scripts`,
  );
}

/**
 * Gives the script's element once it has either run or failed. The page is left as it was.
 * @param {URL} url
 * @returns {Promise<HTMLScriptElement>}
 */
export function runScript(url) {
  return new Promise((resolve) => {
    const script = document.createElement("script");
    script.src = url.href;
    // A page whose policy trusts tickreel.js by a nonce trusts what that loads.
    script.nonce = own?.nonce ?? "";
    script.onload = script.onerror = () => resolve(script);
    document.head.appendChild(script).remove();
  });
}
