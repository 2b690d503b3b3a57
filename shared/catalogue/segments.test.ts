import { afterEach, expect, test } from 'vitest';
import { useCatalogue, useEnglish } from '../../build/catalogue/english';
import { wordsIn } from './segments';

afterEach(useEnglish);

test.each([
  ['en', "Dealer's 6. You won 7.50!", 5],
  ['es', '¿Seguro? Tienes 16.', 3],
  ['ja', 'ディーラーは6。あなたの勝ち。', 6],
])('in %s, "%s" is %i words', (code, text, count) => {
  useCatalogue(code);
  expect(wordsIn(text)).toHaveLength(count);
});
