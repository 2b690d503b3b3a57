import { unitOf, type Appraisal } from '../../shared/coach';
import { appraise, costOf, queryOf } from '../coach/judge';
import type { Decision } from '../engine/state';
import { analyseRound, ImpossibleQuery } from '../odds/analyser';
import type { RoundEntry } from '../storage/entry';
import type { Judgement } from './tally';

const MOST_APPRAISALS = 20_000;
const MOST_RULE_SETS = 4;

/** A round's value per unit bet, by the JSON of each set of rules that has been played. */
export type Edges = Record<string, number>;

/** By rules, then by hand. The same few thousand hands come up again and again, and a full shoe is always the same. */
const appraisals = new Map<string, Map<string, Appraisal>>();

function fullShoeAppraisal(known: Map<string, Appraisal>, round: RoundEntry, decision: Decision): Appraisal {
  const { rules, dealer } = round;
  const { cards, up, handCount = 1, unlikeTens } = queryOf(rules, dealer[0], decision);
  const splitCard = handCount > 1 && cards[0];
  const key = [up, handCount, splitCard, unlikeTens, decision.allowed, cards.toSorted()].join(' ');
  const appraisal = known.get(key) ?? appraise(rules, dealer[0], decision);
  if (known.size >= MOST_APPRAISALS) known.clear();
  known.set(key, appraisal);
  return appraisal;
}

/** A decision that no real round could hold, in an edited save, costs nothing rather than block the record. */
function costIn(known: Map<string, Appraisal>, round: RoundEntry, decision: Decision): number {
  try {
    return costOf(round.rules, round.dealer[0], decision, fullShoeAppraisal(known, round, decision));
  } catch (error) {
    if (error instanceof ImpossibleQuery) return 0;
    throw error;
  }
}

export function judgeRound(edges: Edges, round: RoundEntry): Judgement {
  const { rules, bet, spots, decisions } = round;
  const key = JSON.stringify(rules);
  const known = appraisals.get(key) ?? new Map<string, Appraisal>();
  if (appraisals.size > MOST_RULE_SETS) appraisals.clear();
  appraisals.set(key, known);
  return {
    edge: bet * spots * (edges[key] ??= analyseRound(rules)),
    costs: decisions.map((decision) => unitOf(round, decision.allowed) * costIn(known, round, decision)),
  };
}
