// What a player shares. Main makes it, so that the page can have nothing else copied or sent.
import { markFor, pointsIn } from '../career/daily';
import type { DealResult, Progress } from '../career/progress';
import { tidyText } from '../controls/typed-text';
import type { Cents } from '../game/money';
import type { Snapshot } from '../game/snapshot';
import { shareableHand } from '../game/view';
import { sum } from '../maths/sum';
import { dollars, moneyWords, signedMoneyWords, weekdayName } from './amounts';
import { rankName } from './cards';
import { withCommas } from './joining';
import { tableName } from './names';
import { t, type Amount } from './t';
import { written, type Words } from './words';

export function boastOf({ view, currency, table, practice }: Snapshot): Words | null {
  const hand = shareableHand(view);
  if (!hand) return null;
  return t('sharing-boast', {
    ...{
      isBlackjack: hand.blackjack,
      length: hand.cards.length,
      cards: withCommas(...hand.cards.map(rankName)),
    },
    ...{ won: moneyWords(view.net ?? 0, currency), isPractice: practice, table: tableName(table) },
  });
}

export const leadIn = ({
  net,
  coachNet,
}: DealResult): { leader: 'player' | 'coach' | 'neither'; lead: Amount } => ({
  leader: net === coachNet ? 'neither' : net > coachNet ? 'player' : 'coach',
  lead: dollars(Math.abs(net - coachNet)),
});

const gain = (amount: Cents): Words => signedMoneyWords(amount, 'USD');

/** The two parts of the player's lead over the coach. */
export const skillAndLuck = ({ net, coachNet, cost }: DealResult): Words =>
  t('challenge-skill-and-luck-briefly', { skill: gain(-cost), luck: gain(net - coachNet + cost) });

const inFives = (marks: string): string => marks.replace(/.{5}(?=.)/g, '$& ');

/** A few lines to send to a friend. They tell how each round compared with the coach's, and so name no card. */
export const dealBoast = (code: string, result: DealResult): string =>
  [
    t('sharing-deal-title', { code: tidyText(code) }),
    t('sharing-deal-result', { ...leadIn(result), net: gain(result.net), coachNet: gain(result.coachNet) }),
    skillAndLuck(result),
    inFives(result.marks),
  ]
    .map(written)
    .join('\n');

/** The same for a day's hands. They tell how each went, and so name no card and no play. */
export function dailyBoast(date: string, day: Progress['days'][string], streak: number): string {
  const points = pointsIn(day);
  return [
    t('sharing-daily-title', { date, weekday: weekdayName(date) }),
    t(day.late ? 'sharing-daily-late' : 'sharing-daily-result', { score: sum(points), streak }),
    inFives(points.map(markFor).join('')),
  ].join('\n');
}
