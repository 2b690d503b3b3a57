import type { PlayValues } from '../../shared/odds';
import { analyseHand, analyseRound, ImpossibleQuery } from './analyser';
import { MAX_LINE } from './lines';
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

/** Every line gets an answer, a blank one too, so that answers and queries stay in step. */
export function answerLine(line: string): Answer {
  if (line.length > MAX_LINE) return { error: `the line is longer than ${MAX_LINE} characters` };
  // Trimming takes off a byte order mark too.
  const text = line.trim();
  if (text === '') return { error: 'the line is empty' };
  try {
    return answerQuery(JSON.parse(text));
  } catch (error) {
    if (error instanceof SyntaxError) return { error: `the line is not JSON: ${error.message}` };
    if (error instanceof ImpossibleQuery) return { error: error.message };
    throw error;
  }
}
