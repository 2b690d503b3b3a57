import { expect, test } from './support/fixtures';
import { newFolder, practice } from './support/launch';
import { readSave } from './support/mid-hand';
import { touchscreen } from './support/touch';

test('a whole visit by keys alone: insurance, a split, a double, going broke', async ({ launch }) => {
  const player = await launch({ args: practice('K A 9 Q  8 6 8 K 3 Q 9 K  5 K 6 K 2  K K 7 9') });
  const script = [
    ['?', /^To add 1 dollar, 5 dollars, 25 dollars or 100 dollars, press 1 through 4\./],
    ['h', 'You have no cards yet. Bet, then deal.'],
    ['3', 'Bet 25 dollars.'],
    ['ArrowDown', 'Bet cleared.'],
    ['2', 'Bet 5 dollars.'],
    ['ArrowRight', 'Bet 6 dollars.'],
    ['Backspace', 'Bet 5 dollars.'],
    ['2', 'Bet 10 dollars.'],
    ['ArrowUp', 'King and 9, total 19. Dealer shows Ace. Insurance for 5 dollars?'],
    ['h', /^First, insurance: yes or no\? Dealer shows Ace\. You have King and 9, total 19\./],
    [
      'y',
      'You broke even. That includes 10 dollars won on insurance. The hand lost. Dealer had Ace and Queen, blackjack.',
    ],
    ['Enter', '8 and 8, total 16. Dealer shows 6.'],
    ['p', 'Split. Now hand 1 of 2, with 8 and 3, total 11. Hand 2 waits with 8 and Queen. Hand 1 has 11.'],
    [
      'd',
      /^This table has no doubling after a split\..* Hand 1, in play, has 8 and 3, total 11\..* Now hand 1, with 11\.$/,
    ],
    ['ArrowRight', 'Hand 1 drew 9, total 20.'],
    ['i', 'Hand 1 has 20.'],
    ['u', 'Dealer shows 6.'],
    ['e', 'Bet 20 dollars in all.'],
    ['ArrowDown', 'Now hand 2 of 2, with 8 and Queen, total 18.'],
    [
      't',
      'Dealer shows 6. Hand 1 has 8 and 3 and 9, total 20. Hand 2, in play, has 8 and Queen, total 18. Bet 20 dollars. Bankroll 80 dollars.',
    ],
    ['s', 'You won 20 dollars. Both hands won. Dealer had 6 and King, drew King, total 26, bust.'],
    ['m', 'Bankroll 120 dollars.'],
    ['PageUp', /^You won 20 dollars/],
    ['PageDown', 'Bankroll 120 dollars.'],
    ['PageDown', 'No newer message. Bankroll 120 dollars.'],
    ['ArrowUp', 'Place your bet. Bankroll 120 dollars.'],
    ['o', 'Last round. You won 20 dollars.'],
    ['ArrowLeft', 'Bet 10 dollars.'],
    ['Enter', '5 and 6, total 11. Dealer shows King.'],
    [
      'd',
      'You lost 20 dollars. Doubled to 20 dollars. Drew 2, total 13. Dealer had King and King, total 20.',
    ],
    ['4', 'Bet 100 dollars.'],
    ['Enter', 'King and 7, total 17. Dealer shows King.'],
    ['l', 'King and 7, total 17. Dealer shows King.'],
    ['d', /^You need 100 dollars to double and have 0 dollars\. .* total 17\.$/],
    [
      's',
      'You lost 100 dollars. Dealer had King and 9, total 19. You are out of chips. For more, free, press G.',
    ],
    ['g', 'You get 1,000 dollars in free chips. Bankroll 1,000 dollars.'],
  ];
  for (const [key, words] of script) {
    expect(await player.play(key), key).toEqual(
      typeof words === 'string' ? words : expect.stringMatching(words),
    );
  }
  expect(await player.heard('reader')).toHaveLength(script.length);
  expect(await player.heard('voice')).toEqual([]);
  await expect(player.log.getByRole('paragraph').last()).toHaveText(
    'You get $1,000 in free chips. Bankroll $1,000.',
  );
  await expect(player.log).toHaveAttribute('aria-live', 'off');
});

test('a whole visit by touch alone: a Charlie, a split, a double, the curtain, going broke', async ({
  launch,
  system,
}) => {
  const player = await launch({
    args: practice('2 K 2 9 3 3 4  8 6 8 K 3 Q 9 5  K J 7 Q', 'blindfold', 125),
    settings: { currency: 'GBP' },
  });
  const screen = await touchscreen(player.page);
  const follow = async (script) => {
    for (const [gesture, words] of script) {
      expect(await player.answerTo(() => screen.make(gesture)), gesture).toContain(words);
    }
  };
  await follow([
    [
      'down:3',
      system === 'windows'
        ? 'tap with 1 or 2 fingers. The Play menu has larger chips.'
        : 'To add 1 pound, 5 pounds, 25 pounds or 100 pounds, tap with 1 through 4 fingers.',
    ],
    ['tap:1', 'Bet 1 pound.'],
    ['tap:3', 'Bet 26 pounds.'],
    ['down:1', 'Bet cleared.'],
  ]);
  // While betting, that is two taps. A screen reader may be spared the first answer.
  await screen.make('doubleTap:2');
  await expect.poll(async () => (await player.heard()).at(-1)).toBe('Bet 10 pounds.');
  await follow([
    ['up:1', '2 and 2, total 4. Dealer shows King.'],
    ['tap:1', 'Drew 3, total 7.'],
    ['tap:1', 'Drew 3, total 10.'],
    ['tap:1', 'Drew 4, total 14, Charlie. You won 10 pounds.'],
    ['tap:1', 'This round is over. Again: You won 10 pounds.'],
  ]);
  await screen.make('doubleTap:2');
  await expect(player.window('Share')).toContainText('Swipe right or left to choose');
  await follow([
    ['up:1', 'Copied.'],
    ['up:1', 'Place your bet. Bankroll 135 pounds.'],
    ['left:1', 'Bet 10 pounds.'],
    ['up:1', '8 and 8, total 16. Dealer shows 6.'],
    ['tripleTap:3', 'Screen Curtain on. To lift it, swipe up and back with 2 fingers'],
    ['down:2', 'Now hand 1 of 2, with 8 and 3, total 11.'],
    ['doubleTap:2', 'Hand 1 doubled to 20 pounds. Drew 9, total 20. Now hand 2 of 2'],
  ]);
  await expect(player.page.locator('.curtain')).toHaveCSS('background-color', 'rgb(0, 0, 0)');
  expect(await screen.hold((press) => player.answerTo(press))).toContain(
    'Bet 30 pounds. Bankroll 105 pounds.',
  );
  await follow([
    ['down:1', 'You lost 30 pounds. Both hands lost. Dealer had 6 and King, drew 5, total 21.'],
    ['tripleTap:3', 'Screen Curtain off.'],
    ['up:1', 'Place your bet.'],
    ['tap:4', 'Bet 100 pounds.'],
    ['tap:2', 'Bet 105 pounds.'],
    ['up:1', 'King and 7, total 17. Dealer shows Jack.'],
    ['left:2', 'This table has no surrender.'],
    ['down:1', 'You are out of chips. For more, free, swipe left and back with 2 fingers.'],
    ['left:3', '200 pounds in free chips. Bankroll 200 pounds.'],
    ['leftAndBack:2', 'Free chips are for when you hold less than 200 pounds.'],
  ]);
});

test('the mouse is one finger once Gesture Play is on, and a click that only comes back plays nothing', async ({
  launch,
}) => {
  const player = await launch({ args: practice('5 A 6 7 9') });
  const tap = () => player.page.mouse.click(20, 330);
  await tap();
  await player.answerTo(() => player.choose('Speech', 'Gesture Play'));
  await player.choose('Vegas Blackjack', 'About');
  await player.window('About Vegas Blackjack').waitFor();
  await tap();
  expect(await player.answerTo(tap)).toBe('Bet 1 dollar.');
  await player.choose('File', 'Close Window');
  await player.play('Enter');
  await player.button('No').dblclick();
  await player.press('t');
  await expect(player.status).toContainText('You have 5 and 6, total 11.');
});

test('the first launch says one line, and V moves all speech to the own voice', async ({ launch }) => {
  const player = await launch({ folder: newFolder() });
  await expect(player.log).toContainText(/Press V .* question mark/);
  await expect(player.page.getByRole('dialog')).toHaveCount(0);
  expect(await player.play('v')).toBe('Voice on.');
  await expect(player.status).toContainText('For a guided hand that teaches the keys, press W.');
  expect(await player.answerTo(() => player.press('2'), 'voice')).toBe('Bet 5 dollars.');

  const voiceFor = (...keys) => player.answerTo(() => player.press(...keys), 'voice');
  expect(await voiceFor('F10')).toBe('Menu bar. Vegas Blackjack, menu.');
  expect(await voiceFor('ArrowDown')).toBe('About Vegas Blackjack.');
  expect(await voiceFor('Escape')).toBe('Blackjack table.');
  expect(await voiceFor('F1')).toMatch(/^Vegas Blackjack Help window\. Topics\. How to Play, 1 of \d+\.$/);
  await voiceFor('Enter');
  expect((await player.heard('voice')).join(' ')).toContain('You play against the dealer.');
  await voiceFor('Escape');
  expect(await voiceFor('b')).toBe(
    'Type a Bet window. You have 1,000 dollars to bet with. Amount, text field, empty.',
  );
  expect(await voiceFor('7')).toBe('7');
});

test('the practice screen names keys and gestures, and plays nothing', async ({ launch }) => {
  const player = await launch();
  const screen = await touchscreen(player.page);
  await player.chooseByKeys('Speech', 'Practice Keys and Gestures');
  expect(await player.play('2')).toMatch(/^2\. Add 5 dollars\.$/);
  expect(await player.play(';')).toBe('Semicolon. Not used in the game.');
  expect(await player.answerTo(() => screen.make('down:2'))).toBe(
    'Swipe down with 2 fingers. Split. In a window: Back, or close. Do it again to leave.',
  );
  expect(await player.answerTo(() => screen.make('tap:1'))).toBe(
    'Tap. In a hand: Hit. While betting: Add 1 dollar.',
  );
  await screen.make('up:2');
  await expect(player.table).toBeFocused();
  await expect(player.value('Bet')).toHaveText('$0');
});

test('Drills answer to the gestures of the table', async ({ launch }) => {
  const player = await launch({ args: ['--table=blindfold'] });
  await player.choose('Coach', 'Drills');
  const { x, y, height } = await player.page.getByRole('application', { name: 'Drill table' }).boundingBox();
  const screen = await touchscreen(player.page, { x, y: Math.round(y + height / 2) });
  const answer = await player.answerTo(() => screen.make('down:1'));
  await expect(player.window('Drills')).toContainText('Last answer:');
  await expect(player.value('Bankroll')).toHaveText(/^.25$/);
  expect(await player.play('l')).toBe(answer);
});

test('Messages keeps the last fifty, and leaves nothing of the rest behind', async ({ launch }) => {
  const player = await launch();
  await player.press(...'1'.repeat(60));
  await expect(player.latest).toHaveText('Bet $60.');
  expect(await player.log.evaluate((log) => [log.childNodes.length, log.firstChild.textContent])).toEqual([
    50,
    'Bet $11.',
  ]);
});

test('neither the curtain nor the desktop takes the focus, and Z lifts the curtain from any window', async ({
  launch,
}) => {
  const player = await launch();
  await player.page.mouse.click(1, 200);
  await expect(player.table).toBeFocused();
  expect(await player.play('z')).toBe('Screen Curtain on. Press Z to lift it.');
  await player.page.mouse.click(300, 200);
  await expect(player.table).toBeFocused();
  await player.press('F1');
  expect(await player.play('z')).toBe('Screen Curtain off.');
  await player.press('F6');
  expect(await player.play('ControlOrMeta+w')).toBe('Vegas Blackjack Help closed.');
});

test('rate, volume and length change from the table', async ({ launch }) => {
  const player = await launch({ args: practice('K 9 7 8'), settings: { ownVoice: true } });
  player.speaker = 'voice';
  for (const [key, words] of [
    ['.', 'Rate 140%.'],
    [',', 'Rate 120%.'],
    ['=', 'Volume 100%, the most.'],
    ['-', 'Volume 90%.'],
    ['f', 'Full messages.'],
    ['f', 'Brief messages.'],
    ['2', 'Bet 5 dollars.'],
    ['Enter', '17. Dealer 9.'],
  ])
    expect(await player.play(key)).toBe(words);
  expect(readSave(player.folder).settings).toMatchObject({
    speechRate: 120,
    speechVolume: 90,
    verbosity: 'brief',
  });
});
