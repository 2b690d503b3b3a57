import { expect, test } from 'vitest';
import { dayLeft, parseDate, streaksOf } from './calendar';

const day = (answered, late = false) => ({ late, answers: Array(answered).fill(['hit', 10]) });

test.each([
  ['on the day', '2027-03-01', 3],
  ['the next morning', '2027-03-02', 3],
  ['after a missed day', '2027-03-03', 0],
  ['after a journey west', '2027-02-28', 3],
  ['with the clock far ahead', '2031-01-01', 0],
])('a streak of old days and new is right %s', (_, today, present) => {
  const calendar = { '2027-02-25': {}, '2027-02-27': {}, '2030-01-01': {} };
  const days = { '2027-02-26': day(10, true), '2027-02-28': day(10), '2027-03-01': day(10) };
  expect(streaksOf({ calendar, days }, today)).toEqual({ present, longest: 3 });
});

test('a try that is left at midnight is offered first, and the streak waits for it', () => {
  const progress = (days) => ({
    calendar: {},
    days: { '2027-03-01': day(10), '2027-03-02': day(4), ...days },
  });
  const standing = (today, days) => [
    dayLeft(progress(days), today),
    streaksOf(progress(days), today).present,
  ];
  expect(standing('2027-03-02')).toEqual([undefined, 1]);
  expect(standing('2027-03-03')).toEqual(['2027-03-02', 1]);
  expect(standing('2027-03-03', { '2027-03-02': day(10) })).toEqual([undefined, 2]);
  expect(standing('2027-03-03', { '2027-03-03': day(10) })).toEqual([undefined, 2]);
  expect(standing('2027-03-04')).toEqual(['2027-03-02', 0]);
});

test.each([
  ' 2027-03-04 ',
  '2027-3-4',
  '2027/03/04',
  '2027.03.04',
  '20270304',
  '２０２７-０３-０４',
  '\u200e2027-03-04',
])('%j is a date', (typed) => expect(parseDate(typed).value).toBe('2027-03-04'));

test.each(['03/04/2027', '2027-02-30', '2027-13-01', '2027111', '27-03-04', 'soon', '2027-03'])(
  '%j is none',
  (typed) => expect(parseDate(typed).problem).toEqual({ code: 'notADate', typed }),
);
