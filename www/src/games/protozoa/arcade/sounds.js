// How each of the engine's cues sounds. All are sines on one pentatonic scale, so none can clash.

/** @typedef {import("../../../arcade/sound.js").Voice} Voice */

/** Semitones from the D below middle C, as hertz. @param {number} note */
const pitch = (note) => 146.83 * 2 ** (note / 12);

/**
 * Each note is doubled a little out of tune, which makes it shimmer slowly.
 * @param {number[]} notes
 * @returns {Voice[]}
 */
function chord(notes) {
  return notes.flatMap((note, n) =>
    [0, 0.35 + 0.2 * n].map((beat) => ({
      wave: /** @type {const} */ ("sine"),
      from: pitch(note) + beat,
      at: 0.5 * n,
      swell: 4,
      length: 20,
      gain: 0.085 - 0.013 * n,
    })),
  );
}

/**
 * Soft bells one after another, each with two echoes.
 * @param {number[]} notes
 * @returns {Voice[]}
 */
function bells(notes, beat = 0.3, gain = 0.13) {
  return notes.flatMap((note, n) =>
    [1, 0.35, 0.12].map((share, echo) => ({
      wave: /** @type {const} */ ("sine"),
      from: pitch(note),
      at: n * beat + 0.55 * echo,
      swell: 0.04,
      length: 3,
      gain: gain * share,
    })),
  );
}

/** @type {(from: number, to: number, length: number, gain: number) => Voice} */
const wash = (from, to, length, gain) => ({
  wave: "noise",
  from,
  to,
  swell: length / 4,
  length,
  gain,
});

const CHORDS = [
  [-12, 0, 7, 16],
  [-15, -3, 4, 12],
  [-10, 2, 9, 16],
  [-5, 2, 7, 14],
];
const NOTES = [12, 14, 16, 19, 21, 24, 26];

/** @type {Record<string, Voice[]>} */
export const sounds = {
  ...Object.fromEntries(CHORDS.map((notes, n) => [`chord${n}`, chord(notes)])),
  ...Object.fromEntries(NOTES.map((note, n) => [`note${n}`, bells([note])])),
  offer: bells([19, 26], 0.35),
  refusal: bells([19, 14], 0.35, 0.09),
  merger: bells([7, 12, 16, 19], 0.22),
  split: bells([19, 16, 12], 0.22, 0.1),
  plate: bells([0, 7], 0.1, 0.18),
  door: bells([4, 9, 14], 0.4),
  goal: bells([12, 16, 19, 24, 28, 31], 0.4),
  death: bells([9, 7, 2, 0], 0.6),
  dissolve: bells([2, -3], 0.4, 0.1),
  ache: [{ wave: "sine", from: pitch(-3), to: pitch(-5), swell: 0.1, length: 0.7, gain: 0.2 }],
  fuse: [{ wave: "sine", from: pitch(-5), to: pitch(0), swell: 3.2, length: 3.6, gain: 0.1 }],
  blast: [wash(160, 60, 0.95, 0.6), ...bells([-12], 0, 0.25)],
  splash: [wash(1400, 500, 0.7, 0.12)],
};
