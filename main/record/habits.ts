import { NO_FILTER } from '../../shared/career/record';
import { playsAlike, type Rules } from '../../shared/game/rules';
import { worth, type Counter } from '../../shared/maths/coach';
import { fairCountsOfShoe, sameTags } from '../../shared/maths/counting';
import type { PlannedRound, Slip } from '../../shared/maths/habits';
import { appraise } from '../coach/appraise';
import { countStandard, planAt } from '../coach/standards';
import { unitOf } from '../engine/owners-part';
import type { RoundEntry } from '../storage/entry';
import { Entries } from './entries';
import { latestRounds } from './latest-rounds';
import { openingBetsOf, totalBetOf } from './opening-bets';
import { topicOf } from './weak-spots';

function slipsIn(round: RoundEntry, rules: Rules, counter: Counter): Slip[] {
  const [bets, [up], { tags, reckoning }] = [openingBetsOf(round), round.dealer, counter];
  return round.decisions.flatMap((decision) => {
    const { cards, allowed, action, unseen } = decision;
    if (allowed.length < 2) return [];
    const at = planAt(rules, counter, up, cards, allowed);
    const counts = fairCountsOfShoe(tags, unseen, reckoning);
    if (counts.some((count) => at(count).best === action)) return [];
    // The coach also passes a play that the very cards speak for.
    if (
      countStandard(rules, counter, up, decision, appraise(rules, up, decision), counts).right.includes(
        action,
      )
    )
      return [];
    const [count = 0] = counts;
    const plan = at(count);
    const cost = (unitOf(bets, decision) / 100) * (worth(plan, plan.best) - worth(plan, action));
    const slip = {
      topic: topicOf({ ...decision, up }, rules),
      hand: { cards, up, allowed, count },
      action,
      planned: plan.best,
      cost,
    };
    return Number.isFinite(cost) ? [slip] : [];
  });
}

/** A table's latest rounds that were played under these rules while counting with these tags, set beside a plan. */
export function plannedRounds(
  entries: Entries,
  table: string,
  rules: Rules,
  counter: Counter,
): PlannedRound[] {
  const { tags, reckoning } = counter;
  return latestRounds(entries, { ...NO_FILTER, table }).flatMap(({ entry }) => {
    const { basis } = entry;
    const wasCounting =
      basis &&
      (basis.method.name !== 'chart' || basis.planned !== undefined) &&
      sameTags(basis.method.tags, tags);
    if (!wasCounting || !playsAlike(entry.rules, rules)) return [];
    const counts = fairCountsOfShoe(tags, basis.shoe, reckoning);
    return [
      { counts, stake: totalBetOf(entry) / 100, hands: entry.spots, slips: slipsIn(entry, rules, counter) },
    ];
  });
}
