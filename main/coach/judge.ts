import type { Card } from '../../shared/cards';
import { costOf, shortfall, type Method, type Verdict } from '../../shared/coach';
import type { Rules } from '../../shared/rules';
import type { Decision } from '../engine/state';
import { appraise, appraiseBoth, type Choice } from './appraise';
import { lenientStandard, standardFor } from './standards';

/** Without a method, it judges as the game did before there were any. */
export function judge(method: Method | null, rules: Rules, up: Card, choice: Choice): Verdict {
  const both = appraiseBoth(rules, up, choice);
  const standard = method ? standardFor(method, rules, up, choice, both) : lenientStandard(both);
  return { ...both, standard, method: method?.name ?? null };
}

/** The cost with no method, sooner: the real shoe is analysed only when the play was not a full shoe's best. */
export function lenientCost(
  rules: Rules,
  up: Card,
  decision: Decision,
  full = appraise(rules, up, decision),
): number {
  if (shortfall(full, decision.action) === 0) return 0;
  const current = appraise(rules, up, decision, decision.unseen);
  return costOf(lenientStandard({ full, current }), decision.action);
}
