import { setTimeout as sleep } from 'node:timers/promises';
import { viewOf } from '../main/engine/view';
import { SOUNDS } from '../renderer/sound/score';
import { VEGAS } from '../shared/game/tables';
import { handInPlay, ownHands } from '../shared/game/view';
import { soundSave } from './record/audit';
import { expect, test } from './support/fixtures';
import { practice } from './support/launch';
import { launchAgain } from './support/second-launch';
import { touchscreen } from './support/touch';

const BY_EAR = { ownVoice: true, playByEar: true, lessonOffered: true };
const SPLIT_TO_21 = practice('8 T 8 9 3 4 K', 'blindfold');

/** The page's time then passes only when it is told to, and what is spoken or sounded is noted with that time. */
async function listenByTheClock(player) {
  await player.page.evaluate(() => {
    SpeechSynthesis.prototype.speak = ({ text }) =>
      heard.push({ speaker: 'voice', text, at: performance.now() });
    window.sounded = [];
    window.StereoPannerNode = class extends StereoPannerNode {
      constructor(...given) {
        super(...given);
        sounded.push({ pitches: [], at: performance.now() });
      }
    };
    window.OscillatorNode = class extends OscillatorNode {
      constructor(context, options) {
        super(context, options);
        sounded.at(-1)?.pitches.push(options.frequency);
      }
    };
  });
  await player.page.clock.install();
  await player.page.clock.pauseAt(Date.now() + 60_000);
}

const pitchesOf = (sound) =>
  SOUNDS[sound].flatMap(({ wave, hertz }) => (wave === 'noise' ? [] : hertz)).join();
const nameOfSound = ({ pitches }) =>
  pitches.length === 0 ? 'noise' : Object.keys(SOUNDS).find((sound) => pitchesOf(sound) === pitches.join());

/** Does something, lets so long pass, and gives what was said and sounded meanwhile. */
async function hear(player, action, ms) {
  await action();
  // Any answer from main is back once a later one is.
  await player.page.evaluate('blackjack.ask.shoeCount().then(() => blackjack.ask.shoeCount())');
  await player.page.clock.fastForward(ms);
  const { said, sounds } = await player.page.evaluate(() => ({
    said: heard.splice(0),
    sounds: sounded.splice(0),
  }));
  return { said: said.map(({ text }) => text).join(' '), sounds: sounds.map(nameOfSound) };
}

const GESTURES = {
  chip: 'tap:1',
  deal: 'up:1',
  again: 'left:1',
  hit: 'tap:1',
  stand: 'down:1',
  split: 'down:2',
  decline: 'down:1',
};
const KEYS = { chip: '1', deal: 'Enter', again: 'Enter', hit: 'h', stand: 's', split: 'p', decline: 'n' };

function nextMove({ phase, bet, refusals, ...view }) {
  if (phase !== 'playing')
    return { betting: bet === 0 ? 'chip' : 'deal', insurance: 'decline', over: 'again' }[phase];
  return !refusals.split ? 'split' : handInPlay(view).total.points < 13 ? 'hit' : 'stand';
}

for (const [style, table, seats] of [
  ['touch', 'blindfold', []],
  ['keys', 'vegas', ['--spots=2', '--others=1']],
])
  test(`cutting every message after 0.7 seconds, a player by ${style} knows of every shuffle, result and change of hand @release @window${style === 'keys' ? ' @long' : ''}`, async ({
    launch,
  }) => {
    test.setTimeout(600_000);
    const player = await launch({ settings: BY_EAR, args: [`--table=${table}`, ...seats] });
    await player.page.evaluate('blackjack.ask.play({ type: "getChips" })');
    const fingers = await touchscreen(player.page);

    await listenByTheClock(player);
    const stateNow = () => soundSave(player.folder).tables[table];
    const counts = { rounds: 0, shuffles: 0, changes: 0, heldBack: 0 };
    let [owesShuffle, after] = [false, stateNow()];
    while (counts.rounds < 200) {
      const before = after;
      const move = nextMove(viewOf(before, VEGAS.purse));
      const make = () => (style === 'keys' ? player.press(KEYS[move]) : fingers.make(GESTURES[move]));
      const { said, sounds } = await hear(player, make, 700);
      // At the usual rate, that is the time for two words and a half.
      const words = said.split(' ').slice(0, 2).join(' ');
      after = stateNow();
      const [view, moment] = [viewOf(after, VEGAS.purse), `round ${counts.rounds + 1}, ${move}: ${said}`];
      expect(said, moment).not.toBe('');
      if (owesShuffle) expect(words, moment).toBe('New shoe.');
      owesShuffle = after.shoe.cards.length > before.shoe.cards.length;
      counts.shuffles += Number(owesShuffle);

      if (JSON.stringify(after) === JSON.stringify(before)) {
        expect(words, moment).toBe(`Hand ${handInPlay(view).number}`);
        counts.heldBack++;
      } else if (view.phase === 'over') {
        const wanted =
          view.net > 0 ? ['win', 'blackjack', 'charlie'] : view.net < 0 ? ['lose', 'bust'] : ['push'];
        expect(wanted, moment).toContain(sounds[0]);
        counts.rounds++;
      } else if (view.phase === 'playing' && before.round?.phase === 'playing') {
        const changed = handInPlay(viewOf(before, VEGAS.purse)).number !== handInPlay(view).number;
        if (changed) expect(sounds.slice(0, 2), moment).toContain('turn');
        if (changed && move === 'stand' && ownHands(view).length === 2)
          expect(said, moment).toMatch(/^(New shoe\. )?Now hand/);
        counts.changes += Number(changed);
      }
    }
    expect(Math.min(counts.shuffles, counts.changes, counts.heldBack)).toBeGreaterThan(0);
  });

test('a play that comes before the next hand is named is held back, for gestures and the own voice alone', async ({
  launch,
}) => {
  const player = await launch({ settings: BY_EAR, args: SPLIT_TO_21 });
  const fingers = await touchscreen(player.page);
  await listenByTheClock(player);
  const make = async (gesture, ms = 700) => (await hear(player, () => fingers.make(gesture), ms)).said;
  const press = async (key, ms = 700) => (await hear(player, () => player.press(key), ms)).said;
  const toTwentyOne = async (ms) => {
    await launchAgain(player, ...SPLIT_TO_21);
    await expect(player.value('Bet')).toHaveText('$0');
    for (const key of ['1', 'Enter', 'p']) await press(key);
    await press('h', ms);
  };
  for (const gesture of ['tap:1', 'up:1', 'down:2']) await make(gesture);
  expect(await make('tap:1', 1500)).toBe(
    'Hand 1 drew King, total 21. Now hand 2 of 2, with 8 and 4, total 12.',
  );
  expect(await make('down:1')).toBe(
    'Hand 2 has 8 and 4, total 12. Dealer shows 10. That play was held back.',
  );
  expect(await make('tap:2')).toMatch(
    /^Tap with 2 fingers does nothing now\. Double: double tap with 2 fingers\./,
  );
  expect(await make('down:1')).toMatch(/^You broke even/);

  await toTwentyOne(6000);
  expect(await press('s')).toMatch(/^You broke even/);
  await toTwentyOne(700);
  expect(await press('s')).toMatch(/held back/);
  await press('v');
  await toTwentyOne(700);
  await press('s');
  await expect(player.latest).toContainText('You broke even');
});

test('the keys for speech work in every window, and a dimmed button says why @release', async ({
  launch,
}) => {
  const player = await launch({ settings: { animation: 'none' } });
  for (const [key, title] of [
    ['F1', 'Vegas Blackjack Help'],
    ['ControlOrMeta+i', 'Statistics'],
    ['ControlOrMeta+y', 'History'],
    ['ControlOrMeta+e', 'Drills'],
    ['ControlOrMeta+k', 'Strategy Chart'],
    ['ControlOrMeta+j', 'Counting Drill'],
    [null, 'The Lab'],
  ]) {
    await (key ? player.press(key) : player.choose('Coach', title));
    await expect(player.page.getByRole('dialog', { name: title }).locator(':focus')).toHaveCount(1);
    await player.settled();
    for (const [each, answer] of [
      ['m', /^Bankroll/],
      ['l', /^Bankroll/],
      ['.', /^Rate|percent|%/],
      ['f', /Full|Brief|Normal/i],
      ['v', /^Voice on/],
      ['v', /^Voice off/],
    ]) {
      await player.press(each);
      await expect
        .poll(async () => (await player.heard()).slice(-3), `${each} in ${title}`)
        .toContainEqual(expect.stringMatching(answer));
      await player.page.evaluate(() => heard.splice(0));
    }
    await player.press('Escape');
  }
  await player.choose('Edit', 'Settings');
  await player.button('Get Chips').focus();
  expect(await player.play('Enter')).toMatch(/^Free chips are for when you hold less than/);
});

test('a total that is typed in the chart has its rows told, and a lone digit still bets', async ({
  launch,
}) => {
  const player = await launch({ settings: { animation: 'none' } });
  await player.press('ControlOrMeta+k');
  await player.page.locator('td:focus').waitFor();
  await player.press('1');
  expect(await player.play('6')).toBe(
    'Hard 16: stand on 2 to 6, otherwise hit. Soft 16: double on 4 to 6, otherwise hit. Pair of 8s: always split.',
  );
  await player.press('2', 'Enter');
  await expect(player.page.locator('.felt .fan')).toHaveCount(2);
});

test('a key can be changed, a clash is named, Help and the prompts follow, and the usual keys come back @release', async ({
  launch,
}) => {
  const first = await launch({ settings: { animation: 'none' } });
  await first.choose('Edit', 'Change Keys');
  await expect(first.page.getByRole('option', { name: 'Hit: H' })).toBeFocused();
  expect(await first.violations()).toEqual([]);
  expect(await first.play('Enter', 's')).toBe('S is already Stand. Press another key, or Escape.');
  expect(await first.play('Tab')).toMatch(/^Tab is kept for the menus and windows/);
  expect(await first.play(';')).toBe('Hit is now semicolon.');
  await first.quit();

  const player = await launch({ folder: first.folder, args: practice('5 T 4 7 T') });
  await player.play('1', 'Enter');
  expect(await player.play('?')).toMatch(/^Hit: semicolon\. Stand: S\./);
  expect(await player.play('h')).toMatch(/^H does nothing now\./);
  expect(await player.play(';')).toBe('Drew 10, total 19.');
  await player.press('F1');
  await expect(player.page.getByRole('dialog')).toContainText('HIT (the semicolon key)');
  await player.choose('Edit', 'Change Keys');
  await player.button('Usual Keys').click();
  await expect(player.page.getByRole('dialog', { name: 'Help' })).toContainText('HIT (the H key)');
});

test('one key goes to the newest message and back, and the cards can be stepped through', async ({
  launch,
}) => {
  const player = await launch({
    settings: { animation: 'none' },
    args: [...practice('Ts 9h 7d 8c 5s 6h'), '--others=1'],
  });
  expect(await player.play('1', 'Enter')).toBe(
    '9 and 5, total 14. Dealer shows 7. Slim has 10 and 8, total 18. You have 14.',
  );
  await player.press('F2');
  await expect(player.latest).toBeFocused();
  await player.press('F2');
  await expect(player.table).toBeFocused();
  const answers = [];
  for (const key of '878900') answers.push(await player.play(key));
  expect(answers).toEqual([
    'You have 9 and 5, total 14.',
    'Slim has 10 and 8, total 18.',
    'You have 9 and 5, total 14.',
    '5 of spades, card 2 of 2. Your hand.',
    '9 of hearts, card 1 of 2.',
    '5 of spades, card 2 of 2.',
  ]);
});

test('Learn the Sounds plays each one as its name is reached @release', async ({ launch }) => {
  const player = await launch();
  await player.choose('Speech', 'Learn the Sounds');
  await expect(player.page.getByRole('option', { name: 'You win', exact: true })).toBeFocused();
  await expect(player.page.getByRole('option')).toHaveCount(Object.keys(SOUNDS).length);
  await sleep(500);
  await listenByTheClock(player);
  expect((await hear(player, () => player.press('ArrowDown'), 700)).sounds).toEqual(['blackjack']);
  expect((await hear(player, () => player.press('Enter'), 700)).sounds).toEqual(['blackjack']);
});
