import type { Appraisal } from '../../shared/maths/coach';
import { appraise, queryOf } from '../coach/appraise';
import { expectationOf } from '../coach/expectation';
import { lenientCost } from '../coach/judge';
import { unitOf } from '../engine/owners-part';
import type { Decision } from '../engine/state';
import { analyseRound, ImpossibleQuery } from '../odds/analyser';
import type { RoundEntry } from '../storage/entry';
import { openingBetsOf, totalBetOf } from './opening-bets';
import { fullShoeEdge, shoeWorth, type Edges } from './shoe-luck';
import type { Judgement } from './tally';

const MOST_APPRAISALS = 20_000;
const MOST_RULE_SETS = 4;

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
    return lenientCost(round.rules, round.dealer[0], decision, fullShoeAppraisal(known, round, decision));
  } catch (error) {
    if (error instanceof ImpossibleQuery) return 0;
    throw error;
  }
}

/**
 * The player's `usual` stake rides on whatever shoe comes, so its worth is luck. Only what they bet beyond that, or
 * held back from it, gains by the count.
 */
function judgeByMethod(
  edges: Edges,
  round: RoundEntry,
  { method, shoe, planned, usual = totalBetOf(round) }: NonNullable<RoundEntry['basis']>,
): Judgement | null {
  try {
    const { edge, costs, deviating } = expectationOf(
      { ...round, bets: openingBetsOf(round) },
      method,
      shoe,
      analyseRound(round.rules, shoe),
    );
    const [stake, { all, shows }] = [totalBetOf(round), shoeWorth(edges, round.rules, method.tags, shoe)];
    const raised = (stake - usual) * shows;
    const wanted = planned ?? stake;
    // A bet that is too large for a good shoe costs nothing on average. It only adds risk.
    const offRamp = Math.max((wanted - stake) * (fullShoeEdge(edges, round.rules) + shows), 0);
    const judgement = {
      edge: edge - stake * all + raised + offRamp,
      costs,
      gains: { betting: raised + offRamp, deviating },
      ...(wanted !== stake && { offRamp }),
    };
    return Number.isFinite(judgement.edge) ? judgement : null;
  } catch (error) {
    if (error instanceof ImpossibleQuery) return null;
    throw error;
  }
}

function lenientCosts(key: string, round: RoundEntry): number[] {
  const known = appraisals.get(key) ?? new Map<string, Appraisal>();
  if (appraisals.size > MOST_RULE_SETS) appraisals.clear();
  appraisals.set(key, known);
  const bets = openingBetsOf(round);
  return round.decisions.map((decision) => unitOf(bets, decision) * costIn(known, round, decision));
}

/** A round with no basis, or with one that an edited save has made impossible, is valued off a full shoe. */
export function judgeRound(edges: Edges, round: RoundEntry): Judgement {
  const { rules, basis } = round;
  const edge = totalBetOf(round) * fullShoeEdge(edges, rules);
  return (
    (basis && judgeByMethod(edges, round, basis)) ?? {
      edge,
      costs: lenientCosts(JSON.stringify(rules), round),
    }
  );
}
