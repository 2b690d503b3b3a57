import type { CsvForm } from '../../shared/career/record';
import type { Cents } from '../../shared/game/money';
import { countOfShoe } from '../../shared/maths/counting';
import { sum } from '../../shared/maths/sum';
import type { StoredRound } from './entries';
import { totalBetOf } from './opening-bets';
import { costOfMistakes, luckIn, mistakesIn } from './tally';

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

const handsCell = (hands: readonly { cards: string[] }[]): string =>
  hands.map(({ cards }) => cards.join(' ')).join(' | ');

const COLUMNS: Record<string, (round: StoredRound) => string | number> = {
  Round: ({ number }) => number,
  Date: ({ entry }) => entry.time.slice(0, 10),
  Time: ({ entry }) => entry.time.slice(11, 19),
  Table: ({ entry }) => textCell(entry.tableName),
  Currency: ({ entry }) => entry.currency,
  Bet: ({ entry }) => money(totalBetOf(entry)),
  Staked: ({ entry }) => money(sum(entry.hands.map(({ stake }) => stake))),
  Insurance: ({ entry }) => money(entry.insurance),
  Player: ({ entry }) => handsCell(entry.hands),
  Dealer: ({ entry }) => entry.dealer.join(' '),
  Decisions: ({ entry }) => entry.decisions.map(({ action }) => action).join(' '),
  Outcome: ({ entry }) => entry.hands.map(({ outcome }) => outcome).join(' | '),
  Mistakes: ({ judgement }) => mistakesIn(judgement),
  Net: ({ entry }) => money(entry.net),
  'From edge': ({ judgement }) => fineMoney(judgement.edge),
  'From mistakes': ({ judgement }) => fineMoney(-costOfMistakes(judgement)),
  'From luck': ({ entry, judgement }) => fineMoney(luckIn(entry, judgement)),
  Bankroll: ({ entry }) => money(entry.money),
  Spots: ({ entry }) => entry.spots,
  Others: ({ entry }) => handsCell(entry.others),
  Method: ({ entry }) => entry.basis?.method.name ?? '',
  Count: ({ entry: { basis } }) =>
    basis ? countOfShoe(basis.method.tags, basis.shoe, basis.method.reckoning) : '',
  'Edge from betting': ({ judgement }) => fineMoney(judgement.gains?.betting ?? 0),
  'Edge from deviating': ({ judgement }) => fineMoney(judgement.gains?.deviating ?? 0),
};

const CELLS = Object.values(COLUMNS);

const SEPARATORS: Record<CsvForm, string> = { commas: ',', semicolons: ';' };

/** A spreadsheet that expects semicolons does so because its numbers have a decimal comma. */
const inForm = (cell: string | number, form: CsvForm): string | number =>
  form === 'commas' ? cell : String(cell).replace(/^(-?\d+)\.(?=\d+$)/, '$1,');

export const csvHead = (form: CsvForm): string =>
  `${BYTE_ORDER_MARK}${Object.keys(COLUMNS).join(SEPARATORS[form])}\r\n`;

export const csvRows = (rounds: readonly StoredRound[], form: CsvForm): string =>
  rounds
    .map((round) => `${CELLS.map((cell) => inForm(cell(round), form)).join(SEPARATORS[form])}\r\n`)
    .join('');
