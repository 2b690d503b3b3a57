import { CLEAR_MARGIN, DAILY_HANDS } from '../../shared/career/daily';
import type { Counts } from '../../shared/game/cards';
import { PLAYS, type Action, type Play } from '../../shared/game/play';
import { USUAL_RULES } from '../../shared/game/tables';
import { allowedIn, bestFirst, shortfall, type Appraisal } from '../../shared/maths/coach';
import { chartRowOf, rowKey, type ChartCell, type ChartRowId } from '../../shared/maths/odds';
import { playsAppraisal } from '../coach/appraise';
import { shuffled } from '../engine/shoe';
import type { Random } from '../engine/state';
import { bestPlay, mapValues } from '../odds/best-play';
import { columnOf } from '../odds/chart';
import { countOf, fullShoe, without } from '../odds/counts';
import { dealsOfLength, twoCardDeals } from '../odds/deals';
import { handOf, isTwoCard21, VALUES } from '../odds/hands';
import { playValues } from '../odds/plays';
import { pilesOf } from '../odds/possible';
import { Solver } from '../odds/solver';
import { randomOf } from './code-random';
import { drawTable, type DayTable } from './tables';

/** Cards are values. */
export interface HardHand {
  cards: readonly number[];
  up: number;
  /** What each play that is allowed wins on average. */
  appraisal: Appraisal;
  /** What the six-deck chart would do. */
  chart: Play;
}

export interface DayOfHands extends DayTable {
  hands: HardHand[];
}

/** No day has more hands than this that are alike in one way. */
const MOST_ALIKE = { play: 4, up: 3, row: 1, long: 2, stiff: 1 };

/** So many longer hands are looked at, besides all those of two cards. */
const LONG_HANDS = 10;

export const deckOf = ({ rules, gone }: DayTable): Counts =>
  gone.reduce((counts, { value, count }) => without(counts, value, count), fullShoe(rules));

function candidates(table: DayTable, random: Random): Pick<HardHand, 'cards' | 'up'>[] {
  const all = VALUES.flatMap((up) => {
    const pool = without(deckOf(table), up);
    if (countOf(pool, up) < 0) return [];
    const lengths = table.rules.charlie === null ? [3] : [table.rules.charlie - 2, table.rules.charlie - 1];
    const long = lengths
      .flatMap((length) => dealsOfLength(pool, length))
      .filter(({ cards }) => handOf(cards).points >= 12 && handOf(cards).points <= 19);
    return [...twoCardDeals(pool), ...shuffled(long, random).slice(0, LONG_HANDS)]
      .filter(({ cards }) => !isTwoCard21(handOf(cards)))
      .map(({ cards }) => ({ cards, up }));
  });
  return shuffled(all, random);
}

const chartColumns: ((row: ChartRowId) => ChartCell)[] = [];
const chartCells = new Map<string, ChartCell>();

/** For the usual rules, whatever the day's are. */
function sixDeckPlay(cards: readonly number[], up: number, allowed: readonly Action[]): Play {
  const row = chartRowOf(USUAL_RULES, cards);
  const key = `${rowKey(row)} ${up}`;
  const cell = chartCells.get(key) ?? (chartColumns[up] ??= columnOf(USUAL_RULES, up))(row);
  chartCells.set(key, cell);
  return bestPlay(cell.values, allowed);
}

/** Null if the table has too few hands of the kinds that are wanted. */
function pickHands(table: DayTable, random: Random): HardHand[] | null {
  const { rules, gaps } = table;
  const solvers: Solver[] = [];
  const picked: HardHand[] = [];
  const room = { traps: table.traps, others: DAILY_HANDS - table.traps };
  const rowOf = (cards: readonly number[]): string => rowKey(chartRowOf(rules, cards));
  const isFull = (kind: keyof typeof MOST_ALIKE, isAlike: (hand: HardHand) => boolean): boolean =>
    picked.filter(isAlike).length >= MOST_ALIKE[kind];

  for (const { cards, up } of candidates(table, random)) {
    if (
      isFull('up', (hand) => hand.up === up) ||
      isFull('row', (hand) => rowOf(hand.cards) === rowOf(cards)) ||
      (cards.length > 2 && isFull('long', (hand) => hand.cards.length > 2))
    )
      continue;
    const { unseen, discards } = pilesOf(rules, [up], without(deckOf(table), up));
    const solver = (solvers[up] ??= new Solver(rules, handOf([up]), unseen, discards));
    const values = mapValues(playValues(solver, cards), (value) => value / solver.survival(handOf(cards)));
    const appraisal = playsAppraisal(values, PLAYS);
    const [best = 'stand', second = 'stand'] = bestFirst(appraisal);
    const gap = shortfall(appraisal, second);
    if (gap < CLEAR_MARGIN || isFull('play', (hand) => hand.appraisal.best === best)) continue;
    const chart = sixDeckPlay(cards, up, allowedIn(appraisal));
    const kind = chart === best ? 'others' : 'traps';
    // Every player knows to hit a stiff hand against a high card.
    const isStiff = (hand: HardHand): boolean =>
      hand.chart === 'hit' &&
      hand.appraisal.best === 'hit' &&
      (hand.up >= 7 || hand.up === 1) &&
      chartRowOf(rules, hand.cards).kind === 'hard' &&
      handOf(hand.cards).points >= 12;
    if (isStiff({ cards, up, appraisal, chart }) && isFull('stiff', isStiff)) continue;
    if (room[kind] === 0 || (kind === 'others' && (gap < gaps[0] || gap > gaps[1]))) continue;
    room[kind]--;
    // The traps are rarer, and would otherwise all come last.
    if (picked.push({ cards, up, appraisal, chart }) === DAILY_HANDS) return shuffled(picked, random);
  }
  return null;
}

let known: { date: string; day: DayOfHands } | undefined;

/** The latest is kept. */
export function handsOfDay(date: string): DayOfHands {
  for (let attempt = 0; known?.date !== date; attempt++) {
    const random = randomOf('daily', date, attempt);
    const table = drawTable(date, random);
    const hands = table && pickHands(table, random);
    if (hands) known = { date, day: { ...table, hands } };
  }
  return known.day;
}
