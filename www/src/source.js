// Gets a replay's bytes. Like the engine's, these errors read on from the name of the file.

import { fromBase64 } from "./base64.js";

/** The engine's limit, applied here as well so that an endless download is cut short. */
const MAX_FILE_MIB = 256;

/**
 * What to call a replay in a message.
 * @param {string} src
 */
export function nameOf(src) {
  const file = /^(data|blob):/i.test(src) ? "" : src.split(/[?#]/)[0].split("/").at(-1);
  return file || "This replay";
}

/**
 * @param {string} src
 * @param {AbortSignal} signal
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function download(src, signal) {
  if (!src) throw new Error("has no address: give the player a src attribute");

  // An inline replay is decoded here, so that an exported page makes no request of any kind.
  const inline = /^data:[^,]*;base64,/i.exec(src);
  if (inline) {
    try {
      return fromBase64(src.slice(inline[0].length));
    } catch (cause) {
      throw new Error("is inline in the page, and its base64 is damaged", { cause });
    }
  }

  /** @param {unknown} cause */
  const unreachable = (cause) => {
    const hint =
      location.protocol === "file:"
        ? "a page on file:// cannot read other files, so use tickreel export"
        : "check the address, the connection and the host's CORS headers";
    throw new Error(`could not be downloaded: ${hint}`, { cause });
  };
  const response = await fetch(src, { signal }).catch(unreachable);
  if (!response.ok) throw new Error(`could not be downloaded: the host said ${response.status}`);
  checkSize(Number(response.headers.get("content-length")));

  const parts = [];
  const reader = response.body?.getReader();
  for (let size = 0; reader;) {
    const { value } = await reader.read().catch(unreachable);
    if (!value) break;
    checkSize((size += value.length));
    parts.push(value);
  }
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}

/** @param {number} bytes */
function checkSize(bytes) {
  if (bytes > MAX_FILE_MIB * 2 ** 20) {
    throw new Error(`is over the size limit of ${MAX_FILE_MIB} MiB`);
  }
}
