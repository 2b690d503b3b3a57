import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { answerLabLine } from './answer';
import { builtLab } from './testing';

const { command, workerFile } = builtLab();

const RUN = { rules: { decks: 2 }, system: 'hi-lo', play: 'chart', bets: [[1, 10]], rounds: 1000 };

const ask = (change) => answerLabLine(JSON.stringify({ ...RUN, ...change }), workerFile);

test('each line is answered in its turn, whatever was wrong with the one before', () => {
  const lines = [{ ...RUN, bankroll: 100 }, 'what?', { rules: {}, system: 'hi-lo', ask: 'indices' }];
  const input = `\ufeff${lines.map((line) => JSON.stringify(line)).join('\r\n')}`;
  const [run, bad, { insurance, indices }] = execFileSync(process.execPath, [command], {
    input,
    encoding: 'utf8',
  })
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  for (const name of ['win', 'sd', 'error', 'averageBet', 'score', 'n0', 'ruin', 'ms'])
    expect(run[name], name).toBeTypeOf('number');
  expect(run.averageBet).toBe(10);
  expect(Object.keys(bad)).toEqual(['error']);
  expect(insurance).toBe(3);
  expect(indices).toContainEqual({ hand: '16', up: '10', below: 'hit', at: 0, above: 'stand' });
  expect(indices).toContainEqual({ hand: '11', up: 'A', below: 'hit', at: 1, above: 'double' });
  for (const { hand } of indices) expect(hand).toMatch(/^(\d+|A[2-9T]|AA|TT)$/);
});

test("a Charlie table's indices for longer hands are listed apart", async () => {
  const line = JSON.stringify({ rules: { charlie: 5, maxSplitHands: 1 }, system: 'hi-lo', ask: 'indices' });
  const { indices, longerHands } = await answerLabLine(line, workerFile);
  expect(indices.filter((index) => 'cards' in index)).toEqual([]);
  expect(longerHands).toContainEqual({
    hand: '16',
    cards: 3,
    up: '10',
    below: 'hit',
    at: expect.any(Number),
    above: 'stand',
  });
  expect(new Set(longerHands.map(({ cards }) => cards))).toEqual(new Set([3, 4]));
});

test('the first bet also holds below its count', async () => {
  const bets = [
    [60, 5],
    [61, 500],
  ];
  expect(await ask({ bets })).toMatchObject({ averageBet: 5, ruin: null });
});

test('a round that is sat out is still a round, and a step bets on each of its hands', async () => {
  const bets = [
    [0, 0],
    [1, 10],
    [2, 100, 2],
  ];
  const { averageBet, byCount, strays } = await ask({ bets, rounds: 50_000 });
  const share = (holds) => byCount.reduce((sum, each) => sum + (holds(each.count) ? each.share : 0), 0);
  expect(averageBet).toBeCloseTo(10 * share((count) => count === 1) + 200 * share((count) => count >= 2), 8);
  expect(share((count) => count < 1)).toBeGreaterThan(0.5);
  expect(strays).toBeUndefined();
  expect(await ask({ bets: [[0, 0]] })).toMatchObject({
    win: 0,
    sd: 0,
    error: 0,
    averageBet: 0,
    rounds: 1000,
  });
});

test('no round is dealt at the count for leaving, or lower', async () => {
  expect((await ask({ leaveAt: -2 })).byCount[0].count).toBe(-1);
});

test.each([
  ['Hi-Lo', 'hi-lo'],
  ['High Low', 'hi-lo'],
  [[-1, 1, 1, 1, 1, 1, 0, 0, 0, -1], 'hi-lo'],
  ['Hi-Opt 2', 'hi-opt-ii'],
  ['Wong Halves', 'halves'],
])('the system %j is %s', async (typed, system) => {
  const { byCount } = await ask({ system });
  expect(byCount.length).toBeGreaterThan(5);
  expect((await ask({ system: typed })).byCount).toEqual(byCount);
});

test.each([
  [{ rules: { decks: 0 } }, 'decks'],
  [{ system: 'red seven' }, 'unknown system "red seven"'],
  [{ system: undefined }, 'system is missing'],
  [{ system: [1, 1] }, 'the tags of system'],
  [{ play: 'perfect' }, 'play must be'],
  [{ bets: [] }, 'bets must be a list of pairs'],
  [{ bets: [[1, -5]] }, 'bets must each be a number'],
  [{ bets: [[1.5, 5]] }, 'whole number'],
  [{ bets: [2, 1].map((count) => [count, 5]) }, 'rising order'],
  [{ rounds: undefined }, 'rounds is missing'],
  [{ rounds: 1e11 }, 'rounds must be a whole number from 1 to 10000000000'],
  [{ others: 5 }, 'others must be a whole number from 0 to 4'],
  [{ threads: 0 }, 'threads must be'],
  [{ seed: 'one' }, 'seed must be'],
  [{ bankroll: 0 }, 'bankroll must be a number above 0'],
  [{ leaveAt: 0 }, 'leaveAt must be below 0'],
  [{ system: 'ko', leaveAt: -2 }, 'leaveAt must be below -4'],
  [{ bets: [[1, 5, 3]], others: 3 }, 'more hands than there are seats'],
  [{ bets: [[1, 5, 0]] }, 'hands that are a whole number from 1 to 5'],
  [{ bets: [[1, 5, 1, 1]] }, 'bets must be a list of pairs'],
  [{ deckStep: 0.3 }, 'deckStep must be'],
  [{ rounding: 'up' }, 'rounding must be'],
  [{ ask: 'ramp' }, 'ask must be'],
  [{ bankrol: 5 }, 'bankrol'],
])('%j is refused by name', async (change, words) => {
  expect(await ask(change)).toEqual({ error: expect.stringContaining(words) });
});
