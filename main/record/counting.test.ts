import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { countValues } from '../../shared/game/cards';
import { VEGAS } from '../../shared/game/tables';
import { SYSTEMS } from '../../shared/maths/counting';
import { dealt, run } from '../engine/testing';
import { entriesOf } from '../game/entries';
import { UsualStakes } from '../game/usual-stakes';
import { fullShoe, minus } from '../odds/counts';
import { analyseRound } from '../odds/round';
import { stamped } from '../storage/entry';
import { RECORD_JOBS } from './jobs';

const root = mkdtempSync(join(tmpdir(), 'vegas-counting-'));
afterAll(() => rmSync(root, { recursive: true }));

const TIME = '2027-01-31T12:00:00+00:00';
const METHOD = { name: 'count', tags: SYSTEMS['hi-lo'] };
const RAMP = [
  [0, 10],
  [2, 100],
];
const [POOR, RICH] = ['TTTTTTTTTTTTTTTTTTTTAAAA', '234562345623456234562345'];

const usualStakes = new UsualStakes();

/** A round that stands on its first two cards, from a shoe that lacks those `gone`. */
function roundOf(bet, gone, cards = 'T,7,T,T') {
  const played = run(dealt(VEGAS.rules, cards, 100 * bet).state, { type: 'stand' });
  const lacking = countValues([...gone].map((rank) => `${rank}s`));
  const { round } = played.state;
  round.shoe = minus(fullShoe(VEGAS.rules), lacking);
  for (const decision of round.decisions)
    decision.unseen = minus(round.shoe, countValues([...decision.cards, round.dealer[0]]));
  return entriesOf(VEGAS, 'USD', METHOD, played, null, RAMP, usualStakes).map((entry) =>
    stamped(entry, TIME),
  );
}

async function recordOf(...rounds) {
  const folder = mkdtempSync(join(root, 'data-'));
  await RECORD_JOBS.add(folder, { entries: rounds.flat(), held: {}, time: TIME }, null);
  const answer = async (job, ...args) => (await RECORD_JOBS[job](folder, ...args)).value;
  return { statistics: await answer('statistics', 'vegas', null), answer };
}

test('following the ramp through poor shoes costs nothing but luck', async () => {
  const { statistics } = await recordOf(roundOf(10, ''), roundOf(10, POOR), roundOf(10, POOR));
  expect(statistics).toMatchObject({ sources: { betting: 0 }, parts: { mistakes: 0 }, offRamp: { bets: 0 } });
  expect(statistics.parts.edge / (3 * 10_00)).toBeCloseTo(analyseRound(VEGAS.rules), 2);
});

test('raising the bet for a rich shoe gains, and failing to is a mistake that costs about as much', async () => {
  const raised = (await recordOf(roundOf(10, ''), roundOf(100, RICH))).statistics;
  const { statistics, answer } = await recordOf(roundOf(10, ''), roundOf(10, RICH));
  const gain =
    90_00 *
    analyseRound(VEGAS.rules, minus(fullShoe(VEGAS.rules), countValues([...RICH].map((rank) => `${rank}s`))));
  expect(raised.sources.betting).toBeGreaterThan(gain);
  expect(statistics.offRamp).toEqual({ bets: 1, cost: -statistics.parts.mistakes });
  expect(Math.abs(statistics.offRamp.cost / gain - 1)).toBeLessThan(0.25);
  expect((await answer('replay', 2)).round).toMatchObject({ mistakes: 1, offRamp: { planned: 100_00 } });
});

test('a recorded round is set beside any plan', async () => {
  const { answer } = await recordOf(roundOf(10, POOR, 'T,T,6,7'));
  const [{ stake, counts, slips }] = await answer('plannedRounds', 'vegas', VEGAS.rules, METHOD);
  expect([stake, counts[0], slips]).toMatchObject([
    10,
    -5,
    [{ topic: 'hard 16 v 10', action: 'stand', planned: 'hit' }],
  ]);
  expect(slips[0].cost).toBeGreaterThan(0.1);
  expect(await answer('plannedRounds', 'vegas', VEGAS.rules, { tags: SYSTEMS.ko })).toEqual([]);
});
