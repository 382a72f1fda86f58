// Takes replays apart and puts them together again, from docs/replay-format.md alone.

import { crc32, deflateRawSync, inflateRawSync } from "node:zlib";

/** @typedef {{kind: string, tick: number, content: Buffer, claims?: number}} Chunk */

/** @param {Buffer} file */
export function takeApart(file) {
  /** @type {Chunk[]} */
  const chunks = [];
  for (let at = 10; at < file.length;) {
    const end = at + 20 + file.readUInt32LE(at + 8);
    chunks.push({
      kind: file.toString("latin1", at, at + 4),
      tick: file.readUInt32LE(at + 4),
      content: inflateRawSync(file.subarray(at + 20, end)),
    });
    at = end + 4;
  }
  return chunks;
}

/**
 * The file after a change to its chunks, with every checksum made right again.
 * @param {Buffer} file
 * @param {(chunks: Chunk[]) => void} edit
 */
export function edited(file, edit) {
  const chunks = takeApart(file);
  edit(chunks);
  const sealed = (/** @type {Buffer[]} */ ...parts) =>
    Buffer.concat([...parts, word(crc32(Buffer.concat(parts)))]);
  const written = chunks.map(({ kind, tick, content, claims = content.length }) => {
    const packed = deflateRawSync(content);
    return sealed(sealed(Buffer.from(kind), ...[tick, packed.length, claims].map(word)), packed);
  });
  return Buffer.concat([file.subarray(0, 10), ...written]);
}

/**
 * The recorded hash of each tick, in hex.
 * @param {Buffer} file
 */
export function recordedHashes(file) {
  const chunks = takeApart(file).filter(({ kind }) => kind === "HASH");
  return chunks.flatMap(({ content }) => content.toString("hex").match(/.{8}/g) ?? []);
}

/** @param {number} value */
function word(value) {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32LE(value);
  return bytes;
}
