import { expect, test } from 'vitest';
import { pronounce } from './pronunciation';

test.each([
  ['You won $7.50.', 'You won 7 dollars 50.'],
  ['Bet £1.', 'Bet 1 pound.'],
  ['€1,000, or £0.50', '1,000 euros, or 50 pence'],
  ['It cost $0.01, €0.01 or £0.01.', 'It cost 1 cent, 1 cent or 1 penny.'],
  ['$1.01 and £1.01', '1 dollar 1 cent and 1 pound 1 penny'],
  ['$5 chip, in every £100 bet', '5 dollar chip, in every 100 pound bet'],
  ['-$2.05', 'minus 2 dollars 5 cents'],
])('%s', (text, spoken) => expect(pronounce(text)).toBe(spoken));
