import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { readLabFile, writeLabFile } from './lab-file';

const root = mkdtempSync(join(tmpdir(), 'vegas-lab-'));
afterAll(() => rmSync(root, { recursive: true }));

const KEPT = readFileSync(new URL('../../e2e/fixtures/lab-1.json', import.meta.url), 'utf8');

function folderWith(text) {
  const folder = mkdtempSync(join(root, 'data-'));
  writeFileSync(join(folder, 'lab.json'), text);
  return folder;
}

test('the first format opens whole, also after an editor has saved it, and is written back alike', () => {
  for (const text of [KEPT, `\ufeff${JSON.stringify(JSON.parse(KEPT), null, 2).replaceAll('\n', '\r\n')}`]) {
    const folder = folderWith(text);
    const { value } = readLabFile(folder);
    expect(value).toEqual(JSON.parse(KEPT));
    writeLabFile(folder, value);
    expect([readLabFile(folder).value, readdirSync(folder)]).toEqual([value, ['lab.json']]);
  }
});

test.each(['', KEPT.slice(0, 200), KEPT.replace('"format":1', '"format":2')])(
  'one that cannot be read is set aside: %#',
  (text) => {
    const folder = folderWith(text);
    const { file } = readLabFile(folder).problem;
    expect([readFileSync(join(folder, file), 'utf8'), readLabFile(folder).value]).toEqual([text, null]);
  },
);
