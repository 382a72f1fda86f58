// Ways in and out of bytes. None uses a Blob, which costs a trip to another process.

/** @param {string} text */
export function fromBase64(text) {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

/** @param {Uint8Array[]} parts */
export function joined(parts) {
  const whole = new Uint8Array(parts.reduce((size, { length }) => size + length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/**
 * As much as can be had: a stream may be cut short, or run on into something else.
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {CompressionFormat} format
 */
export async function inflated(bytes, format) {
  const { writable, readable } = new DecompressionStream(format);
  const [writer, reader] = [writable.getWriter(), readable.getReader()];
  const parts = [];
  // The reader meets the same error, once it has had all that came before it.
  Promise.all([writer.write(bytes), writer.close()]).catch(() => {});
  const next = () =>
    reader.read().then(
      ({ value }) => value,
      () => undefined,
    );
  for (let part; (part = await next());) parts.push(part);
  return joined(parts);
}

/** @param {Uint8Array} bytes */
export function toBase64(bytes) {
  // A call takes only so many arguments.
  const piece = 0x4000;
  const binary = [];
  for (let at = 0; at < bytes.length; at += piece) {
    binary.push(String.fromCharCode(...bytes.subarray(at, at + piece)));
  }
  return btoa(binary.join(""));
}
