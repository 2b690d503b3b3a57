// How hard each weekday's Daily Deal is, over a year of them.
import { handsOfDay } from '../../main/daily/hands';
import { bySixDeckChart, dailyScoreOf, guessing } from '../../main/game/testing-challenges';
import { dayAfter } from '../../shared/career/calendar';
import type { Action } from '../../shared/game/play';
import { sum } from '../../shared/maths/sum';
import { median, report } from './figures';

const WEEKS = 52;
const A_MONDAY = '2027-01-04';
/** What the six-deck chart should score, within five points. */
const CHART_TARGETS: Record<string, number | undefined> = { Monday: 90, Sunday: 60 };

const times: number[] = [];
for (let weekday = 0; weekday < 7; weekday++) {
  const dates = Array.from({ length: WEEKS }, (_, week) => dayAfter(A_MONDAY, 7 * week + weekday));
  const scores = dates.map((date) => {
    const start = performance.now();
    handsOfDay(date);
    times.push(performance.now() - start);
    const always = (wanted: Action): number => dailyScoreOf(date, (_, play) => Number(play === wanted));
    return {
      guess: dailyScoreOf(date, guessing),
      chart: dailyScoreOf(date, bySixDeckChart),
      hit: always('hit'),
      stand: always('stand'),
    };
  });
  const mean = (way: keyof (typeof scores)[number]): number => sum(scores.map((each) => each[way])) / WEEKS;
  const name = new Date(dayAfter(A_MONDAY, weekday)).toLocaleDateString('en', {
    weekday: 'long',
    timeZone: 'UTC',
  });
  const detail = `always hitting ${mean('hit').toFixed(0)}, always standing ${mean('stand').toFixed(0)}, the chart ${mean('chart').toFixed(0)}`;
  report(`${name}, guessing`, mean('guess'), 45, 'points', detail);
  const target = CHART_TARGETS[name];
  if (target) report(`${name}, the chart off ${target}`, Math.abs(mean('chart') - target), 5, 'points');
}
report(
  "Picking a day's hands, at the slowest",
  Math.max(...times),
  1000,
  'ms',
  `usually ${median(times).toFixed(0)}`,
);
