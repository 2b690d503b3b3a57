export const SYSTEM_FONT = '16px ChiKareGo2';
export const CAPTION_FONT = '16px FindersKeepers';

const ONE_OF_EACH_FACE = ' …';

/** Before anything is drawn, so that the screen is laid out once and a canvas can use them. `sample` may need further faces. */
export const loadFonts = (sample = ''): Promise<unknown> =>
  Promise.all(
    [SYSTEM_FONT, CAPTION_FONT].map((font) => document.fonts.load(font, ONE_OF_EACH_FACE + sample)),
  );
