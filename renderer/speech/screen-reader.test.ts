import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ScreenReader } from './screen-reader';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function listen(platform) {
  const sent = [];
  const outlet = (name) => (text, urgent) => sent.push(`${name}${urgent ? '!' : ''}: ${text.trim()}`);
  const reader = new ScreenReader(
    platform,
    {
      notify: outlet('notify'),
      alert: outlet('alert'),
      status: outlet('status'),
    },
    () => platform === 'linux',
  );
  return { reader, sent };
}

test('Orca gets an answer and what follows it as one, and anything later a moment apart', () => {
  const { reader, sent } = listen('linux');
  reader.tell('Bet $5.', true);
  reader.tell('Now deal.', false);
  vi.advanceTimersToNextTimer();
  reader.tell('Saved.', false);
  expect(sent).toEqual(['notify!: Bet $5. Now deal.']);
  vi.runAllTimers();
  expect(sent.slice(1)).toEqual(['notify: Saved.']);
});

test('a new answer for Orca does not wait out the gap', () => {
  const { reader, sent } = listen('linux');
  for (const bet of [5, 10]) {
    reader.tell(`Bet $${bet}.`, true);
    vi.advanceTimersByTime(30);
  }
  expect(sent).toEqual(['notify!: Bet $5.', 'notify!: Bet $10.']);
});

test('the opening words wait for the page, and go as one', () => {
  const { reader, sent } = listen('linux');
  reader.waitForPage();
  reader.tell('Vegas 1994 table.', true);
  reader.tell('The disk is full.', false);
  expect(sent).toEqual([]);
  vi.runAllTimers();
  expect(sent).toEqual(['notify!: Vegas 1994 table. The disk is full.']);
});

test('VoiceOver gets quick messages as one, and never gets old words again', () => {
  const { reader, sent } = listen('mac');
  for (const messages of [
    [
      ['You lost $5.', true],
      ['Coach: hit.', false],
    ],
    [['The disk is full.', false]],
    [['Bet $5.', true]],
  ]) {
    for (const message of messages) reader.tell(...message);
    vi.runAllTimers();
  }
  expect(sent).toEqual(['alert: You lost $5. Coach: hit.', 'status: The disk is full.', 'alert: Bet $5.']);
});

test('NVDA is never given a pile: after quick taps it gets the first answer and the newest', () => {
  const { reader, sent } = listen('windows');
  reader.tell('Bet $1.', true);
  reader.tell('Saved.', false);
  for (const bet of [2, 3, 4]) reader.tell(`Bet $${bet}.`, true);
  reader.tell('Shuffled.', false);
  expect(sent).toEqual(['notify!: Bet $1.', 'notify: Saved.']);
  vi.runAllTimers();
  expect(sent.slice(2)).toEqual(['notify!: Bet $4. Shuffled.']);
});

test('a key silences NVDA, so the answer to one never waits', () => {
  const { reader, sent } = listen('windows');
  for (const bet of [1, 2, 3]) {
    reader.noteKey();
    reader.tell(`Bet $${bet}.`, true);
  }
  expect(sent).toHaveLength(3);
});
