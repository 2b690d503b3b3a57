import { join } from 'node:path';
import { expect, test } from './support/fixtures';
import { LANGUAGE_NAMES, plainWordsIn } from './support/pseudo-language';
import { survey } from './support/survey';

// PICTURES names a folder for a picture of each, to be looked at.
const pictures = (name) => process.env.PICTURES && join(process.env.PICTURES, name);

for (const largePrint of [false, true]) {
  const print = largePrint ? 'large print' : 'the usual print';
  test(`in en-XA and ${print}, nothing is in plain English or cut short @linux @release @window${largePrint ? ' @long' : ''}`, async ({
    launch,
  }) => {
    test.slow();
    const player = await launch({ args: ['--language=en-XA'], settings: { largePrint, animation: 'none' } });
    const { faults, texts } = await survey(player, pictures(`en-XA in ${print}`), { everyPage: true });
    const voices = await player.page.evaluate(() => speechSynthesis.getVoices().map(({ name }) => name));
    const all = { ...texts, speech: await player.heard() };
    const plain = Object.entries(all).flatMap(([where, found]) =>
      found
        .filter((text) => ![...voices, ...LANGUAGE_NAMES].includes(text))
        .flatMap(plainWordsIn)
        .map((word) => `${where}: ${word}`),
    );
    expect([...faults, ...new Set(plain)]).toEqual([]);
  });
}

test('the native menus are in the language too, and an unknown language is named', async ({ launch }) => {
  const player = await launch({ args: ['--language=en-XA'], system: 'mac' });
  const labels = await player.app.evaluate(({ Menu }) => {
    const labelsOf = (menu) =>
      menu.items.flatMap(({ label, submenu }) => [label, ...(submenu ? labelsOf(submenu) : [])]);
    return labelsOf(Menu.getApplicationMenu());
  });
  expect(labels.length).toBeGreaterThan(50);
  expect(labels.flatMap(plainWordsIn)).toEqual([]);

  const puzzled = await launch({ args: ['--language=xx'] });
  await expect(puzzled.page.getByRole('dialog')).toContainText('"xx"');
});
