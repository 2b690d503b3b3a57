import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gameInMidHand } from '../main/storage/testing';
import { test } from './speech/fixtures';
import { expect } from './support/fixtures';
import { newFolder, practice } from './support/launch';
import { typeOnX11 } from './support/real-keys';
import { launchAgain } from './support/second-launch';

test('the own voice starts through speech-dispatcher, and the next key cuts it off @linux', async ({
  listen,
}) => {
  const { player, dispatcher } = await listen({
    args: practice('T 9 4 Q'),
    settings: { lessonOffered: true },
  });
  const { tap } = dispatcher;
  const latest = () => tap.utterances.at(-1);

  await player.press('v');
  await expect.poll(latest).toEqual({ speaker: 'game', text: 'Voice on.', state: 'finished' });
  expect(dispatcher.loudBytes).toBeGreaterThan(5000);

  for (const key of ['Control', '2']) {
    dispatcher.hold();
    await player.press('?');
    // The hold may catch the synthesiser before it has begun.
    const unfinished = expect.stringMatching(/queued|speaking/);
    await expect.poll(latest).toMatchObject({ text: expect.stringContaining('Help: F1'), state: unfinished });
    const [long, cancels] = [latest(), tap.cancels];
    await player.press(key);
    await expect.poll(() => tap.cancels).toBeGreaterThan(cancels);
    dispatcher.release();
    await expect.poll(() => long.state).toBe('cut off');
  }
  await expect.poll(latest).toMatchObject({ text: 'Bet 5 dollars.', state: 'finished' });
  expect(await player.heard('reader')).toEqual([]);
});

test('eSpeak is asked for the voice of the language, and the game says that it lacks Japanese @linux @window', async ({
  listen,
}) => {
  const { player, dispatcher } = await listen({ settings: { language: 'de', lessonOffered: true } });
  const { tap } = dispatcher;
  await player.press('v');
  await expect.poll(() => [tap.voice, tap.utterances.at(-1)?.state]).toEqual(['German', 'finished']);
  await launchAgain(player, '--language=ja');
  await expect.poll(() => tap.utterances.map(({ text }) => text).join()).toContain('no Japanese voice');
  await expect(player.status).toContainText('speech-dispatcher');
});

test('the first launch speaks one line aloud, which names V and the question mark @linux', async ({
  listen,
}) => {
  const { dispatcher } = await listen({ folder: newFolder() });
  await expect
    .poll(() => dispatcher.tap.utterances)
    .toEqual([
      { speaker: 'game', text: expect.stringMatching(/Press V .* question mark/), state: 'finished' },
    ]);
});

test('a speech-dispatcher that is stuck holds up neither play nor quitting @release @linux @window', async ({
  listen,
}) => {
  const { player, dispatcher } = await listen({ settings: { ownVoice: true } });
  await expect.poll(() => dispatcher.tap.utterances.at(-1)?.state).toBe('finished');
  dispatcher.freeze();
  await player.play('2', '2');
  await expect(player.value('Bet')).toHaveText('$10');
  const game = player.app.process();
  await player.quit();
  expect(game.exitCode ?? game.signalCode).not.toBeNull();
});

test.describe('with Orca @linux @window @release', () => {
  test.describe.configure({ mode: 'default' });

  const transcript = ({ tap }) => tap.utterances.map(({ text }) => text);
  const hears = (dispatcher, text, from = 0) =>
    expect.poll(() => transcript(dispatcher).slice(from)).toContainEqual(text);

  async function follow(dispatcher, steps) {
    for (const [key, words] of steps) {
      const from = transcript(dispatcher).length;
      await typeOnX11(key);
      await hears(dispatcher, words, from);
    }
  }

  test('a whole round is heard, each message once, and the hole card only when it is turned', async ({
    listen,
  }) => {
    const { dispatcher } = await listen({ withOrca: 'before', args: practice('T 9 4 Q 6') });
    const opening = 'Practice game at Vegas 1994. Bankroll 100 dollars. Place your bet.';
    const table = 'Dealer shows 9. You have 10 and 4, total 14. Bet 10 dollars. Bankroll 90 dollars.';
    const round = [
      ['2', 'Bet 5 dollars.'],
      ['2', 'Bet 10 dollars.'],
      ['Return', '10 and 4, total 14. Dealer shows 9.'],
      ['t', table],
      ['t', table],
      ['l', table],
      ['h', 'Drew 6, total 20.'],
      ['s', 'You won 10 dollars. Dealer had 9 and Queen, total 19.'],
      ['m', 'Bankroll 110 dollars.'],
    ];
    await hears(dispatcher, opening);
    await follow(dispatcher, round);

    const heard = transcript(dispatcher);
    // Orca echoes each key, and adds nothing else.
    const expected = round.flatMap(([key, message]) => [key.toLowerCase(), message]);
    expect(heard.slice(heard.indexOf(opening) + 1)).toEqual(expected);
    expect(heard.slice(0, heard.indexOf('s')).join(' ')).not.toMatch(/queen/i);
    expect(dispatcher.tap.utterances.filter(({ speaker }) => speaker === 'game')).toEqual([]);
  });

  test('in the guided hand, the news comes before the next step', async ({ listen }) => {
    const { dispatcher } = await listen({ withOrca: 'before' });
    await hears(dispatcher, expect.stringContaining('Place your bet.'));
    for (const [key, news, step] of [
      ['w', 'Practice game', 'press 2.'],
      ['2', 'Bet 5 dollars.', 'press Enter.'],
      ['Return', '5 and 4, total 9.', 'press H.'],
      ['h', 'Drew 10, total 19.', 'press S.'],
    ]) {
      const from = transcript(dispatcher).length;
      await follow(dispatcher, [[key, expect.stringContaining(step)]]);
      const heard = transcript(dispatcher).slice(from).join(' ');
      expect(heard.slice(0, heard.indexOf(step))).toContain(news);
    }
  });

  const THROUGH_THE_WINDOWS = [
    ['F10', 'opens menu'],
    ['Right', 'File collapsed.'],
    ['Down', 'New Game…'],
    ['Return', expect.stringMatching(/^New Game dialog \w+/)],
    ['Escape', 'Blackjack table embedded.'],
    ['ctrl+comma', 'Settings dialog'],
    ['Escape', 'Blackjack table embedded.'],
    ['F1', 'Vegas Blackjack Help dialog'],
    ['Tab', expect.stringContaining('Down Arrow step through it')],
    ['Down', 'How to Play'],
    ['Down', expect.stringContaining('You play against the dealer')],
    ['Escape', 'Blackjack table embedded.'],
    ['s', expect.stringContaining('Dealer had 9 and King')],
  ];

  test('a notice, the menus, an alert, Settings and Help are heard, and the game keys work after them', async ({
    listen,
  }) => {
    const folder = newFolder();
    writeFileSync(join(folder, 'saved-game.backup.json'), JSON.stringify(gameInMidHand()));
    const { dispatcher } = await listen({ withOrca: 'before', folder });
    await hears(dispatcher, expect.stringContaining('Play resumes from the backup.'));
    await follow(dispatcher, THROUGH_THE_WINDOWS);
    expect(transcript(dispatcher).join(' ')).not.toMatch(/Browse mode|Currency combo box/);
  });

  test('all that is heard too if Orca is started in the middle of a hand', async ({ listen }) => {
    const { dispatcher } = await listen({ withOrca: 'after', saved: gameInMidHand() });
    await hears(dispatcher, 'Focus mode');
    await follow(dispatcher, [['i', 'You have 17.'], ...THROUGH_THE_WINDOWS]);
    expect(transcript(dispatcher).join(' ')).not.toMatch(/Browse mode|Currency combo box/);
  });
});
