// Synthesises a game's sounds. There is no audio at all until a gesture finds the sound switched on.

/**
 * One tone or burst of noise that dies away.
 * @typedef {object} Voice
 * @property {OscillatorType | "noise"} wave
 * @property {number} from In hertz: a tone's pitch, or the middle of a noise's band.
 * @property {number} [to] What that slides to.
 * @property {number} [at] When it starts, in seconds.
 * @property {number} length In seconds.
 * @property {number} [swell] How much of that it takes to come to full strength.
 * @property {number} gain
 */

/**
 * Notes one after another, as semitones from the A at 440 Hz.
 * @param {number[]} notes
 * @param {number} beat In seconds.
 * @param {number} gain
 * @returns {Voice[]}
 */
export function tune(notes, beat, gain) {
  return notes.map((note, n) => {
    const length = beat * (n === notes.length - 1 ? 4 : 2);
    return { wave: "triangle", from: 440 * 2 ** (note / 12), at: n * beat, length, gain };
  });
}

export class Sound {
  #options;
  /** @type {{context: AudioContext, master: GainNode, noise: AudioBuffer} | null} */
  #output = null;
  #hasGesture = false;

  /**
   * @param {HTMLElement} frame
   * @param {import("./options.js").Options} options
   */
  constructor(frame, options) {
    this.#options = options;
    // A finger counts as a gesture only when it lifts.
    for (const type of ["keydown", "mousedown", "pointerup"]) {
      frame.addEventListener(type, ({ isTrusted }) => isTrusted && this.wake(), { capture: true });
    }
    options.addEventListener("change", () => this.#follow());
  }

  /** Notes a gesture. */
  wake() {
    this.#hasGesture = true;
    this.#follow();
  }

  /**
   * @param {Voice[]} voices
   * @param {{volume: number, pan: number}} [place] Both in percent.
   */
  play(voices, { volume, pan } = { volume: 100, pan: 0 }) {
    // What a suspended context is given would all sound at once when it resumed.
    if (this.#output?.context.state !== "running" || !this.#options.get("sound")) return;
    const { context, master, noise } = this.#output;
    const panner = new StereoPannerNode(context, { pan: pan / 100 });
    panner.connect(master);
    for (const { wave, from, to = from, at = 0, length, swell = 0.005, gain } of voices) {
      const start = context.currentTime + at;
      const tuned =
        wave === "noise"
          ? new BiquadFilterNode(context, { type: "bandpass", Q: 0.8 })
          : new OscillatorNode(context, { type: wave });
      const source =
        tuned instanceof OscillatorNode
          ? tuned
          : new AudioBufferSourceNode(context, { buffer: noise });
      if (source !== tuned) source.connect(tuned);
      tuned.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + length);
      // A sound that starts at full strength begins with a click.
      const envelope = new GainNode(context, { gain: 0 });
      envelope.gain
        .setValueAtTime(0, start)
        .linearRampToValueAtTime((gain * volume) / 100, start + swell)
        .exponentialRampToValueAtTime(0.001, start + length);
      tuned.connect(envelope).connect(panner);
      source.start(start);
      source.stop(start + length);
    }
  }

  close() {
    this.#output?.context.close();
    this.#output = null;
  }

  #follow() {
    const isOn = this.#hasGesture && this.#options.get("sound");
    if (isOn && "AudioContext" in window) this.#output ??= makeOutput();
    if (!this.#output) return;
    const { context, master } = this.#output;
    // Loudness is heard by ratio, so a straight scale would waste most of the slider.
    master.gain.value = isOn ? (this.#options.get("volume") / 100) ** 2 : 0;
    if (isOn && context.state !== "running") context.resume().catch(() => {});
  }
}

function makeOutput() {
  const context = new AudioContext();
  const master = new GainNode(context);
  // Eight guns at once must not clip.
  master.connect(new DynamicsCompressorNode(context)).connect(context.destination);
  const noise = new AudioBuffer({ length: context.sampleRate, sampleRate: context.sampleRate });
  noise.copyToChannel(
    Float32Array.from({ length: noise.length }, () => 2 * Math.random() - 1),
    0,
  );
  return { context, master, noise };
}
