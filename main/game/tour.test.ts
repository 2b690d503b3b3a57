import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { starsAt } from '../../shared/career/rewards';
import { CASINOS } from '../../shared/career/tour';
import { playForAim } from '../../shared/maths/goal';
import { adviseGoalBet, betMistake } from '../coach/goals';
import { coachHandlers } from '../coach/handlers';
import { COACH_JOBS } from '../coach/jobs';
import { seated } from '../engine/seating';
import { seededRandom } from '../engine/seeded';
import { stackedTable } from '../engine/testing';
import { GoalChances } from '../odds/goal';
import { judgeRound } from '../record/judging';
import { replayRound } from '../record/replay';
import { emptyGame } from '../storage/format';
import { gameInMemory, reopened } from './testing';
import { byTheChart } from './testing-challenges';
import { sitAtCasino } from './tour';

const [FIRST, SECOND] = CASINOS;

const coachsBet = (game) => adviseGoalBet(FIRST.rules, game.challenge, game.snapshot().view.bankroll).bet;

/** Plays the open visit to its end by the chart. `before` is called ahead of each bet and play. */
function playVisit(game, betOf = coachsBet, before = () => {}) {
  while (!game.challenge.end) {
    const { view } = game.snapshot();
    before();
    if (!view.active) game.play({ type: 'setBet', amount: betOf(game) });
    game.play(byTheChart(view));
  }
  return game.challenge;
}

/** A round into which the player has bet, with Slim's cards first. */
function inRound(rounds, money, bet, cards) {
  const saved = emptyGame();
  const visit = {
    ...sitAtCasino(saved, FIRST, seededRandom(1), true).value.progress.visits[FIRST.id],
    rounds,
  };
  const table = stackedTable(FIRST.rules, cards, money * 100);
  const entries = [];
  const { game } = gameInMemory(
    { vault: { unsaved: false, save: (_, more) => entries.push(...more) } },
    {},
    {
      ...saved,
      openTable: FIRST.id,
      tables: { [FIRST.id]: { ...table, ...seated(table.players, { spots: 1, others: 1 }) } },
      progress: { ...saved.progress, visits: { [FIRST.id]: visit } },
    },
  );
  game.play({ type: 'setBet', amount: bet * 100 });
  game.play({ type: 'deal' });
  const analyst = { run: async (job, ...values) => COACH_JOBS[job](...values) };
  const advised = async () => {
    const { aim, standard } = (await coachHandlers(game, analyst, analyst).advice()).value;
    return playForAim(aim, standard.best) ?? standard.best;
  };
  return { game, entries, advised };
}

test.each(CASINOS)(
  'at $name, good betting passes half as often again as any flat bet',
  { tags: 'release' },
  ({ rules, terms }) => {
    const chance = (limits) =>
      new GoalChances(rules, { ...terms, ...limits }).best(terms.start, terms.rounds).chance;
    const flats = [0.2, 0.4, 0.6, 0.8, 1].map((share) =>
      chance({ least: share * terms.most, most: share * terms.most }),
    );
    expect(chance({})).toBeGreaterThan(1.5 * Math.max(...flats));
  },
);

test('a goal opens the next casino and scores, a failure does neither, and good play earns stars either way', () => {
  const { game } = gameInMemory({}, { registeredTo: 'Zoë' });
  const ends = [];
  while (!ends.includes('goal') || ends.every((end) => end === 'goal')) {
    expect(game.visitCasino(SECOND.id).ok).toBe(ends.includes('goal'));
    expect(game.visitCasino(FIRST.id).value.snapshot.view.bankroll).toBe(FIRST.purse.start);
    const { end, right, decisions, bets, goodBets, worstBet } = playVisit(game);
    ends.push(end);
    expect([right, goodBets, worstBet]).toEqual([decisions, bets, null]);
    expect(['deal', 'getChips'].map((type) => game.play({ type }).refusal.code)).toEqual([
      'visitOver',
      'noFreeChips',
    ]);
  }
  const { stars, scores, trophies } = game.progress;
  expect(stars).toEqual({ [FIRST.id]: { goal: true, plays: true, bets: true } });
  expect(scores).toMatchObject(ends.filter((end) => end === 'goal').map(() => ({ name: 'Zoë', score: 300 })));
  expect([trophies.firstGoal, trophies.wholeTour]).toEqual(['1994-06-01', undefined]);
});

test("what is done with the coach's help earns nothing", () => {
  const { game } = gameInMemory();
  game.visitCasino(FIRST.id);
  const visit = playVisit(game, coachsBet, () => game.noteHelp());
  expect(visit).toMatchObject({ right: 0, goodBets: 0, mistakes: 0, helped: visit.bets + visit.decisions });
  expect(game.progress.stars[FIRST.id]).toMatchObject({ plays: false, bets: false });
});

test('help with one choice costs that one alone, and a kill does not wash it out', () => {
  const { game: before, disk } = gameInMemory();
  before.visitCasino(FIRST.id);
  before.noteHelp();
  const visit = playVisit(reopened(disk).game);
  expect(visit).toMatchObject({ helped: 1, goodBets: visit.bets - 1, right: visit.decisions });
});

test('bad play earns no star, and the smallest bets are shown their cost', () => {
  const { game } = gameInMemory();
  game.visitCasino(FIRST.id);
  while (!game.challenge.end)
    for (const type of ['setBet', 'deal', 'insure', 'hit', 'hit', 'hit', 'hit', 'stand'])
      game.play({ type, amount: 5_00 });
  expect([game.progress.stars[FIRST.id], game.progress.scores]).toEqual([
    { goal: false, plays: false, bets: false },
    [],
  ]);
  expect(game.challenge.worstBet).toSatisfy(
    ({ bet, best, cost }) => bet === 5_00 && best > bet && cost > 0.02,
  );
});

test('in the last round the coach doubles a hand that must win twice, and that is no mistake anywhere', async () => {
  const { game, entries, advised } = inRound(9, 100, 20, 'T T 6 T 2 T 8');
  expect(await advised()).toBe('double');
  game.play({ type: 'double' });
  expect(game.challenge).toMatchObject({ decisions: 1, right: 1, mistakes: 0, end: 'goal' });
  expect(judgeRound({}, entries.at(-1)).costs).toEqual([0]);
  expect(replayRound(entries.at(-1))[0].decision.verdict.standard.right).toContain('double');
});

test('the same double is a mistake where one win would do, and wins no trophy', async () => {
  const { game, entries, advised } = inRound(9, 110, 20, 'T T 6 T 3 T 7');
  expect(await advised()).toBe('stand');
  game.play({ type: 'double' });
  expect([game.challenge.mistakes, game.snapshot().view.net, game.progress.trophies.double]).toEqual([
    1,
    40_00,
    undefined,
  ]);
  expect(judgeRound({}, entries.at(-1)).costs[0]).toBeGreaterThan(0);
});

test('the coach insures a blackjack that makes the goal either way', async () => {
  expect(await inRound(9, 110, 20, 'T A A T K 5').advised()).toBe('insure');
});

test("a counter's large bet on a rich shoe is no mistake", () => {
  const { rules, terms } = CASINOS.at(-1);
  const mistake = (shoe) => betMistake(rules, { terms, rounds: 0 }, 7000_00, 3000_00, shoe);
  expect(mistake([0, 4, 4, 4, 4, 4, 4, 4, 4, 6])).not.toBeNull();
  expect(mistake([4, 1, 1, 0, 0, 1, 2, 2, 4, 14])).toBeNull();
});

test('a visit goes on from its save, and after a time at another table', () => {
  const { game, disk } = gameInMemory();
  game.visitCasino(FIRST.id);
  game.play({ type: 'setBet', amount: 5_00 });
  while (game.challenge.rounds < 3 || game.snapshot().view.phase !== 'playing')
    game.play(byTheChart(game.snapshot().view));
  const { game: again } = reopened(disk);
  expect(again.snapshot()).toEqual(game.snapshot());
  again.openTable('vegas');
  expect(again.visitCasino(FIRST.id).value.snapshot).toEqual(game.snapshot());
});

test('a visit of release 2.0.0 goes on by its own terms, and all that was earned is kept', () => {
  const old = JSON.parse(readFileSync('e2e/fixtures/release-2.0.0/saved-game.json', 'utf8'));
  old.progress.stars = { [FIRST.id]: { goal: true, accuracy: 1 }, [SECOND.id]: { goal: false, accuracy: 2 } };
  const { game } = reopened({ saved: old });
  const { scores, trophies, calendar, tries } = old.progress;
  expect(game.progress).toMatchObject({ scores, trophies, calendar, tries });
  expect([FIRST, SECOND].map(({ id }) => starsAt(game.progress, id))).toEqual([2, 2]);

  const { challenge, table, view } = game.visitCasino(FIRST.id).value.snapshot;
  expect(challenge).toMatchObject({ rounds: 3, right: 6, terms: { goal: 140_00, rounds: 20, atEnd: false } });
  expect([table.purse.least, table.purse.most, view.phase]).toEqual([1_00, 25_00, 'playing']);
  const { end } = playVisit(game);
  expect(end === 'goal').toBe(game.snapshot().view.bankroll >= 140_00);
  expect(game.visitCasino(FIRST.id).value.snapshot.challenge.terms).toEqual(FIRST.terms);
});

test("a practice game earns nothing, even by a casino's rules", () => {
  const { game } = gameInMemory();
  game.startPractice({ table: FIRST.id, bankroll: '1000', cards: 'A 9 K 7' });
  for (const type of ['allIn', 'deal']) game.play({ type });
  expect([game.snapshot().view.net, game.progress.trophies, game.progress.visits]).toEqual([1500_00, {}, {}]);
});
