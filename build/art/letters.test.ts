import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import opentype from 'opentype.js';
import { expect, test } from 'vitest';
import { readSources } from '../catalogue/messages';
import { addedLetters } from './extra-letters';

const fontAt = (path) =>
  opentype.parse(new Uint8Array(readFileSync(createRequire(import.meta.url).resolve(path))).buffer);

const isJapanese = (letter) => /[\u3000-\u9fff\uff00-\uffef]/.test(letter);

test.each([
  ['ChiKareGo2', 'Galmuri11'],
  ['FindersKeepers', 'Galmuri9'],
])('%s and %s have every letter that a translation adds', (latinName, japaneseName) => {
  const [latin, japanese] = [
    `@sakun/system.css/fonts/${latinName}.woff`,
    `galmuri/dist/${japaneseName}.ttf`,
  ].map(fontAt);
  const [english, ...others] = ['en', 'es', 'de', 'ja'].map(
    (code) => new Set(Object.values(readSources(code)).join('')),
  );
  const letters = [...new Set(others.flatMap((each) => [...each]))].filter((letter) => !english.has(letter));
  const added = addedLetters(latinName);
  expect(letters.length).toBeGreaterThan(500);
  expect(
    letters.filter(
      (letter) => !(letter in added) && (isJapanese(letter) ? japanese : latin).charToGlyphIndex(letter) <= 0,
    ),
  ).toEqual([]);
});
