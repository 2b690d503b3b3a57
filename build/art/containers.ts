/** A square PNG of the given side. */
type PngOfSize = (size: number) => Buffer;

const ICO_SIZES = [16, 32, 48, 64, 128, 256];
const ICNS_SIZES = { ic11: 32, ic12: 64, ic07: 128, ic13: 256, ic08: 256, ic14: 512, ic09: 512, ic10: 1024 };

/** A Windows icon: a header, a 16-byte entry for each image, then the images. */
export function ico(png: PngOfSize): Buffer {
  const directory = Buffer.alloc(6 + 16 * ICO_SIZES.length);
  directory.writeUInt16LE(1, 2);
  directory.writeUInt16LE(ICO_SIZES.length, 4);
  return ICO_SIZES.reduce((file, size, i) => {
    const [entry, image] = [6 + 16 * i, png(size)];
    file.fill(size % 256, entry, entry + 2); // Width and height, where 0 means 256.
    file.writeUInt16LE(1, entry + 4); // Planes.
    file.writeUInt16LE(32, entry + 6); // Bits per pixel.
    file.writeUInt32LE(image.length, entry + 8);
    file.writeUInt32LE(file.length, entry + 12);
    return Buffer.concat([file, image]);
  }, directory);
}

function chunk(type: string, body: Buffer): Buffer {
  const header = Buffer.alloc(8, type);
  header.writeUInt32BE(8 + body.length, 4);
  return Buffer.concat([header, body]);
}

/** A macOS icon: a chunk that holds a chunk for each image. */
export const icns = (png: PngOfSize): Buffer =>
  chunk('icns', Buffer.concat(Object.entries(ICNS_SIZES).map(([type, size]) => chunk(type, png(size)))));
