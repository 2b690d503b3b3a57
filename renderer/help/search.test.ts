import { afterEach, expect, test } from 'vitest';
import { useCatalogue, useEnglish } from '../../build/catalogue/english';
import { search, wordsOf } from './search';

test.each([
  ['3:2', ['3 to 2']],
  ['pays 6/5', ['6 to 5', 'pays']],
  ['3 TO 2', ['3 to 2']],
  ['Black  Jack color', ['blackjack', 'colour']],
  ['H17', ['soft', '17']],
  ['stays', ['stays']],
])('"%s" is looked for as %j', (query, words) => expect(wordsOf(query)).toEqual(words));

afterEach(useEnglish);

test.each([
  ['es', 'RENDICION', 'Rendición temprana'],
  ['es', 'seguró', 'El seguro'],
  ['es', 'desafio\u0301', 'Desafío'],
  ['es', 'tamano', 'El tamaño'],
  ['de', 'zaehlen', 'Karten zählen'],
  ['de', 'grossdruck', 'Großdruck'],
  ['de', 'zahlen', 'Karten zählen'],
  ['es', '¿Cómo doblar?', 'Para doblar'],
  ['es', '¿doblar?', 'Para doblar'],
  ['en', '?', 'Press ? for help'],
  ['ja', 'ダブルのやり方', 'ダブルできます'],
  ['de', '3:2', 'zahlt 3 zu 2'],
  ['ja', 'すぷりっと', 'スプリットのルール'],
  ['ja', 'ｽﾌﾟﾘｯﾄ', 'スプリットのルール'],
  ['ja', 'スプリットとは', 'ペアはスプリットできます'],
  ['ja', '保険の配当', '配当は保険の2倍'],
  ['ja', 'ｓｐｌｉｔ', 'スプリット'],
])('in %s, "%s" finds "%s" and no other page', (code, query, text) => {
  useCatalogue(code);
  const [wanted, other] = [text, '-'].map((block) => ({ title: 'common-game', blocks: () => [block] }));
  expect(search([other, wanted], wordsOf(query), {})).toEqual([wanted]);
});
