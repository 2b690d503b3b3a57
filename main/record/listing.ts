import {
  lastPageOf,
  PAGE_SIZE,
  type Filter,
  type HistoryPage,
  type ListedRound,
} from '../../shared/career/record';
import { sum } from '../../shared/maths/sum';
import type { Entries, StoredRound } from './entries';
import { openingBetsOf } from './opening-bets';
import { mistakesIn } from './tally';

export function listed({ number, entry, judgement }: StoredRound): ListedRound {
  const { time, table, tableName, code, sitters, currency, hands, dealer, net } = entry;
  return {
    number,
    time,
    table,
    tableName,
    code,
    sitters,
    currency,
    bets: openingBetsOf(entry).bySpot,
    hands,
    dealer,
    net,
    mistakes: mistakesIn(judgement),
    ...(judgement.offRamp !== undefined && {
      offRamp: { planned: entry.basis?.planned ?? 0, cost: judgement.offRamp },
    }),
  };
}

export function pageOf(
  entries: Entries,
  filter: Filter,
  wanted: number,
): Pick<HistoryPage, 'matches' | 'page' | 'rounds'> {
  const blocks = entries.blocksPassing(filter);
  const matches = sum(blocks.map(({ rounds }) => rounds));
  const page = Math.min(wanted, lastPageOf(matches));
  const numbers: number[] = [];
  let toSkip = page * PAGE_SIZE;
  for (const { block, rounds } of blocks) {
    if (numbers.length >= PAGE_SIZE) break;
    if (toSkip < rounds) numbers.push(...entries.numbersPassing(filter, block).slice(toSkip));
    toSkip = Math.max(toSkip - rounds, 0);
  }
  const rounds = numbers.slice(0, PAGE_SIZE).flatMap((number) => entries.rounds(number, number));
  return { matches, page, rounds: rounds.map(listed) };
}
