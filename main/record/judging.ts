import type { Appraisal } from '../../shared/coach';
import type { Rules } from '../../shared/rules';
import { appraise, costOf, queryOf } from '../coach/judge';
import type { Decision } from '../engine/state';
import { analyseRound } from '../odds/analyser';
import type { RoundEntry } from './entry';
import { packRules } from './line';
import type { Judgement } from './tally';

const MOST_APPRAISALS = 20_000;

/** A round's value per unit bet, for each set of rules that has been played. */
export type Edges = Record<string, number>;

const appraisals = new Map<string, Appraisal>();

const keyOf = (rules: Rules): string => packRules(rules).join();

export const edgeOf = (edges: Edges, { rules, bet }: RoundEntry): number =>
  bet * (edges[keyOf(rules)] ??= analyseRound(rules));

/** The same few thousand hands come up again and again, and a full shoe is always the same. */
function fullShoeAppraisal({ rules, dealer }: RoundEntry, decision: Decision): Appraisal {
  const { cards, up, handCount = 1, unlikeTens } = queryOf(rules, dealer[0], decision);
  const splitCard = handCount > 1 && cards[0];
  const key = [keyOf(rules), up, handCount, splitCard, unlikeTens, decision.allowed, cards.toSorted()].join(
    ' ',
  );
  const appraisal = appraisals.get(key) ?? appraise(rules, dealer[0], decision);
  if (appraisals.size >= MOST_APPRAISALS) appraisals.clear();
  appraisals.set(key, appraisal);
  return appraisal;
}

export const judgeRound = (edges: Edges, round: RoundEntry): Judgement => ({
  edge: edgeOf(edges, round),
  costs: round.decisions.map(
    (decision) =>
      round.bet * costOf(round.rules, round.dealer[0], decision, fullShoeAppraisal(round, decision)),
  ),
});
