import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from './speech/fixtures';
import { Listener } from './speech/listener';
import { expect } from './support/fixtures';
import { newFolder, practice, writeWindowSize } from './support/launch';
import { readSave } from './support/mid-hand';
import { middleOf } from './support/real-mouse';
import { touchscreen } from './support/touch';

const BY_EAR = { playByEar: true, ownVoice: true, lessonOffered: true };

/** The gesture that a lesson's words ask for. */
function gestureIn(words) {
  const asked = words.split('. ').at(-1).toLowerCase();
  const motion = /(double tap|tap|hold|swipe (\w+)( and back)?)/.exec(asked);
  const name = motion[2] ? motion[2] + (motion[3] ? 'AndBack' : '') : motion[1].replace(' t', 'T');
  return `${name}:${/(\d) fingers/.exec(asked)?.[1] ?? 1}`;
}

test('from an empty folder, touch alone turns on the voice, learns to play, and gets everywhere @release @long @linux', async ({
  listen,
}) => {
  const folder = newFolder();
  writeWindowSize(folder, { width: 640, height: 480 });
  const { player, dispatcher } = await listen({ folder });
  await expect.poll(() => dispatcher.tap.utterances[0]?.text).toContain('To play by ear, hold two fingers');
  const listener = await Listener.at(player, dispatcher);
  await listener.make('up:1', /^To play by ear, hold two fingers/);
  await listener.make('hold:2', /^Play by Ear on\. For a guided hand .* double tap\. To skip it/);

  const asks = /(^|\. )(Tap|Double tap|Swipe|Hold|For the real table)[^.]*\.$/;
  const [made, heard] = [[], [await listener.make('doubleTap:1', /Put down 5 dollars\. Tap/)]];
  while (!heard.at(-1).includes('For the real table') && made.length < 40) {
    made.push(gestureIn(heard.at(-1)));
    heard.push(await listener.make(made.at(-1), asks));
  }
  expect([...new Set(made)].sort()).toEqual(
    'doubleTap:1 doubleTap:2 down:1 down:2 hold:1 left:1 leftAndBack:1 right:1 rightAndBack:1 rightAndBack:2 tap:1 tap:2 up:1 up:2 upAndBack:2'.split(
      ' ',
    ),
  );
  expect(heard).toContainEqual(
    expect.stringMatching(
      /^Split\. Now hand 1 of 2, with 8 and 10, total 18\. Hand 2 waits with 8 and King\./,
    ),
  );
  expect(heard).toContainEqual(expect.stringContaining('You won 12 dollars. Both hands won.'));
  await listener.make('up:4', 'Rate');
  await listener.make('down:4', 'For the real table');
  await listener.make('down:2', 'Vegas 1994 table. Bankroll 1,000 dollars.');

  await listener.choose('Table', 'Blindfold', 'Blindfold table.');
  await listener.make('tap:1', /^Bet 1 /);
  let news = await listener.make('up:1');
  if (!/You (won|lost)|Push/.test(news)) news = await listener.make('down:1', /You (won|lost)|Push/);
  await listener.make('leftAndBack:1', news);

  await listener.choose('Edit', 'Settings', 'Settings window.');
  await listener.find('Rate, slider');
  await listener.make('up:1', '130%');
  await listener.make('down:3', 'Settings window. Rate, slider, 130%. Swipe up or down to change it.');
  await listener.make('down:2', 'Blackjack table.');
  expect(readSave(folder).settings).toMatchObject({ speechRate: 130, playByEar: true });

  await listener.choose('Help', 'Vegas Blackjack Help', 'Topics. How to Play, 1 of');
  await listener.find('Splitting', 'down:1');
  await listener.make(
    'doubleTap:1',
    /^Splitting, text\. Swipe down or up to step through it\. Splitting .*pair/,
  );
  await listener.make('down:2', 'Blackjack table.');

  await listener.choose('Coach', 'Statistics', /Statistics window\..* 1 round/);
  await listener.make('down:2', 'Blackjack table.');
  await listener.make('hold:2', 'Play by Ear off. Hold two fingers to bring it back.');
  expect(await listener.make('hold:2')).toBe('Play by Ear on.');
  await listener.make('tap:1', /^This round is over\./);
});

test('in Play by Ear a tap is a gesture over a chip, a button or a menu, and otherwise it is theirs @release', async ({
  launch,
}) => {
  const player = await launch({ args: practice('5 9 6 7 2') });
  const over = async (part) => {
    const { x, y } = await middleOf(part);
    return touchscreen(player.page, { x: x - 80, y });
  };
  const chip = await over(player.button('$25 chip'));
  await chip.make('up:3');
  expect(await player.answerTo(() => chip.make('tap:1'))).toBe('Bet 25 dollars.');
  player.speaker = 'voice';
  expect(await chip.hold((press) => player.answerTo(press), 2)).toBe('Play by Ear on.');
  await expect(player.status).toContainText('To skip it');
  expect(await player.answerTo(() => chip.make('down:2'))).toMatch(/^Skipped\./);
  for (const [part, bet] of [
    [player.button('$25 chip'), 26],
    [player.button('Deal'), 27],
    [player.page.getByRole('menuitem', { name: 'File' }), 28],
  ]) {
    const screen = await over(part);
    expect(await player.answerTo(() => screen.make('tap:1'))).toBe(`Bet ${bet} dollars.`);
  }
  await player.page.mouse.click(20, 330);
  expect(await player.answerTo(() => player.button('$5 chip').click())).toBe('Bet 33 dollars.');
  await chip.hold((press) => player.answerTo(press), 3);
  await expect(player.page.locator('.curtain')).toBeVisible();
  await chip.hold((press) => player.answerTo(press), 2);
  await expect(player.page.locator('.curtain')).toBeHidden();
});

test('with Gesture Play alone, the menus that a gesture opened go on taking gestures', async ({ launch }) => {
  const player = await launch({ args: ['--table=blindfold'] });
  const screen = await touchscreen(player.page);
  for (const gesture of ['up:2', 'doubleTap:1', 'doubleTap:1']) await screen.make(gesture);
  await expect(player.window('About Vegas Blackjack')).toBeVisible();
  await screen.make('down:2');
  await expect(player.table).toBeFocused();
});

test('nothing needs typing: names come filled in, numbers step, and files skip the Save dialog @release @long', async ({
  listen,
}) => {
  const home = newFolder();
  mkdirSync(join(home, 'Papers'));
  writeFileSync(join(home, 'user-dirs.dirs'), `XDG_DOCUMENTS_DIR="${home}/Papers"\n`);
  const { player, dispatcher } = await listen({ settings: BY_EAR, env: { XDG_CONFIG_HOME: home } });
  const listener = await Listener.at(player, dispatcher);
  await listener.make('up:4', 'Rate 140%.');

  await listener.choose('Table', 'House Rules', /Name, text field, My Table\..*Edge/);
  await listener.find('Decks');
  await listener.make('up:1', /^7 Edge/);
  await listener.make('doubleTap:1', /^8 Edge/);
  await listener.find('Save and Play', 'left:1');
  await listener.make('doubleTap:1', 'My Table table.');

  await listener.choose('Play', 'Hit', 'You have no cards yet.');
  await listener.make('down:2', 'Play, menu.');
  await listener.make('down:2', 'Blackjack table.');
  await listener.choose('Play', 'Type a Bet', 'Amount, text field, empty.');
  for (const amount of ['1', '2']) await listener.make('up:1', amount);
  await listener.make('doubleTap:1', 'Bet 2 dollars.');

  await listener.choose('Vegas Blackjack', 'Register', 'High Roller');
  await listener.make('doubleTap:1', 'Thank you, High Roller!');

  await listener.choose('Table', 'Practice a Hand', 'Cards, text field, empty.');
  await listener.find('Example');
  await listener.make('down:1', 'Eights against a 6');
  await listener.find('Practice, button');
  await listener.make('doubleTap:1', 'Practice game at My Table.');
  await listener.make('tap:1');
  await listener.make('up:1', '8 and 8, total 16.');
  await listener.make('up:3');
  // One Back too many would split.
  await listener.makeTwice('down:2', /You are at the table\./);
  await listener.make('down:2', /^Split\./);
  await listener.choose('Table', 'Leave Practice', 'My Table table.');

  let news = await listener.make('up:1');
  while (!/You (won|lost)|Push/.test(news)) news = await listener.make('down:1');
  for (const name of ['Blackjack History.csv', 'Blackjack History 2.csv'])
    await listener.choose('File', 'Export History', `Saved as ${name}, in the folder Papers.`);
  expect(readdirSync(join(home, 'Papers'))).toHaveLength(2);
});

test('the drills and the chart are worked and left by gesture @release @long @linux', async ({ listen }) => {
  const { player, dispatcher } = await listen({ settings: BY_EAR });
  const listener = await Listener.at(player, dispatcher);
  await listener.choose('Coach', 'Strategy Chart', 'Hard 5 against a 2');
  await listener.make('up:1', 'No more that way.');
  await listener.make('right:1', 'Hard 5 against a 3');
  await listener.make('down:1', 'Hard 6 against a 3');
  await listener.make('left:1', 'Hard 6 against a 2');
  await listener.make('left:1', 'Indices, checkbox');
  await listener.make('down:2', 'Blackjack table.');

  await listener.choose('Coach', 'Drills', 'Hold one finger to be asked again.');
  await listener.make('down:1', /^(Right|Wrong)\./);
  await listener.make('down:3', /To close the window, .*swipe down with 2 fingers\.$/);
  await listener.make('right:1', 'Notes, text.');
  await listener.make('down:2', 'Blackjack table.');

  await listener.choose('Coach', 'Counting Drill', 'Start, button.');
  await listener.find('Cards, pop-up menu', 'left:1').then(() => listener.make('down:1', '10'));
  await listener.find('Pace').then(() => listener.find('My Own', 'up:1'));
  await listener.find('Start');
  let count = 0;
  for (let cards = 0; cards < 10; cards++) {
    const card = await listener.make('doubleTap:1');
    count += /^[2-6]$/.test(card) ? 1 : /^[7-9]$/.test(card) ? 0 : -1;
  }
  await listener.make('doubleTap:1', /Swipe up or down to set it.* Count, text field, 0\./);
  for (let step = 0; step < Math.abs(count); step++) await listener.make(count > 0 ? 'up:1' : 'down:1');
  await listener.make('doubleTap:1', /^Right: the count is/);
});
