import { lastPageOf, PAGE_SIZE, type Filter, type HistoryPage, type ListedRound } from '../../shared/record';
import type { Archive, IndexedRound } from './archive';
import { dayNumber, type Row } from './index-rows';

export function listed({ number, row, entry }: IndexedRound): ListedRound {
  const { time, tableName, currency, bet, hands, dealer, net } = entry;
  return { number, time, tableName, currency, bet, hands, dealer, net, mistakes: row.mistakes };
}

function testOf({ summary }: Archive, { table, days, result, mistakes }: Filter): (row: Row) => boolean {
  const place = summary.tables.findIndex(({ id }) => id === table);
  const first = days ? dayNumber(days.first) : 0;
  const last = days ? dayNumber(days.last) : Infinity;
  return (row) =>
    (table === null || row.table === place) &&
    row.day >= first &&
    row.day <= last &&
    (result === null || row.result === result) &&
    (mistakes === null || row.mistakes > 0 === mistakes);
}

/** Counts the rounds that pass the filter, and gives the numbers of those on one page. */
function search(archive: Archive, filter: Filter, page: number): { matches: number; numbers: number[] } {
  const skip = page * PAGE_SIZE;
  if (Object.values(filter).every((part) => part === null)) {
    const matches = archive.summary.rounds;
    const length = Math.min(matches - skip, PAGE_SIZE);
    return { matches, numbers: Array.from({ length }, (_, index) => matches - skip - index) };
  }
  const passes = testOf(archive, filter);
  const numbers: number[] = [];
  let matches = 0;
  archive.scan((row, number) => {
    if (passes(row) && matches++ >= skip && numbers.length < PAGE_SIZE) numbers.push(number);
  });
  return { matches, numbers };
}

export function pageOf(archive: Archive, filter: Filter, page: number): HistoryPage {
  const { matches, numbers } = search(archive, filter, page);
  const lastPage = lastPageOf(matches);
  if (page > lastPage) return pageOf(archive, filter, lastPage);
  return {
    ...archive.overview,
    matches,
    page,
    rounds: numbers.map((number) => listed(archive.round(number))),
  };
}
