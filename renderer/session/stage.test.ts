import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { anyCommand, anyRules } from '../../main/engine/arbitraries';
import { seededRandom } from '../../main/engine/seeded';
import { gameInMemory } from '../../main/game/testing';
import { NO_LIMITS } from '../../shared/game/tables';
import { advance, dimmed } from './advance';
import { beatsOf } from './beats';
import { Stage } from './stage';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** The player has stood on 20, and the dealer will turn 16 and bust. */
function standing(tempo = 1) {
  const { game } = gameInMemory();
  const stage = new Stage(() => ({ motion: tempo, wait: tempo }));
  game.startPractice({ table: 'vegas', bankroll: '100', cards: 'T 6 K T 9' });
  game.play({ type: 'setBet', amount: 10_00 });
  stage.play({ snapshot: game.play({ type: 'deal' }).snapshot, events: [] });
  const cues = [];
  stage.watch((cue) => void cues.push(cue));
  const update = game.play({ type: 'stand' });
  stage.play(update);
  return { stage, cues, update };
}

test('the events, taken one by one, lead to the true view under any rules', () => {
  const commands = fc.array(anyCommand, { minLength: 150, maxLength: 250 });
  fc.assert(
    fc.property(anyRules, fc.integer(), commands, (rules, seed, commands) => {
      const { game } = gameInMemory({ random: seededRandom(seed) });
      game.openTable(game.saveHouseTable({ id: null, name: 'Mine', rules, limits: NO_LIMITS }).value.id);
      for (const command of commands) {
        const before = game.snapshot().view;
        const { snapshot, events } = game.play(command);
        const reached = beatsOf(events, snapshot.view).reduce(
          (view, beat) => advance(view, beat, snapshot.view),
          before,
        );
        expect(dimmed(reached)).toEqual(dimmed(snapshot.view));
      }
    }),
    { seed: 1994, numRuns: 60, endOnFailure: true },
  );
});

test('neither the result nor the money shows before the last card', () => {
  const { stage, update } = standing();
  const seen = [];
  for (; stage.moving.value; vi.advanceTimersToNextTimer()) {
    const {
      dealer,
      bankroll,
      net,
      seats: [{ hands }],
    } = stage.game.view;
    seen.push(dealer.total.points);
    expect([bankroll, net]).toEqual([90_00, null]);
    if (dealer.cards.length < 3) expect(hands[0].result).toBeNull();
  }
  expect([...new Set(seen)]).toEqual([6, 16, 25]);
  expect(stage.game).toBe(update.snapshot);
});

test('the dealer takes about half a second a card', () => {
  const { cues } = standing();
  vi.runAllTimers();
  const drawn = cues.findIndex(({ beat }) => beat.type === 'card');
  expect(cues[drawn].pause + cues[drawn + 1].pause).toBe(540);
});

test('levelling shows the end at once, and passes over the rest of the cues', () => {
  const { stage, cues, update } = standing();
  const played = cues.length;
  stage.level();
  vi.runAllTimers();
  expect(stage.game).toBe(update.snapshot);
  expect(cues.map(({ beat }) => beat)).toEqual(beatsOf(update.events, update.snapshot.view));
  expect(cues.map(({ skipped }) => skipped)).toEqual(cues.map((_, index) => index >= played));
});

test('with no motion the stage is never behind', () => {
  const { stage, update } = standing(0);
  expect([stage.moving.value, stage.game]).toEqual([false, update.snapshot]);
});

test('news from main neither hurries the dealer nor is lost', () => {
  const { stage, update } = standing();
  const told = vi.fn();
  stage.play({ snapshot: { ...update.snapshot, unsaved: true }, events: [] });
  stage.whenLevel(told);
  expect([stage.game.unsaved, stage.game.view.net, told.mock.calls.length]).toEqual([true, null, 0]);
  vi.runAllTimers();
  expect([stage.game.unsaved, stage.game.view.net, told.mock.calls.length]).toEqual([true, 10_00, 1]);
});
