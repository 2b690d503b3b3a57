import { Resvg } from '@resvg/resvg-js';
import { Bitmap } from './bitmap';
import { CLEAR, type Ink } from './palette';

/** A rectangle, its corners rounded to `radius`. */
export function box(width: number, height: number, ink: Ink, radius = 0): Bitmap {
  const overhang = (at: number, size: number): number =>
    Math.max(0, radius - Math.min(at, size - 1 - at) - 0.5);
  return new Bitmap(width, height, (x, y) =>
    Math.hypot(overhang(x, width), overhang(y, height)) <= radius ? ink : CLEAR,
  );
}

export const disc = (diameter: number, ink: Ink): Bitmap => box(diameter, diameter, ink, diameter / 2);

/** Lights a shape from the upper left. */
export function bevelled(shape: Bitmap, light: Ink, dark: Ink): Bitmap {
  return shape.paint((x, y, ink) => {
    if (shape.at(x + 2, y) === CLEAR || shape.at(x, y + 2) === CLEAR) return dark;
    return shape.at(x - 2, y) === CLEAR || shape.at(x, y - 2) === CLEAR ? light : ink;
  });
}

/** The RGBA bytes of some SVG elements. */
export function render(width: number, height: number, elements: string): Buffer {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${elements}</svg>`;
  return new Resvg(svg, { font: { loadSystemFonts: false } }).render().pixels;
}

/** Inks the pixels that an SVG path mostly covers. */
export function traced(width: number, height: number, ink: Ink, path: string, attributes = ''): Bitmap {
  const pixels = render(width, height, `<path d="${path}" ${attributes}/>`);
  return new Bitmap(width, height, (x, y) => (pixels.readUInt8((y * width + x) * 4 + 3) > 140 ? ink : CLEAR));
}
