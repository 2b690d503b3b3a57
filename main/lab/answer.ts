import { RANKS } from '../../shared/game/cards';
import type { Play } from '../../shared/game/play';
import type { LabReport, LabSetUp } from '../../shared/maths/lab';
import { CHART_UP_CARDS, type ChartRowId } from '../../shared/maths/odds';
import { countTable } from '../odds/count-table';
import { indicesOf } from '../odds/indices';
import { parseJsonLine } from '../odds/lines';
import { ThreadCrashed } from '../threads/thread';
import { runLab } from './laboratory';
import { parseLabQuery } from './query';

interface ListedIndex {
  hand: string;
  cards?: number;
  up: string;
  below: Play;
  at: number;
  above: Play;
  fallback?: true;
}

interface IndexList {
  insurance: number | null;
  indices: ListedIndex[];
  /** Only at a Charlie table. They are kept apart, since a reader may go by `hand` and `up` alone. */
  longerHands?: ListedIndex[];
}

type Answer = ((Omit<LabReport, 'strays'> | IndexList) & { ms: number }) | { error: string };

function handName({ kind, value }: ChartRowId): string {
  if (kind === 'hard') return String(value);
  return kind === 'soft' ? `A${RANKS[value - 12]}` : `${RANKS[value - 1]}`.repeat(2);
}

function indexList({ rules, tags, reckoning }: Pick<LabSetUp, 'rules' | 'tags' | 'reckoning'>): IndexList {
  const { insurance, indices } = indicesOf(countTable(rules, tags, CHART_UP_CARDS, reckoning), rules, tags);
  const listed = indices.map(({ row, up, below, at, above, fallback }) => ({
    hand: handName(row),
    ...(row.cards && { cards: row.cards }),
    up: up === 1 ? 'A' : String(up),
    below,
    at,
    above,
    ...(fallback && { fallback }),
  }));
  return {
    insurance,
    indices: listed.filter(({ cards }) => !cards),
    ...(rules.charlie !== null && { longerHands: listed.filter(({ cards }) => cards) }),
  };
}

async function figuresFor(
  setUp: LabSetUp & { threads?: number },
  workerFile: string,
): Promise<Omit<LabReport, 'strays'>> {
  // Only a run that is stopped can be without figures.
  const report: Partial<LabReport> = { ...(await runLab(setUp, { workerFile, threads: setUp.threads })) };
  delete report.strays;
  return report as LabReport;
}

export async function answerLabLine(line: string, workerFile: string): Promise<Answer> {
  const json = parseJsonLine(line);
  const parsed = json.ok ? parseLabQuery(json.value) : json;
  if (!parsed.ok) return { error: parsed.problem };
  const query = parsed.value;
  const start = performance.now();
  try {
    const answer = 'ask' in query ? indexList(query) : await figuresFor(query, workerFile);
    return { ...answer, ms: Number((performance.now() - start).toFixed(3)) };
  } catch (error) {
    if (error instanceof ThreadCrashed) return { error: `a thread died: ${String(error.cause)}` };
    throw error;
  }
}
