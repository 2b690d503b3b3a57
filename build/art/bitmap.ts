import { PNG } from 'pngjs';
import { CLEAR, PALETTE, toInk, type Ink } from './palette';

/** A picture that never changes: each operation returns a new one. */
export class Bitmap {
  private readonly inks: Ink[];

  constructor(
    readonly width: number,
    readonly height: number,
    inkAt: (x: number, y: number) => Ink = () => CLEAR,
  ) {
    this.inks = Array.from({ length: width * height }, (_, i) => inkAt(i % width, Math.floor(i / width)));
  }

  at(x: number, y: number): Ink {
    return x >= 0 && x < this.width ? (this.inks[y * this.width + x] ?? CLEAR) : CLEAR;
  }

  /** Repaints every pixel that is not clear. */
  paint(repaint: (x: number, y: number, ink: Ink) => Ink): Bitmap {
    return new Bitmap(this.width, this.height, (x, y) =>
      this.at(x, y) === CLEAR ? CLEAR : repaint(x, y, this.at(x, y)),
    );
  }

  swap(swaps: Partial<Record<Ink, Ink>>): Bitmap {
    return this.paint((_x, _y, ink) => swaps[ink] ?? ink);
  }

  /** Lays another picture on top, centred unless told where. */
  with(top: Bitmap, left = (this.width - top.width) >> 1, upper = (this.height - top.height) >> 1): Bitmap {
    return new Bitmap(this.width, this.height, (x, y) => {
      const ink = top.at(x - left, y - upper);
      return ink === CLEAR ? this.at(x, y) : ink;
    });
  }

  /** Lays a picture on top twice, the second time as seen from across the table. */
  withBothWays(top: Bitmap, left: number, upper: number): Bitmap {
    return this.with(top, left, upper).turned().with(top, left, upper).turned();
  }

  turned(): Bitmap {
    return new Bitmap(this.width, this.height, (x, y) => this.at(this.width - 1 - x, this.height - 1 - y));
  }

  flipped(): Bitmap {
    return new Bitmap(this.width, this.height, (x, y) => this.at(this.width - 1 - x, y));
  }

  /** Completes a left half, whose last column is the axis. */
  mirrored(): Bitmap {
    const axis = this.width - 1;
    return new Bitmap(2 * axis + 1, this.height, (x, y) => this.at(axis - Math.abs(axis - x), y));
  }

  enlarged(times: number): Bitmap {
    return new Bitmap(this.width * times, this.height * times, (x, y) =>
      this.at(Math.floor(x / times), Math.floor(y / times)),
    );
  }

  /** Peels one pixel off the shape's edge. */
  shrunk(): Bitmap {
    return this.paint((x, y, ink) =>
      [this.at(x - 1, y), this.at(x + 1, y), this.at(x, y - 1), this.at(x, y + 1)].includes(CLEAR)
        ? CLEAR
        : ink,
    );
  }

  /** Inks the shape's outermost pixels, one ring for each ink given. */
  outlined(outer: Ink = '#', ...inner: Ink[]): Bitmap {
    return this.paint(() => outer).with(inner.length ? this.shrunk().outlined(...inner) : this.shrunk());
  }

  mono(): Bitmap {
    return this.paint((x, y, ink) => (ink !== CLEAR && PALETTE[ink].pattern(x, y) ? '#' : 'w'));
  }

  png(): Buffer {
    const image = new PNG({ width: this.width, height: this.height });
    this.inks.forEach((ink, i) =>
      image.data.writeUInt32BE(ink === CLEAR ? 0 : PALETTE[ink].colour * 256 + 255, i * 4),
    );
    return PNG.sync.write(image, { filterType: 0, deflateStrategy: 0 });
  }
}

/** Reads rows of inks. Where pictures stand side by side, parted by spaces, `column` picks one. */
export function typed(text: string, column = 0): Bitmap {
  const rows = text
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/ +/)[column] ?? '');
  const width = rows[0]?.length;
  if (!width || rows.some((row) => row.length !== width)) {
    throw new Error(`Picture ${column} has rows of unequal length:${text}`);
  }
  return new Bitmap(width, rows.length, (x, y) => toInk(rows[y]?.[x] ?? CLEAR));
}

/** Packs rows of equally sized cells with no gaps. */
export function sheet(rows: Bitmap[][]): Bitmap {
  const { width, height } = rows[0]?.[0] ?? new Bitmap(0, 0);
  return new Bitmap(
    width * (rows[0]?.length ?? 0),
    height * rows.length,
    (x, y) => rows[Math.floor(y / height)]?.[Math.floor(x / width)]?.at(x % width, y % height) ?? CLEAR,
  );
}
