// Reads a growing file over HTTP, and goes on from where an earlier connection stopped.

import { checkSize, locate, partsOf, request } from "../source.js";

/** This much is read again on resuming. It holds hashes and checksums, which no other match has. */
const OVERLAP = 4096;

export class Tap {
  /** All that has come. A later part never changes it, so it can be kept. */
  bytes = new Uint8Array();
  /** Is called for each part of a response that belongs to this file, new or not. */
  onPart = () => {};
  #url;
  #abort = new AbortController();
  #signal;

  /**
   * @param {string} src
   * @param {AbortSignal} signal
   */
  constructor(src, signal) {
    this.#url = locate(src);
    this.#signal = AbortSignal.any([signal, this.#abort.signal]);
  }

  get isClosed() {
    return this.#signal.aborted;
  }

  /** Reads one response to its end. It gives false if the address now has another file. */
  async pull() {
    const from = Math.max(this.bytes.length - OVERLAP, 0);
    // Only a first failure is explained, since finding the reason takes another request.
    const response = await (this.bytes.length > 0 ? fetch : request)(this.#url, this.#asking(from));
    if (!response.ok) return response.status !== 416;

    // A host that knows nothing of ranges starts over.
    let at = response.status === 206 ? from : 0;
    let isLongEnough = false;
    for await (const part of partsOf(response)) {
      const known = this.bytes.subarray(at, at + part.length);
      if (known.some((byte, index) => byte !== part[index])) return false;
      this.#append(part.subarray(known.length));
      at += part.length;
      // A match that has only begun may agree as far as it goes, and then stand still.
      isLongEnough ||= at >= this.bytes.length || (await this.#has(this.bytes.length - 1));
      if (!isLongEnough) return false;
      this.onPart();
    }
    return true;
  }

  close() {
    this.#abort.abort();
  }

  /** @param {number} from */
  #asking(from) {
    const headers = new Headers(from > 0 ? { range: `bytes=${from}-` } : {});
    return { signal: this.#signal, cache: /** @type {const} */ ("no-store"), headers };
  }

  /**
   * Whether the host's file has a byte at this place, as far as it will say.
   * @param {number} place
   */
  async #has(place) {
    const response = await fetch(this.#url, this.#asking(place));
    await response.body?.cancel();
    return response.status !== 416;
  }

  /** @param {Uint8Array} part */
  #append(part) {
    const size = this.bytes.length + part.length;
    checkSize(size);
    let whole = new Uint8Array(this.bytes.buffer);
    if (size > whole.length) (whole = new Uint8Array(Math.ceil(1.5 * size))).set(this.bytes);
    whole.set(part, this.bytes.length);
    this.bytes = whole.subarray(0, size);
  }
}
