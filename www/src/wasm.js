// Starts a game's WebAssembly, which is inline in its script so that it works from file://.

import { fromBase64, inflated } from "./bytes.js";

/** @typedef {typeof import("#wasm/deathmatch/engine.js")} Engine */

/** The smallest module there is: the magic and the version. */
const EMPTY_MODULE = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0);

/**
 * Makes a game's `open`. Its module is compiled at the first call, once for the whole page. Each
 * replay gets an instance of its own, since that is the only way to give wasm memory back.
 * @param {string} packed The module, deflated and in base64.
 * @param {Engine["bindings"]} bindings
 * @returns {import("./registry.js").Game["open"]}
 */
export function opener(packed, bindings) {
  /** @type {Promise<WebAssembly.Module> | undefined} */
  let compiled;
  /** @type {WeakRef<Engine["Session"]> | undefined} */
  let latest;
  return async (bytes) => {
    const module = await (compiled ??= compile(packed));
    const engine = bindings();
    const Session = await engine.default({ module_or_path: module }).then(
      () => engine.Session,
      (cause) => {
        // Browsers have address space for only about a hundred instances. The rest share one.
        const shared = latest?.deref();
        if (!shared) throw cannotPlay(`WebAssembly did not start: ${cause}`);
        return shared;
      },
    );
    latest = new WeakRef(Session);
    return new Session(bytes);
  };
}

/** @param {string} packed */
async function compile(packed) {
  if (typeof WebAssembly === "undefined") {
    throw cannotPlay("this browser has no WebAssembly, or has it switched off");
  }
  try {
    return await WebAssembly.compile(await inflated(fromBase64(packed), "deflate-raw"));
  } catch (cause) {
    // Browsers word a refusal in different ways, but only a policy refuses an empty module.
    const policy =
      "this page's Content-Security-Policy forbids WebAssembly: add 'wasm-unsafe-eval' to its script-src";
    const tooOld = `this browser's WebAssembly is too old: ${cause}`;
    throw cannotPlay(
      await WebAssembly.compile(EMPTY_MODULE).then(
        () => tooOld,
        () => policy,
      ),
    );
  }
}

/** @param {string} reason */
function cannotPlay(reason) {
  return new Error(`cannot be played, because ${reason}`);
}
