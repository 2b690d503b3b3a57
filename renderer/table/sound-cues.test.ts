import { expect, test } from 'vitest';
import { dealt, run } from '../../main/engine/testing';
import { viewOf } from '../../main/engine/view';
import { CHIPS } from '../../shared/game/money';
import { BLINDFOLD } from '../../shared/game/tables';
import { beatsOf } from '../session/beats';
import { SOUNDS } from '../sound/score';
import { panOf, soundOf } from './sound-cues';
import { vitalSounds } from './sounding';

function after(cards, ...moves) {
  const deal = dealt(BLINDFOLD.rules, cards);
  const { state, events } = moves.length > 0 ? run(deal.state, ...moves.map((type) => ({ type }))) : deal;
  return { events, view: viewOf(state, BLINDFOLD.purse) };
}

test.each([
  ['win', 'K 9 Q 9', ['stand']],
  ['lose', 'K 9 7 9', ['stand']],
  ['push', 'K 9 8 9', ['stand']],
  ['blackjack', 'K 9 A 9', []],
  ['bust', 'K 9 7 9 Q', ['hit']],
  ['charlie', '2 9 2 9 2 3 3', ['hit', 'hit', 'hit']],
])('a %s has one result sound, its own', (sound, cards, moves) => {
  const { events, view } = after(cards, ...moves);
  const vital = vitalSounds({ events, snapshot: { view } });
  const heard = beatsOf(events, view).map(
    (beat) => vital.find((each) => each.beat === beat.type)?.sound ?? soundOf(beat, view),
  );
  expect(heard.filter((name) => name && !['card', 'flip', 'chip2500'].includes(name))).toEqual([sound]);
});

test('no two sounds are alike, and each chip has one', () => {
  const scores = Object.values(SOUNDS).map((notes) => JSON.stringify(notes));
  expect(new Set(scores).size).toBe(scores.length);
  expect(new Set(CHIPS.map((change) => soundOf({ type: 'bet', change }))).size).toBe(CHIPS.length);
});

test('split hands sit from left to right, and the dealer in the middle', () => {
  const { view } = after('8 6 8 K 8 2 3 4', 'split', 'split');
  expect(
    [...[0, 1, 2].map((hand) => ({ seat: 0, hand })), 'dealer'].map((at) =>
      panOf({ type: 'card', at }, view),
    ),
  ).toEqual([-0.8, 0, 0.8, 0]);
});
