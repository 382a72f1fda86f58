// Runs classic scripts, which load where nothing else does: from file:// and in sandboxes.

const own = /** @type {HTMLScriptElement | null | undefined} */ (
  globalThis.document?.currentScript
);

/** The address of tickreel.js; empty if it is inline. */
export const home = own?.src ?? "";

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
