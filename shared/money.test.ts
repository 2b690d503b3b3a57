import fc from 'fast-check';
import { expect, test } from 'vitest';
import { currencyOfRegion, formatMoney, MAX_BET, parseBet, parseMoney } from './money';
import { problemText } from './problem-text';

test.each([
  [750, 'USD', '$7.50'],
  [-5, 'GBP', '-£0.05'],
  [1000_00, 'EUR', '€1,000'],
  [999_999_999_99, 'USD', '$999,999,999.99'],
  [-0.4, 'USD', '$0'],
])('%d cents in %s is %s', (cents, currency, text) => expect(formatMoney(cents, currency)).toBe(text));

test('whatever is written can be read back', () => {
  fc.assert(
    fc.property(fc.maxSafeNat(), (number) => {
      const cents = number % (MAX_BET + 100);
      expect(parseMoney(formatMoney(cents, 'GBP'))).toEqual({ ok: true, value: cents });
    }),
    { seed: 1 },
  );
});

test.each([' $1,000 ', '1000', '1 000', '1000.00', '1,000€', '１０００', '£ 1000'])(
  'a bet of "%s" is 1,000',
  (typed) => expect(parseBet(typed)).toEqual({ ok: true, value: 1000_00 }),
);

test.each([
  ['', 'Type an amount'],
  ['0', 'at least 1'],
  ['-5', '"-5" is negative'],
  ['-$5', '"-$5" is negative'],
  ['2.50', '"2.50" has a fraction'],
  ['.5', '".5" has a fraction'],
  ['ten', '"ten" is not an amount'],
  ['1e3', '"1e3" is not an amount'],
  ['1,5', '"1,5" is not an amount'],
  ['1.000', '"1.000" is not an amount'],
  ['9'.repeat(400), 'is too much'],
])('a bet of "%s" is refused', (typed, problem) =>
  expect(problemText(parseBet(typed).problem)).toContain(problem),
);

test('the currency follows the region', () => {
  expect(['GB', 'IE', 'CH', 'US', ''].map(currencyOfRegion)).toEqual(['GBP', 'EUR', 'USD', 'USD', 'USD']);
});
