// Reads what a canvas shows.

/** How many of a canvas's pixels are near a colour. */
export function nearPixels(handle, rgb, tolerance) {
  return handle.evaluate(
    (canvas, rgb, tolerance) => {
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
      copy.drawImage(canvas, 0, 0);
      const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
      let count = 0;
      for (let at = 0; at < data.length; at += 4) {
        const isNear = rgb.every((value, n) => Math.abs(data[at + n] - value) <= tolerance);
        count += Number(isNear && data[at + 3] > 200);
      }
      return count;
    },
    rgb,
    tolerance,
  );
}
