import { DOLLAR } from '../../shared/game/money';
import type { PlayValues } from '../../shared/maths/odds';
import { analyseHand, analyseRound, ImpossibleQuery } from './analyser';
import { GoalChances } from './goal';
import { parseGoalQuery } from './goal-query';
import { parseJsonLine } from './lines';
import { isFields, parseOddsQuery } from './query';

export type Answer =
  PlayValues | { ev: number; ms: number } | { chance: number; bet: number } | { error: string };

function answerGoal(json: unknown): Answer {
  const query = parseGoalQuery(json);
  if (!query.ok) return { error: query.problem };
  const { rules, terms } = query.value;
  const { chance, bet } = new GoalChances(rules, terms).best(terms.start, terms.rounds);
  return { chance: Number(chance.toFixed(6)), bet: bet / DOLLAR };
}

function answerQuery(json: unknown): Answer {
  if (isFields(json) && 'ask' in json) return answerGoal(json);
  const parsed = parseOddsQuery(json);
  if (!parsed.ok) return { error: parsed.problem };
  const query = parsed.value;
  if ('cards' in query) return analyseHand(query);
  const start = performance.now();
  const ev = analyseRound(query.rules, query.unseen);
  return { ev, ms: Number((performance.now() - start).toFixed(3)) };
}

export function answerOddsLine(line: string): Answer {
  const json = parseJsonLine(line);
  if (!json.ok) return { error: json.problem };
  try {
    return answerQuery(json.value);
  } catch (error) {
    if (error instanceof ImpossibleQuery) return { error: error.message };
    throw error;
  }
}
