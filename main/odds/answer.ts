import type { PlayValues } from '../../shared/odds';
import { analyseHand, analyseRound, ImpossibleQuery } from './analyser';
import { parseLine } from './lines';
import { parseQuery } from './query';

export type Answer = PlayValues | { ev: number; ms: number } | { error: string };

function answerQuery(json: unknown): Answer {
  const parsed = parseQuery(json);
  if (!parsed.ok) return { error: parsed.problem };
  const query = parsed.value;
  if ('cards' in query) return analyseHand(query);
  const start = performance.now();
  const ev = analyseRound(query.rules, query.unseen);
  return { ev, ms: Number((performance.now() - start).toFixed(3)) };
}

export function answerLine(line: string): Answer {
  const json = parseLine(line);
  if (!json.ok) return { error: json.problem };
  try {
    return answerQuery(json.value);
  } catch (error) {
    if (error instanceof ImpossibleQuery) return { error: error.message };
    throw error;
  }
}
