import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/fixtures';
import { newFolder } from './support/launch';
import { plainWordsIn, TEXTS_IN } from './support/pseudo-language';
import { OPENERS } from './support/openers';
import { launchAgain } from './support/second-launch';
import { survey } from './support/survey';

// PICTURES names a folder for a picture of each, to be looked at.
const pictures = (name) => process.env.PICTURES && join(process.env.PICTURES, name);

for (const code of ['es', 'de', 'ja'])
  for (const largePrint of [false, true]) {
    const print = largePrint ? 'large print' : 'the usual print';
    test(`in ${code} and ${print}, nothing is cut short @linux @release @window${largePrint ? ' @long' : ''}`, async ({
      launch,
    }) => {
      test.slow();
      const player = await launch({ settings: { language: code, largePrint, animation: 'none' } });
      const { faults } = await survey(player, pictures(`${code} in ${print}`), { everyPage: true });
      expect(faults).toEqual([]);
    });
  }

const GERMAN_SYSTEM = { LANGUAGE: 'nl:de_AT:en', LC_ALL: 'de_AT.UTF-8' };

test("a first launch is in the system's language, and an old game or a script in English @linux @window", async ({
  launch,
}) => {
  const languageIn = async (folder, ...args) => {
    const player = await launch({ folder, env: GERMAN_SYSTEM, args, inUsualFolder: true });
    await player.play('2');
    await player.quit();
    return player.language;
  };
  const [fresh, old] = [join(newFolder(), 'Vegas Blackjack'), join(newFolder(), 'Vegas Blackjack')];
  cpSync(join(import.meta.dirname, 'fixtures', 'release-2.0.0'), old, { recursive: true });
  expect(await languageIn(fresh, '--table=vegas')).toBe('en');
  expect(await languageIn(fresh)).toBe('de');
  expect(await languageIn(old)).toBe('en');
});

test('Settings changes the language in the middle of a hand, and it is kept', async ({ launch }) => {
  const player = await launch();
  await player.play('2', 'Enter', 'n');
  const cards = await player.page.evaluate('blackjack.ask.changeSettings({})');
  await player.choose('Edit', 'Settings');
  const popUp = player.page.locator('select:has([lang])');
  await expect(popUp.locator('option')).toHaveText(['Deutsch', 'English', 'Español', '日本語']);
  await popUp.focus();
  await popUp.selectOption('Español');
  await expect(player.status).toHaveText('Español.');
  await expect(player.page.locator('html')).toHaveAttribute('lang', 'es');
  await expect(popUp).toBeFocused();
  expect((await player.page.evaluate('blackjack.ask.changeSettings({})')).snapshot.view).toEqual(
    cards.snapshot.view,
  );
  await player.quit();
  expect((await launch({ folder: player.folder, args: ['--table=vegas'] })).language).toBe('es');
});

test('a change of language leaves no old word in the windows that are open @release @window', async ({
  launch,
}) => {
  const player = await launch({ settings: { animation: 'none' } });
  await player.play('2', 'Enter', 'n', 's', 'Enter', 'n');
  const windows = [
    'settings',
    'tour',
    'trophies',
    'calendar',
    'chart',
    'statistics',
    'history',
    'method',
    'training',
    'lab',
    'help',
    'counting-drill',
    'practice',
  ];
  for (const name of windows) {
    await OPENERS[`vb-${name}`](player);
    await player.page.locator(`vb-${name} dialog`).waitFor();
  }
  await launchAgain(player, '--language=en-XA');
  await expect(player.page.locator('html')).toHaveAttribute('lang', 'en-XA');
  await player.settled();
  // What has been said stays as it was said, and the voices and the languages have names of their own.
  await player.page.evaluate(() =>
    document.querySelectorAll('.messages p, .status, option[lang]').forEach((each) => each.remove()),
  );
  const voices = await player.page.evaluate(() => speechSynthesis.getVoices().map(({ name }) => name));
  const texts = await player.page.evaluate(`(${TEXTS_IN})(document.querySelector('.desk'))`);
  expect(texts.length).toBeGreaterThan(1000);
  expect(texts.filter((text) => !voices.includes(text) && plainWordsIn(text).length > 0)).toEqual([]);
});

test('only Japanese loads the Japanese fonts', async ({ launch }) => {
  const loaded = async (language) => {
    const { page } = await launch({ settings: { language } });
    await page.evaluate(() => document.fonts.ready);
    return page.evaluate(
      () =>
        [...document.fonts].filter(
          ({ status, unicodeRange }) => status !== 'unloaded' && unicodeRange.includes('U+3000'),
        ).length,
    );
  };
  expect(await loaded('en')).toBe(0);
  expect(await loaded('ja')).toBeGreaterThanOrEqual(2);
});

test("the own voice reads a window's money in words, and a region has its own figures @linux", async ({
  launch,
}) => {
  const inSpain = await launch({ settings: { language: 'es', currency: 'USD', ownVoice: true } });
  await expect(inSpain.value('Bankroll')).toHaveText('1000 $');
  await inSpain.choose('Challenge', 'Tournament');
  await expect.poll(async () => (await inSpain.heard('voice')).join(' ')).toContain('250 dólares');

  const inMexico = await launch({
    settings: { language: 'es', currency: 'USD' },
    env: { LC_ALL: 'es_MX.UTF-8' },
  });
  await expect(inMexico.value('Bankroll')).toHaveText('$1,000');
});
