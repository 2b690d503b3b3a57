import { join } from 'node:path';
import { expect, test } from './support/fixtures';
import { differences, survey } from './support/survey';

const SCREENS = [
  { width: 640, height: 480, largePrint: false },
  { width: 640, height: 480, largePrint: true },
  { width: 1366, height: 700, largePrint: false },
];

// PICTURES names a folder for a picture of each, to be looked at.
const pictures = (...names) => process.env.PICTURES && join(process.env.PICTURES, ...names);

for (const { largePrint, ...size } of SCREENS) {
  const screen = `${size.width} by ${size.height}${largePrint ? ' in large print' : ''}`;
  test(`at ${screen}, every menu, window and pop-up menu is whole and in the same place on both engines @linux @release @window @long`, async ({
    launch,
  }) => {
    test.slow();
    const surveys = [];
    for (const engine of ['electron', 'chromium']) {
      const player = await launch({ engine, size, settings: { largePrint, animation: 'none' } });
      surveys.push(await survey(player, pictures(screen, engine)));
      expect.soft(surveys.at(-1).faults, engine).toEqual([]);
      await player.quit();
    }
    expect(differences(...surveys)).toEqual([]);
  });
}
