// Draws a scene on a canvas. It knows no game; web/src/draw_list.rs writes what it reads.

const [RECT, CIRCLE, POLYGON, LINE, TEXT, IMAGE] = [0, 1, 2, 3, 4, 5];
const [FILL, STROKE, GLOW, FADE, ERASE] = [0, 1, 2, 3, 4];
/** The engine's lengths are whole numbers of these parts of a pixel. */
export const SUBPIXELS = 256;

/**
 * A canvas knows a string that it has parsed before, so each colour keeps one.
 * @type {Map<number, string>}
 */
const colors = new Map();
const MOST_COLORS = 4096;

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
  let color = colors.get(rgba);
  if (!color) {
    if (colors.size === MOST_COLORS) colors.clear();
    colors.set(rgba, (color = `#${(rgba >>> 0).toString(16).padStart(8, "0")}`));
  }
  return color;
}

class DrawList {
  #words;
  #at = 0;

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
    for (let left = list.word(); left > 0; left--) context.lineTo(list.length(), list.length());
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
    context.fillStyle = list.color();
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
  } else {
    context.fillStyle = "#000";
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
  const [rect, width, pixels] = [list.rect(), list.word(), list.run()];
  const image = new ImageData(width, pixels.length / width);
  const bytes = new DataView(image.data.buffer);
  pixels.forEach((rgba, index) => bytes.setInt32(4 * index, rgba));
  const tiles = new OffscreenCanvas(image.width, image.height);
  tiles.getContext("2d")?.putImageData(image, 0, 0);
  context.imageSmoothingEnabled = false;
  context.drawImage(tiles, ...rect);
}
