import {
  bestFirst,
  costFor,
  shortfall,
  worth,
  type Advice,
  type CoachShoe,
  type Count,
} from '../../shared/coach';
import { formatMoney } from '../../shared/money';
import type { Action } from '../../shared/play';
import type { Snapshot } from '../../shared/snapshot';
import { counted } from '../../shared/words';
import { sentences, type Part } from '../words/sentences';
import {
  ACTION_NAMES,
  averageCost,
  edgeName,
  matchUp,
  otherShoe,
  SHOE_NAMES,
  signed,
  SPOKEN_NAMES,
} from '../words/terms';
import { reasonFor } from './reasons';

type Listener = Pick<Snapshot, 'settings' | 'currency'>;

const DOING: Record<Action, string> = {
  hit: 'hitting',
  stand: 'standing on',
  double: 'doubling',
  split: 'splitting',
  surrender: 'surrendering',
  insure: 'insuring',
  decline: 'not insuring',
};

/** What the other shoe would have the player do, if that is really better there. */
export function secondOpinion(advice: Advice, shoe: CoachShoe): Part {
  const other = otherShoe(shoe);
  if (shortfall(advice[other], advice[shoe].best) === 0) return null;
  return `For ${SHOE_NAMES[other]}, ${SPOKEN_NAMES[advice[other].best].toLowerCase()} instead.`;
}

function valuesReport(advice: Advice, { settings, currency }: Listener): string {
  const appraisal = advice[settings.coachShoe];
  const outcomes = bestFirst(appraisal).map((action) => {
    const cents = Math.round(worth(appraisal, action) * advice.bet);
    const outcome = `${cents > 0 ? 'wins' : 'loses'} ${formatMoney(Math.abs(cents), currency)}`;
    return `${ACTION_NAMES[action]} ${cents === 0 ? 'breaks even' : outcome}`;
  });
  return `On average: ${outcomes.join(', ')}`;
}

/** The play comes first. At full length, what the palette shows is told too. */
export function adviceMessage(advice: Advice, listener: Listener): string {
  const { coachShoe, verbosity } = listener.settings;
  return sentences(
    SPOKEN_NAMES[advice[coachShoe].best],
    reasonFor(advice, coachShoe),
    secondOpinion(advice, coachShoe),
    verbosity === 'full' && valuesReport(advice, listener),
  );
}

/** Null if the action is no mistake. It names the hand, since a fast player may be past it already. */
export function warningMessage(
  advice: Advice,
  action: Action,
  when: 'before' | 'after',
  { settings, currency }: Listener,
): string | null {
  const cents = costFor(settings.coachShoe, action, advice) * advice.bet;
  if (cents === 0) return null;
  const cost = `${averageCost(cents, currency)} on average`;
  const deed = `${DOING[action]} ${matchUp(advice.cards, advice.up)}`;
  const best = SPOKEN_NAMES[advice[settings.coachShoe].best].toLowerCase();
  return when === 'before'
    ? sentences(
        'Wait',
        `${deed} costs ${cost}`,
        `It is better to ${best}`,
        `To go ahead, ${ACTION_NAMES[action].toLowerCase()} again`,
      )
    : sentences(`Coach: ${deed} cost ${cost}`, `It was better to ${best}`);
}

const EDGE_LEADS: Record<Count['edgeFrom'], string> = {
  shoe: 'Edge next round',
  unseenSoFar: 'Edge next round, on the cards seen so far',
  freshShoe: 'Edge next round, after the shuffle',
};

export const countMessage = (count: Count, { settings }: Listener): string =>
  sentences(
    `Running count ${signed(count.running)}`,
    `True count ${signed(count.trueCount)}`,
    settings.verbosity !== 'brief' && `${counted(count.unseen, 'card')} unseen`,
    `${EDGE_LEADS[count.edgeFrom]}: ${edgeName(count.edge)}`,
  );
