import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gameInMemory } from '../../main/game/testing';
import { t } from '../../shared/catalogue/t';
import { Remarks } from './remarks';
import { placeSeats } from './seat-layout';
import { panOf } from './sound-cues';

test('seats never overlap or leave the table, however many hands they hold', () => {
  const seats = fc.array(
    fc.record({ own: fc.boolean(), hands: fc.array(fc.constant({}), { maxLength: 4 }) }),
    { minLength: 2, maxLength: 5 },
  );
  fc.assert(
    fc.property(seats, fc.integer({ min: 280, max: 900 }), (seats, room) => {
      let edge = 0;
      for (const { left, hands } of placeSeats({ seats, active: { seat: 0, hand: 0 } }, room, 150)) {
        expect(left).toBeGreaterThanOrEqual(edge);
        edge = hands.reduce((sum, width) => sum + width, left);
      }
      expect(edge).toBeLessThanOrEqual(room);
    }),
  );
});

test('cards and chips are heard from their own side', () => {
  const view = { spot: null, seats: [{ hands: [{}] }, { hands: [{}] }, { own: true, hands: [{}] }] };
  const card = (at) => panOf({ type: 'card', at }, view);
  expect([
    card({ seat: 0, hand: 0 }),
    card({ seat: 1, hand: 0 }),
    card('dealer'),
    panOf({ type: 'bet' }, view),
  ]).toEqual([-0.8, 0, 0, 0.8]);
});

function remarksOver(visits, settings = {}) {
  const [{ game }, remarks, made] = [gameInMemory({}, settings), new Remarks(), []];
  let rounds = 0;
  const follow = (update) => {
    rounds += update.events.filter(({ type }) => type === 'settled').length;
    const remark = remarks.after(update);
    if (remark) made.push({ ...remark, rounds, view: update.snapshot.view });
    return update.snapshot;
  };
  for (let visit = 0; visit < visits; visit++) {
    let { view, challenge } = follow(game.visitCasino('tour-saloon').value);
    while (!challenge.end) {
      const type = ['decline', 'stand', 'deal'].find((each) => !view.refusals[each]);
      ({ view, challenge } = follow(game.play(type ? { type } : { type: 'setBet', amount: 5_00 })));
    }
  }
  return made;
}

test('remarks are rare, fit the round, never come twice in a casino, and can be turned off', () => {
  const made = remarksOver(20);
  expect(made.length).toBeGreaterThan(4);
  expect(new Set(made.map(({ text }) => text)).size).toBe(made.length);
  made.slice(1).forEach(({ rounds }, index) => expect(rounds - made[index].rounds).toBeGreaterThan(3));
  const { view } = made.find(({ text }) => text === t('people-slim.bust'));
  expect(view.seats[0].hands[0].result.outcome).toBe('bust');
  expect(remarksOver(2, { remarks: false })).toEqual([]);
});
