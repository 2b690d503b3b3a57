import { NO_FILTER, type Filter } from '../../shared/career/record';
import type { Database } from './database';
import { BLANK, tallyName } from './documents';
import { Entries, type StoredRound } from './entries';
import { addSwing, type Swings } from './tally';

export const LATEST_ROUNDS = 2000;

/** Latest first. */
export function latestRounds(entries: Entries, filter: Filter): StoredRound[] {
  const numbers: number[] = [];
  for (const { block } of entries.blocksPassing(filter))
    if (numbers.length < LATEST_ROUNDS) numbers.push(...entries.numbersPassing(filter, block));
  return numbers.slice(0, LATEST_ROUNDS).flatMap((number) => entries.rounds(number, number));
}

/** Earlier releases kept no swings, so until there are enough, those of the latest rounds are added up afresh. */
export function swingsOf({ entries, documents }: Database, table: string, date: string | null): Swings {
  const name = tallyName(table, date);
  const kept = documents.get('swings', name);
  if (kept.rounds >= Math.min(documents.get('tally', name).figures.rounds, LATEST_ROUNDS)) return kept;
  const swings = BLANK.swings();
  const days = date === null ? null : { first: date, last: date };
  for (const { entry, judgement } of latestRounds(entries, { ...NO_FILTER, table, days }).reverse())
    addSwing(swings, entry, judgement);
  return swings;
}
