import { expect, test } from 'vitest';
import { seededRandom } from '../../main/engine/seeded';
import { gameInMemory } from '../../main/game/testing';
import { MOVES } from '../../shared/game/play';
import { bankrollAnswer, betAnswer, dealerAnswer, othersAnswer, totalAnswer } from './answers';
import { whatNow } from './prompts';
import { tableReport } from './reports';
import { Teller } from './teller';

const ROUNDS_AT_EACH = 10;

const SITTINGS = [
  ['keys', (game) => [game.openTable('vegas').value]],
  ['gestures', (game) => [game.openTable('blindfold').value]],
  [
    'keys',
    (game) => [game.openTable('vegas').value, game.play({ type: 'seat', seating: { spots: 3, others: 2 } })],
  ],
  ['gestures', (game) => [game.visitCasino('tour-saloon').value]],
  ['keys', (game) => [game.openDeal('transcript').value]],
  ['keys', (game) => [game.openDaily('1994-05-29').value]],
  ['gestures', (game) => [game.openTournament({ code: 'transcript', venue: 'saloon', people: {} }).value]],
  [
    'keys',
    (game) => [game.openTournament({ code: 'two', venue: 'saloon', people: { 0: 'Ann', 1: 'Bo' } }).value],
  ],
];
const QUESTIONS = [tableReport, bankrollAnswer, betAnswer, dealerAnswer, othersAnswer, totalAnswer];

/** Splits and doubles often, and now and then tries something that is refused. */
function nextCommand({ view: { refusals, phase, bet }, table }, random) {
  const { least } = table.purse;
  if (random(12) === 0) return { type: MOVES[random(MOVES.length)] };
  if (phase === 'betting' && bet === 0 && !refusals.setBet)
    return { type: 'setBet', amount: Math.max(least, 100 + 200 * random(3)) };
  const wanted = [
    'split',
    'split',
    'split',
    'double',
    'hit',
    'stand',
    'stand',
    'insure',
    'decline',
    'deal',
    'nextRound',
  ];
  const legal = wanted.filter((type) => !refusals[type]);
  return { type: legal[random(legal.length)] ?? 'getChips' };
}

function transcriptAt(verbosity) {
  const [{ game }, teller, random] = [gameInMemory({}, { verbosity }), new Teller('linux'), seededRandom(7)];
  const lines = [];
  for (const [style, sitDown] of SITTINGS) {
    const tell = (update) => lines.push(teller.tell(update, style));
    sitDown(game).forEach(tell);
    for (let rounds = 0; rounds < ROUNDS_AT_EACH;) {
      const update = game.play(nextCommand(game.snapshot(), random));
      tell(update);
      if (random(6) === 0) lines.push(QUESTIONS[random(QUESTIONS.length)](update.snapshot));
      if (random(40) === 0) lines.push(whatNow(update.snapshot, style, 'linux'));
      rounds += update.events.filter(({ type }) => type === 'settled').length;
      if (/^funds|Over$/.test(update.snapshot.view.refusals.setBet?.code)) {
        const { table, challenge } = update.snapshot;
        tell(
          challenge?.kind === 'deal'
            ? game.openDeal(`${rounds}`).value
            : game.newGameAt({ table: table.id, practice: false }).value,
        );
      }
    }
  }
  return `${lines.join('\n')}\n`;
}

test.each(['brief', 'normal', 'full'])(
  'eighty seeded rounds at the %s length leave the same messages',
  async (length) => {
    await expect(transcriptAt(length)).toMatchFileSnapshot(`transcripts/${length}.txt`);
  },
);
