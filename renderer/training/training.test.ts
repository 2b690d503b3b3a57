import { expect, test } from 'vitest';
import { seededRandom } from '../../main/engine/seeded';
import { chartRows } from '../../main/odds/chart';
import { valueOf } from '../../shared/game/cards';
import { BLINDFOLD, VEGAS } from '../../shared/game/tables';
import { SYSTEMS } from '../../shared/maths/counting';
import { chartRowOf } from '../../shared/maths/odds';
import { countAfter, drawCards, working } from './counting';
import { cardsInRow } from './courses';
import { decksLeftQuiz, trueCountQuiz } from './quizzes';

test('the cards come from two decks, and the working follows them', () => {
  const tags = SYSTEMS['hi-lo'];
  expect([
    drawCards(104).length,
    countAfter(tags, drawCards(104)),
    countAfter(SYSTEMS.ko, drawCards(104)),
  ]).toEqual([104, 0, 8]);
  expect(working(tags, ['Ks', '8d', '2c', '6h'])).toBe(
    'The count after each card: King gives minus 1, then 8 gives minus 1, then 2 gives 0, then 6 gives plus 1.',
  );
});

test('an index is asked with two cards of its own row', () => {
  const rows = chartRows(BLINDFOLD.rules).filter(({ cards }) => !cards);
  expect(rows.filter((row) => !cardsInRow(row))).toEqual([
    { kind: 'hard', value: 20 },
    { kind: 'soft', value: 21 },
  ]);
  for (const row of rows.filter(cardsInRow))
    expect(chartRowOf(BLINDFOLD.rules, cardsInRow(row).map(valueOf))).toEqual(row);
});

test.each([VEGAS, BLINDFOLD])('at $name, each riddle has the answer that its words lead to', ({ rules }) => {
  const random = seededRandom(3);
  for (let asked = 0; asked < 200; asked++) {
    const sum = trueCountQuiz(rules).riddle(random);
    const [, sign, size, decks] = /count (minus |plus )?(\d+), with ([\d.]+)/.exec(sum.text);
    const answer = Math.floor((sign === 'minus ' ? -size : size) / decks);
    expect([-1, 0, 1].map((miss) => sum.isRight(answer + miss))).toEqual([false, true, false]);

    const { stepText, riddle } = decksLeftQuiz(rules);
    const step = Number(stepText('0', 1));
    const { text, tray, isRight } = riddle(random);
    const [rounds, players] = text.match(/\d+/g).map(Number);
    const byEar = rules.decks - (rounds * (players + 1)) / 19;
    const nearest = (decks) => Math.round(decks / step) * step;
    expect(
      [byEar, rules.decks * (1 - tray.share), byEar + 3 * step].map((decks) => isRight(nearest(decks))),
    ).toEqual([true, true, false]);
  }
});
