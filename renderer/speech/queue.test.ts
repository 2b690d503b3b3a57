import { expect, test } from 'vitest';
import { SpeechQueue } from './queue';

function listen({ ownVoice = false, voiceFails = false } = {}) {
  const heard = [];
  const messages = [];
  const waiting = [];
  const queue = new SpeechQueue({
    ownVoice: {
      whySilent: 'Get a voice.',
      speak: (text, onFailure) => (voiceFails ? onFailure() : heard.push(`voice: ${text}`)),
      hush: () => ownVoice && !voiceFails && heard.push('hush'),
    },
    screenReader: { tell: (text, interrupts) => heard.push(`reader${interrupts ? '!' : ''}: ${text}`) },
    log: { add: (text) => messages.push(text), all: messages },
    soundAlarm: () => heard.push('alarm'),
    ownRate: () => 100,
    wantsOwnVoice: () => ownVoice,
    atRest: () => new Promise((resolve) => waiting.push(resolve)),
  });
  const rest = async () => waiting.splice(0).forEach((resolve) => resolve());
  return { queue, heard, messages, rest };
}

test('an answer is said at once, by one speaker, and cuts off the last', () => {
  const [byReader, byVoice] = [listen(), listen({ ownVoice: true })];
  for (const { queue } of [byReader, byVoice]) queue.say('Bet $5.');
  expect(byReader.heard).toEqual(['reader!: Bet $5.']);
  expect(byVoice.heard).toEqual(['hush', 'voice: Bet $5.']);
});

test('whatever order they come in, the answer leads, then the control, the news and a notice', async () => {
  const { queue, heard, rest } = listen({ ownVoice: true });
  queue.notify('The disk is full.');
  queue.follow('Edge: even.');
  queue.readControl(() => ['Decks, 2.']);
  queue.follow('Saved.');
  queue.say('Done.');
  expect(heard).toEqual(['hush', 'voice: Done.']);
  await rest();
  expect(heard.slice(2)).toEqual(
    ['Decks, 2.', 'Edge: even.', 'Saved.', 'The disk is full.'].map((text) => `voice: ${text}`),
  );
});

test('a control is read as it stands when its turn comes', async () => {
  const { queue, heard, rest } = listen({ ownVoice: true });
  let value = 'not checked';
  queue.readControl(() => [value]);
  value = 'checked';
  await rest();
  expect(heard).toEqual(['voice: checked']);
});

test('news joins the status line and the log, unless it is on screen already', async () => {
  const { queue, heard, messages, rest } = listen();
  queue.say('You won $5.');
  queue.follow('Coach: no mistake.');
  queue.follow('3 topics.', { aloudOnly: true });
  await rest();
  expect(queue.statusLine.value).toBe('You won $5. Coach: no mistake.');
  expect(messages).toEqual(['You won $5.', 'Coach: no mistake.']);
  expect(heard.slice(1)).toEqual(['reader: Coach: no mistake.', 'reader: 3 topics.']);
});

test('without a voice the screen reader gets the words, and the way to get one just once', async () => {
  const { queue, heard, rest } = listen({ ownVoice: true, voiceFails: true });
  queue.say('One.');
  queue.say('Two.');
  queue.readControl(() => ['OK, button.']);
  await rest();
  expect(heard).toEqual(['reader: One.', 'alarm', 'reader: Get a voice.', 'reader: Two.']);
});

test('rereading steps through the log, stops at its ends and adds nothing to it', () => {
  const { queue, messages } = listen();
  for (const text of ['One.', 'Two.']) queue.say(text);
  const lines = ['older', 'older', 'newer', 'newer', 'last'].map((which) => {
    queue.reread(which);
    return queue.statusLine.value;
  });
  expect(lines).toEqual(['One.', 'No older message. One.', 'Two.', 'No newer message. Two.', 'Two.']);
  expect(messages).toHaveLength(2);
});
