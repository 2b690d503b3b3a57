import { DEAL_ROUNDS, resultOfDeal } from '../../shared/career/deals';
import type { DealResult, DealRound } from '../../shared/career/progress';
import { dollars } from '../../shared/catalogue/amounts';
import { oneThenAnother, paragraph, type Sentence } from '../../shared/catalogue/joining';
import { leadIn } from '../../shared/catalogue/share-text';
import { t } from '../../shared/catalogue/t';
import type { Words } from '../../shared/catalogue/words';
import type { Action } from '../../shared/game/play';
import { actionDone, winnings } from './play';

export const dealWinner = (result: DealResult): Words => t('challenge-winner', leadIn(result));

/** Who won, and how much of the difference was skill. */
export const dealVerdict = (result: DealResult): Words => paragraph(dealWinner(result), dealSkill(result));

export function dealSkill({ net, coachNet, cost }: DealResult): Words {
  const luck = net - coachNet + cost;
  return cost === 0 && luck === 0
    ? t('challenge-played-best')
    : t('challenge-skill-and-luck', {
        cost: dollars(cost),
        wasUnlucky: luck < 0,
        luck: dollars(Math.abs(luck)),
      });
}

/** "hit twice", "stood". */
function runsOf([play, ...rest]: readonly Action[]): string[] {
  if (!play) return [];
  const times = 1 + [...rest, null].findIndex((next) => next !== play);
  return [t('challenge-repeated-play', { play: actionDone(play), times }), ...runsOf(rest.slice(times - 1))];
}

/** Null if they were the player's too, which is no news. */
function coachsOwnPlays({ plays, coachPlays }: DealRound): string | null {
  const told = coachPlays.filter((play) => play !== 'decline' || plays.includes('insure'));
  return plays.join() === coachPlays.join() ? null : oneThenAnother(runsOf(told));
}

export function coachsPlays(round: DealRound): string | null {
  const plays = coachsOwnPlays(round);
  return plays && t('challenge-coachs-plays', { plays });
}

export function dealNews(rounds: readonly DealRound[]): Sentence[] {
  const [last, left, result] = [rounds.at(-1), DEAL_ROUNDS - rounds.length, resultOfDeal(rounds)];
  if (!last) return [];
  const plays = coachsOwnPlays(last);
  const coach = plays && t('challenge-coachs-round', { plays, ...winnings(last.coachNet, 'USD') });
  if (left === 0) return [coach, t('challenge-last-round'), dealVerdict(result)];
  return [
    coach,
    last.net !== last.coachNet && t('challenge-you-are', leadIn(result)),
    left % 5 === 0 && t('challenge-rounds-to-go', { rounds: left }),
  ];
}
