import { expect, test } from 'vitest';
import { dailyScore } from '../../shared/career/daily';
import { dailyBoast } from '../../shared/catalogue/share-text';
import { bestFirst } from '../../shared/maths/coach';
import { coachHandlers } from '../coach/handlers';
import { COACH_JOBS } from '../coach/jobs';
import { handsOfDay } from '../daily/hands';
import { applyLaunchOptions } from './launch-options';
import { gameInMemory, reopened } from './testing';

const SUNDAY = '2027-01-03';
const best = (hand) => hand.appraisal.best;
const worst = (hand) => bestFirst(hand.appraisal).at(-1);

function opened(date = null, today = () => SUNDAY) {
  const { game, disk } = gameInMemory({ today });
  game.openDaily(date);
  return { game, disk };
}

function answer(game, choose, hands = 10) {
  for (let count = 0; count < hands; count++) {
    if (game.snapshot().view.phase === 'over') game.play({ type: 'deal' });
    const { date, answers } = game.challenge;
    expect(game.play({ type: choose(handsOfDay(date).hands[answers.length]) }).snapshot.view.phase).toBe(
      'over',
    );
  }
}

test('the best plays score 100 however the cards fall, and nothing goes on record', () => {
  const entries = [];
  const { game } = gameInMemory({
    today: () => SUNDAY,
    vault: { unsaved: false, save: (_, more) => entries.push(...more) },
  });
  expect(game.openDaily(null).value.snapshot.view.phase).toBe('playing');
  answer(game, best);
  expect(game.challenge).toMatchObject({ streak: 1, late: false });
  expect([dailyScore(game.challenge), game.play({ type: 'deal' }).refusal.code]).toEqual([100, 'dailyOver']);
  expect([game.progress.trophies, entries.filter(({ table }) => table === 'daily')]).toEqual([
    { beatCoach: SUNDAY },
    [],
  ]);
  expect(dailyBoast(SUNDAY, game.progress.days[SUNDAY], 1)).toBe(
    'Vegas Blackjack, Daily Deal 2027-01-03 (Sunday)\n100/100, streak 1\n+++++ +++++',
  );
});

test('the page is told nothing of a hand until it is answered, and then why the chart is wrong', () => {
  const { game } = opened();
  expect(game.snapshot().challenge.answers).toEqual([]);
  answer(game, worst);
  const { answers } = game.challenge;
  expect(answers.map(({ advice }) => advice.standard.best)).toEqual(handsOfDay(SUNDAY).hands.map(best));
  expect(answers.map(({ cause }) => cause !== null)).toEqual(
    answers.map(({ chart, advice }) => chart !== advice.standard.best),
  );
  expect([dailyScore(game.challenge) < 20, game.progress.trophies]).toEqual([true, {}]);
});

test('the first try has no hints and no second start, and a later one has both and changes nothing', async () => {
  const { game } = opened();
  const analyst = { run: async (job, ...values) => COACH_JOBS[job](...values) };
  const coach = coachHandlers(game, analyst, analyst);
  const again = () => game.newGameAt({ table: 'daily', practice: false });
  expect([(await coach.advice()).problem, (await coach.count()).problem, again().problem]).toEqual(
    ['noHints', 'noHints', 'firstTryCounts'].map((code) => ({ code })),
  );
  answer(game, worst);
  const { days } = game.progress;
  expect(again().value.snapshot.challenge).toMatchObject({ isFirst: false, answers: [] });
  expect((await coach.advice()).value.standard.best).toBe(best(handsOfDay(SUNDAY).hands[0]));
  answer(game, best);
  expect([game.progress.days, game.progress.trophies]).toEqual([days, {}]);
});

test('a first try goes on after a kill, another day and midnight, and still counts', () => {
  let today = SUNDAY;
  const { game: before, disk } = opened(null, () => today);
  answer(before, best, 4);
  before.play({ type: 'deal' });
  const { game } = reopened(disk, { today: () => today });
  expect(game.snapshot()).toEqual(before.snapshot());
  today = '2027-01-04';
  game.openDaily(null);
  answer(game, best, 2);
  expect(game.openDaily(SUNDAY).value.snapshot.view).toEqual(before.snapshot().view);
  answer(game, best, 6);
  expect(game.challenge).toMatchObject({ isFirst: true, late: false, streak: 1 });
});

test('an earlier day is late, and a later one is refused', () => {
  const { game } = opened('2027-01-02');
  answer(game, best);
  expect(game.challenge).toMatchObject({ late: true, streak: 0 });
  expect(applyLaunchOptions(game, ['--daily=2027-01-04']).problem).toEqual({
    code: 'dayToCome',
    date: '2027-01-04',
  });
  expect(applyLaunchOptions(game, ['--daily=2027-01-03', '--spots=2']).problem).toEqual({
    code: 'notWithDaily',
    option: 'spots',
  });
  expect(Object.keys(game.progress.days)).toEqual(['2027-01-02']);
});
