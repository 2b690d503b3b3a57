import { expect, test } from 'vitest';
import { pronounce } from './pronunciation';

test.each([
  ['You won $7.50.', 'You won 7 dollars 50.'],
  ['Bet £1.', 'Bet 1 pound.'],
  ['€1,000, or £0.50', '1,000 euros, or 50 pence'],
  ['-$2.05', 'minus 2 dollars 5 cents'],
])('%s', (text, spoken) => expect(pronounce(text)).toBe(spoken));
