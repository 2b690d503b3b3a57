import { expect, test } from 'vitest';
import { dayAfter } from '../../shared/career/calendar';
import { CLEAR_MARGIN, pointsFor } from '../../shared/career/daily';
import { countValues } from '../../shared/game/cards';
import { PLAYS } from '../../shared/game/play';
import { bestFirst, shortfall } from '../../shared/maths/coach';
import { sum } from '../../shared/maths/sum';
import { playsAppraisal } from '../coach/appraise';
import { allCards } from '../engine/shoe';
import { analyseHand } from '../odds/analyser';
import { minus } from '../odds/counts';
import { handOf } from '../odds/hands';
import { bundle } from '../threads/testing';
import { shoeOfHand } from './cards';
import { handsOfDay } from './hands';

const { load } = bundle({ players: 'main/game/testing-challenges.ts' });
const WEEK = Array.from({ length: 7 }, (_, day) => dayAfter('2027-01-04', day));

function described(date) {
  const { rules, twists, gone, hands } = handsOfDay(date);
  const dealt = hands.map(({ cards, appraisal }, index) => {
    const [first, up, second, , ...rest] = shoeOfHand(date, index).cards;
    return `${[first, second, ...rest.slice(0, cards.length - 2)].join('')} v ${up} ${appraisal.best}`;
  });
  return [
    `${rules.decks} ${twists} ${gone.map(({ value, count }) => `${count}x${value}`)}`.trim(),
    ...dealt,
  ].join(', ');
}

test('a date gives these hands, in this release and in every later one', () => {
  expect(['2026-12-28', '2026-12-31', '2027-01-03'].map(described)).toMatchInlineSnapshot(`
    [
      "2 noDoubleAfterSplit, 2s2h v 2s hit, 3c4h8c v Ad hit, 4c2h v 3h hit, QdJd v 5d stand, 7s7c v 7h split, Ac9s v 3d stand, 4c3h v 9h hit, 9h9d v 8d split, 7d6c v 3d stand, Qc7s v Ac stand",
      "2 earlySurrender, 5s8d v 3c stand, 8s4h v Ad surrender, 2c3s v 5d hit, Qd6h v 7h hit, 4c5d v 4s double, Kd7c v Ad surrender, 6h9h v 2c stand, 8c8d v Ad surrender, 5h9d v 2d stand, Ad2s v 3d hit",
      "1 earlySurrender,hitsSoft17 4x2,4x5,4x6, 8h9d v 9h stand, Ts3h v Qc surrender, Ah3h v Qs hit, 4c4d v Ac surrender, AsAh4d v 3s hit, KhQc v 3h split, Ac7c7d v Ad stand, 8c8s v 9c split, 4c7h v Th double, 4c8s v 9c hit",
    ]
  `);
});

test.each(WEEK)(
  'on %s, the analyser finds each best play clear, for the cards that are really dealt',
  (date) => {
    const { rules, hands, traps } = handsOfDay(date);
    hands.forEach(({ cards, up, appraisal }, index) => {
      const shoe = shoeOfHand(date, index);
      expect([...shoe.cards, ...shoe.discards].sort()).toEqual(allCards(rules).sort());
      const unseen = minus(countValues(shoe.cards), handOf(cards).counts).map(
        (count, at) => count - Number(at + 1 === up),
      );
      const exact = playsAppraisal(analyseHand({ rules, cards, up, unseen }), PLAYS);
      expect(exact.best).toBe(appraisal.best);
      expect(shortfall(exact, bestFirst(exact)[1])).toBeGreaterThanOrEqual(CLEAR_MARGIN);
    });
    expect([hands.length, hands.filter(({ chart, appraisal }) => chart !== appraisal.best).length]).toEqual([
      10,
      traps,
    ]);
  },
);

test('a dearer mistake loses more', () => {
  expect([0, 0.02, 0.04, 0.06, 0.1, 0.5].map(pointsFor)).toEqual([10, 4, 3, 2, 1, 0]);
});

test(
  'guessing scores under 45, and the chart about 90 on Monday and 60 on Sunday',
  { tags: 'release' },
  () => {
    const { dailyScoreOf, guessing, bySixDeckChart } = load('players');
    const mean = (first, way) =>
      sum(Array.from({ length: 15 }, (_, week) => dailyScoreOf(dayAfter(first, 7 * week), way))) / 15;
    for (const first of WEEK) expect(mean(first, guessing)).toBeLessThan(45);
    expect(Math.abs(mean(WEEK[0], bySixDeckChart) - 90)).toBeLessThan(5);
    expect(Math.abs(mean(WEEK[6], bySixDeckChart) - 60)).toBeLessThan(5);
  },
);
