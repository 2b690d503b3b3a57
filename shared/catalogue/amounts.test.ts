import { expect, test } from 'vitest';
import { dollars, moneyWords } from './amounts';
import { paragraph } from './joining';
import { t } from './t';
import { spoken, written } from './words';

test.each([
  [7_50, 'USD', '$7.50', '7 dollars 50'],
  [1_00, 'GBP', '£1', '1 pound'],
  [1000_00, 'EUR', '€1,000', '1,000 euros'],
  [50, 'GBP', '£0.50', '50 pence'],
  [1, 'EUR', '€0.01', '1 cent'],
  [1_01, 'GBP', '£1.01', '1 pound 1 penny'],
  [-2_05, 'USD', '-$2.05', 'minus 2 dollars 5 cents'],
  [999_999_999_99, 'USD', '$999,999,999.99', '999,999,999 dollars 99'],
  [-0.4, 'USD', '$0', '0 dollars'],
])('%d cents in %s is written %s, and said %s', (cents, currency, written, spoken) =>
  expect(moneyWords(cents, currency)).toMatchObject({ written, spoken }),
);

test('money keeps both of its forms through sentences and paragraphs', () => {
  const words = paragraph(t('lab-done'), t('lab-ramp-step', { counts: '2', bet: dollars(7_50) }));
  expect([written(words), spoken(words)]).toEqual(['Done. At 2: $7.50.', 'Done. At 2: 7 dollars 50.']);
});

test('what a player has typed is never taken for money or for a message', () => {
  expect(t('problem-nameTaken', { name: '$5 { $name }' })).toContain('$5 { $name }');
});
