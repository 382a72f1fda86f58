// Draws a scene on a canvas. It knows no game; web/src/draw_list.rs writes what it reads.

const [RECT, CIRCLE, POLYGON, LINE, TEXT, IMAGE, DISCS] = [0, 1, 2, 3, 4, 5, 6];
const [FILL, STROKE, GLOW, FADE, ERASE] = [0, 1, 2, 3, 4];
/** As the y of a point, this starts a new run of lines. */
const LIFT = -(2 ** 31);
/** The engine's lengths are whole numbers of these parts of a pixel. */
export const SUBPIXELS = 256;

/**
 * A canvas knows a string that it has parsed before, so each colour keeps one, in the slot that its
 * hash picks. A `Map` is slower, since a colour is too large a number for its quick keys.
 * @type {string[]}
 */
const colorNames = Array(4096).fill("#0000");
const namedColors = new Int32Array(colorNames.length);

/** @typedef {[ImageData, OffscreenCanvas]} Sheet Pixels, and a canvas to draw them from. */

/**
 * Where each canvas's discs are drawn first. Making one takes longer than filling it.
 * @type {WeakMap<CanvasRenderingContext2D, Sheet>}
 */
const sheets = new WeakMap();
/**
 * The same for every image in turn.
 * @type {OffscreenCanvas | undefined}
 */
let spare;
/** A canvas with more pixels than this gets softer discs, and not slower ones. */
const MOST_SHEET_PIXELS = 2.2e6;

/**
 * Replaces a canvas's picture.
 * @param {HTMLCanvasElement | OffscreenCanvas} canvas
 * @param {Int32Array} words
 * @param {number[]} area The x, y, width and height of the scene that fill it.
 */
export function paintArea(canvas, words, [x, y, width, height]) {
  const context = cleared(canvas);
  context.scale(canvas.width / width, canvas.height / height);
  context.translate(-x, -y);
  paint(context, words);
}

/**
 * Empties a canvas, and gives its context with no transform.
 * @param {HTMLCanvasElement | OffscreenCanvas} canvas
 */
export function cleared(canvas) {
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.resetTransform();
  context.clearRect(0, 0, canvas.width, canvas.height);
  return context;
}

/**
 * The context's transform must map the board's pixels onto the canvas.
 * @param {CanvasRenderingContext2D} context
 * @param {Int32Array} words
 */
export function paint(context, words) {
  const list = new DrawList(words);
  context.lineCap = context.lineJoin = "round";
  context.textAlign = "center";
  context.textBaseline = "middle";
  while (!list.done) {
    const shape = list.word();
    if (shape === IMAGE) {
      drawImage(context, list);
    } else if (shape === DISCS) {
      drawDiscs(context, list);
    } else if (shape === TEXT) {
      const [x, y] = [list.length(), list.length()];
      context.font = `600 ${list.length()}px system-ui, sans-serif`;
      const text = String.fromCodePoint(...list.run());
      const kind = setPaint(context, list);
      context[kind === STROKE ? "strokeText" : "fillText"](text, x, y);
      endPaint(context, kind);
    } else {
      trace(context, shape, list);
      const kind = setPaint(context, list);
      if (kind === STROKE) context.stroke();
      else context.fill();
      endPaint(context, kind);
    }
  }
}

/** @param {number} rgba */
export function cssColor(rgba) {
  const slot = Math.imul(rgba, 0x9e3779b1) >>> 20;
  if (namedColors[slot] !== (rgba | 0)) {
    namedColors[slot] = rgba;
    colorNames[slot] = `#${(rgba >>> 0).toString(16).padStart(8, "0")}`;
  }
  return colorNames[slot];
}

class DrawList {
  #words;
  #at = 0;
  /** The colour that the canvas fills with, if it is known. Setting one again is not free. */
  fill = "";

  /** @param {Int32Array} words */
  constructor(words) {
    this.#words = words;
  }

  get done() {
    return this.#at >= this.#words.length;
  }

  word() {
    return this.#words[this.#at++];
  }

  length() {
    return this.word() / SUBPIXELS;
  }

  /** @returns {[number, number, number, number]} */
  rect() {
    return [this.length(), this.length(), this.length(), this.length()];
  }

  color() {
    return cssColor(this.word());
  }

  /** A count, and that many words. */
  run() {
    const count = this.word();
    return this.#words.subarray(this.#at, (this.#at += count));
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} shape
 * @param {DrawList} list
 */
function trace(context, shape, list) {
  context.beginPath();
  if (shape === RECT) {
    const [rect, radius] = [list.rect(), list.length()];
    if (radius > 0) context.roundRect(...rect, radius);
    else context.rect(...rect);
  } else if (shape === CIRCLE) {
    context.arc(list.length(), list.length(), list.length(), 0, 2 * Math.PI);
  } else if (shape === POLYGON || shape === LINE) {
    for (let left = list.word(), isLifted = false; left > 0; left--) {
      const x = list.length();
      const y = list.word();
      if (isLifted) context.moveTo(x, y / SUBPIXELS);
      else if (y !== LIFT) context.lineTo(x, y / SUBPIXELS);
      isLifted = y === LIFT;
    }
    if (shape === POLYGON) context.closePath();
  } else {
    throw new Error(`unknown shape ${shape} in a scene`);
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {DrawList} list
 * @returns {number} The kind of paint.
 */
function setPaint(context, list) {
  const kind = list.word();
  if (kind === FILL) {
    const color = list.color();
    if (color !== list.fill) context.fillStyle = list.fill = color;
  } else if (kind === STROKE) {
    context.strokeStyle = list.color();
    context.lineWidth = list.length();
  } else if (kind === GLOW || kind === FADE) {
    const [x, y] = [list.length(), list.length()];
    const gradient =
      kind === GLOW
        ? context.createRadialGradient(x, y, 0, x, y, list.length())
        : context.createLinearGradient(x, y, list.length(), list.length());
    gradient.addColorStop(0, list.color());
    gradient.addColorStop(1, list.color());
    context.fillStyle = gradient;
    list.fill = "";
  } else {
    context.fillStyle = list.fill = "#000";
    context.globalCompositeOperation = "destination-out";
  }
  return kind;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} kind
 */
function endPaint(context, kind) {
  if (kind === ERASE) context.globalCompositeOperation = "source-over";
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {DrawList} list
 */
function drawImage(context, list) {
  const [rect, isSmooth, width, pixels] = [list.rect(), list.word() > 0, list.word(), list.run()];
  const image = new ImageData(width, pixels.length / width);
  new Int32Array(image.data.buffer).set(pixels);
  Object.assign((spare ??= new OffscreenCanvas(0, 0)), { width, height: image.height });
  stretch(context, [image, spare], rect, isSmooth);
}

/**
 * A canvas takes about 3 µs for a disc, however small, so a crowd is drawn pixel by pixel here.
 * @param {CanvasRenderingContext2D} context
 * @param {DrawList} list
 */
function drawDiscs(context, list) {
  const { canvas } = context;
  const { a, d, e, f } = context.getTransform();
  const coarse = canvas.width * canvas.height > MOST_SHEET_PIXELS ? 2 : 1;
  const [width, height] = [Math.ceil(canvas.width / coarse), Math.ceil(canvas.height / coarse)];
  let sheet = sheets.get(context);
  if (sheet?.[0].width !== width || sheet[0].height !== height) {
    sheet = [new ImageData(width, height), new OffscreenCanvas(width, height)];
    sheets.set(context, sheet);
  }
  const pixels = new Int32Array(sheet[0].data.buffer).fill(0);
  for (let left = list.word(); left > 0; left--) {
    // Pixels are measured from their middles, and an edge fades over the width of one.
    const x = (list.length() * a + e) / coarse - 0.5;
    const y = (list.length() * d + f) / coarse - 0.5;
    const reach = (list.length() * a) / coarse + 0.5;
    const core = reach - (list.length() * a) / coarse;
    const color = list.word();
    const dark = core < reach ? (color >> 2) & 0x3f3f3f : color;
    // Near an edge, the square of the distance falls evenly enough to need no root.
    const steep = 128 / (reach - 0.5);
    const rim = ((reach * reach - core * core) * steep) | 0;
    const [first, last] = [Math.max(0, x - reach + 1) | 0, Math.min(width, x + reach + 1) | 0];
    for (let row = Math.max(0, y - reach + 1) | 0; row < height && row < y + reach; row++) {
      const room = reach * reach - (row - y) * (row - y);
      for (let column = first, at = row * width + first; column < last; column++, at++) {
        const depth = ((room - (column - x) * (column - x)) * steep) | 0;
        if (depth > rim + 255) {
          pixels[at] = color;
        } else if (depth > 0) {
          const own = mix(dark, color, depth > rim ? depth - rim : 0);
          const under = pixels[at];
          const alpha = Math.min(255, (under >>> 24) + depth);
          pixels[at] = (under && depth < 256 ? mix(under, own, depth) : own) | (alpha << 24);
        }
      }
    }
  }
  stretch(
    context,
    sheet,
    [-e / a, -f / d, (width * coarse) / a, (height * coarse) / d],
    coarse > 1,
  );
}

/**
 * Two colours without their alphas, blended by a part out of 256.
 * @param {number} from
 * @param {number} to
 * @param {number} part
 */
function mix(from, to, part) {
  const ends = Math.imul(from & 0xff00ff, 256 - part) + Math.imul(to & 0xff00ff, part);
  const green = Math.imul(from & 0xff00, 256 - part) + Math.imul(to & 0xff00, part);
  return ((ends >> 8) & 0xff00ff) | ((green >> 8) & 0xff00);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Sheet} sheet
 * @param {[number, number, number, number]} rect
 * @param {boolean} isSmooth
 */
function stretch(context, [image, canvas], rect, isSmooth) {
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  context.imageSmoothingEnabled = isSmooth;
  context.drawImage(canvas, ...rect);
}
