import type { Card } from '../../shared/game/cards';
import type { Rules } from '../../shared/game/rules';
import { costOf, shortfall, type Method, type Verdict } from '../../shared/maths/coach';
import type { Decision, Round } from '../engine/state';
import { appraise, appraiseBoth, type PendingDecision } from './appraise';
import { lenientFinding, standardFor } from './standards';

export function judge(
  method: Method | null,
  rules: Rules,
  up: Card,
  choice: PendingDecision | Decision,
): Verdict {
  const both = appraiseBoth(rules, up, choice);
  const standard = standardFor(method, rules, up, choice, both);
  const excused = 'action' in choice && choice.excused ? [choice.action] : [];
  return {
    ...both,
    standard: { ...standard, right: [...new Set([...standard.right, ...excused])] },
    method: method?.name ?? null,
  };
}

/** The cost with no method, sooner: the real shoe is analysed only when the play was not a full shoe's best. */
export function lenientCost(
  rules: Rules,
  up: Card,
  decision: Decision,
  full = appraise(rules, up, decision),
): number {
  if (decision.excused || shortfall(full, decision.action) === 0) return 0;
  const current = appraise(rules, up, decision, decision.unseen);
  return costOf(lenientFinding({ full, current }), decision.action);
}

/** For a star or a trophy, a play is right if the player's method, the chart or the cards that were left speak for it. */
export function isRight(method: Method, { rules, dealer: [up] }: Round, decision: Decision): boolean {
  const passes = (each: Method): boolean =>
    judge(each, rules, up, decision).standard.right.includes(decision.action);
  return lenientCost(rules, up, decision) === 0 || passes({ ...method, name: 'chart' }) || passes(method);
}
