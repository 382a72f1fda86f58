// Starts a game's WebAssembly, which is inline in its script so that it works from file://.

import { fromBase64, inflated } from "./bytes.js";

/** The smallest module there is: the magic and the version. */
const EMPTY_MODULE = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0);

/**
 * Makes a function that starts an engine. The module is compiled at the first call, once for the
 * whole page. Each call gives a new instance, since that is the only way to give wasm memory back.
 * @template {{Session: object, default: (options: {module_or_path: WebAssembly.Module}) => Promise<unknown>}} Engine
 * @param {string} packed The module, deflated and in base64.
 * @param {() => Engine} bindings
 * @returns {() => Promise<Engine>}
 */
export function engines(packed, bindings) {
  /** @type {Promise<WebAssembly.Module> | undefined} */
  let compiled;
  /** @type {WeakRef<Engine> | undefined} */
  let latest;
  return async () => {
    const module = await (compiled ??= compile(packed));
    const fresh = bindings();
    const engine = await fresh.default({ module_or_path: module }).then(
      () => fresh,
      (cause) => {
        // Browsers have address space for only about a hundred instances. The rest share one.
        const shared = latest?.deref();
        if (!shared) throw cannotPlay(`WebAssembly did not start: ${cause}`);
        return shared;
      },
    );
    // Whatever keeps one of its sessions must keep the engine, for the reference to hold.
    latest = new WeakRef(Object.assign(engine.Session, { engine }).engine);
    return engine;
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
