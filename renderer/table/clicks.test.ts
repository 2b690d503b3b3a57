import { expect, test } from 'vitest';
import { Clicks } from './clicks';

/** Each click is its button, its count in a run, its time, and what it hurried past. */
function played(...made) {
  const clicks = new Clicks();
  return made.map(([id, detail, timeStamp, hurried = null]) =>
    clicks.plays(id, { detail, timeStamp }, hurried),
  );
}

test.each(['hit', 'stand', 'double', 'split', 'surrender', 'deal', 'insure', 'decline', 'getChips', 'allIn'])(
  'a double or triple click on %s counts once',
  (id) => expect(played([id, 1, 0], [id, 2, 150], [id, 3, 300])).toEqual([true, false, false]),
);

test('two deliberate clicks count twice, even if the system calls them a double-click', () => {
  expect(played(['hit', 1, 0], ['hit', 2, 450], ['hit', 1, 500, 'later'])).toEqual([true, true, true]);
});

test('every click on a chip counts', () => {
  expect(played(['chip5', 1, 0], ['chip5', 2, 100], ['chip5', 3, 200])).toEqual([true, true, true]);
});

test.each(['deal', 'chip100', 'repeatBet', 'allIn', 'double', 'split'])(
  'a click on %s that hurries the dealer stakes nothing, nor does its second half',
  (id) => expect(played([id, 1, 0, 'later'], [id, 2, 120], [id, 1, 900])).toEqual([false, false, true]),
);

test.each(['hit', 'stand', 'surrender', 'decline'])(
  'a click on %s plays no hand that is still being dealt',
  (id) => expect(played([id, 1, 0, 'deal'], [id, 1, 900])).toEqual([false, true]),
);

test('a double-click on bare felt does not press a button that has come up under it', () => {
  expect(played([undefined, 1, 0, 'later'], ['insure', 2, 100])).toEqual([false, false]);
});

test('a button pressed by key always counts', () => {
  expect(played(['deal', 0, 0, 'later'], ['deal', 0, 10, 'later'])).toEqual([true, true]);
});
