export interface Size {
  width: number;
  height: number;
}

/** The smallest Macintosh screen that the game is drawn for, in Mac pixels. */
export const MAC_SCREEN: Size = { width: 640, height: 480 };

/** Device pixels to a Mac pixel: the largest whole number at which the Mac screen fits `area`. */
export const pixelScale = (area: Size, displayScale: number): number =>
  Math.max(
    1,
    // Half a device pixel forgives the rounding of sizes on displays scaled by a fraction.
    Math.floor(
      Math.min(
        (area.width * displayScale + 0.5) / MAC_SCREEN.width,
        (area.height * displayScale + 0.5) / MAC_SCREEN.height,
      ),
    ),
  );
