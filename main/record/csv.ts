import { renameSync, rmSync, writeFileSync } from 'node:fs';
import type { Cents } from '../../shared/money';
import { sum } from '../engine/state';
import type { Archive, IndexedRound } from './archive';
import { withFile } from './files';
import { edgeOf } from './judging';

const ROWS_AT_ONCE = 1000;
/** Without it, Excel takes the file for a legacy encoding and garbles accents. */
const BYTE_ORDER_MARK = '\uFEFF';

/** A spreadsheet could take these for a formula, a number, a truth value or a date. */
const NOT_PLAINLY_TEXT =
  /^\P{L}|^(true|false)$|^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\p{L}*[\P{L}]+$/iu;

export const textCell = (text: string): string =>
  `"${NOT_PLAINLY_TEXT.test(text) ? "'" : ''}${text.replaceAll('"', '""')}"`;

const money = (amount: Cents): string => (amount / 100).toFixed(2);

/** Fractions of a cent are kept, so that a column adds up to the figure in Statistics. */
const fineMoney = (amount: number): string => (amount / 100).toFixed(8);

const COLUMNS: Record<string, (round: IndexedRound & { edge: number }) => string | number> = {
  Round: ({ number }) => number,
  Date: ({ entry }) => entry.time.slice(0, 10),
  Time: ({ entry }) => entry.time.slice(11, 19),
  Table: ({ entry }) => textCell(entry.tableName),
  Currency: ({ entry }) => entry.currency,
  Bet: ({ entry }) => money(entry.bet),
  Staked: ({ entry }) => money(sum(entry.hands.map(({ stake }) => stake))),
  Insurance: ({ entry }) => money(entry.insurance),
  Player: ({ entry }) => entry.hands.map(({ cards }) => cards.join(' ')).join(' | '),
  Dealer: ({ entry }) => entry.dealer.join(' '),
  Decisions: ({ entry }) => entry.decisions.map(({ action }) => action).join(' '),
  Outcome: ({ entry }) => entry.hands.map(({ outcome }) => outcome).join(' | '),
  Mistakes: ({ row }) => row.mistakes,
  Net: ({ entry }) => money(entry.net),
  'From edge': ({ edge }) => fineMoney(edge),
  'From mistakes': ({ row }) => fineMoney(-row.cost),
  'From luck': ({ entry, edge, row }) => fineMoney(entry.net - edge + row.cost),
  Bankroll: ({ entry }) => money(entry.money),
};

function writeRounds(archive: Archive, file: number): void {
  const { rounds, edges } = archive.summary;
  const cells = Object.values(COLUMNS);
  let text = `${BYTE_ORDER_MARK}${Object.keys(COLUMNS).join()}\r\n`;
  for (let number = 1; number <= rounds; number++) {
    const found = archive.round(number);
    const round = { ...found, edge: edgeOf(edges, found.entry) };
    text += `${cells.map((cell) => cell(round)).join()}\r\n`;
    if (number % ROWS_AT_ONCE !== 0) continue;
    writeFileSync(file, text);
    text = '';
  }
  writeFileSync(file, text);
}

/** A file that is already at `path` is replaced only by a whole export. */
export function exportCsv(archive: Archive, path: string): void {
  const partial = `${path}.partial`;
  try {
    withFile(partial, 'w', (file) => writeRounds(archive, file));
    renameSync(partial, path);
  } finally {
    rmSync(partial, { force: true });
  }
}
