import { daysBegun, isDayDone, streaksOf, weekdayOf } from '../../shared/career/calendar';
import { DAILY_HANDS, HAND_POINTS, pointsIn } from '../../shared/career/daily';
import type { Progress } from '../../shared/career/progress';
import { starsAt } from '../../shared/career/rewards';
import { CASINOS, LEAST_DECISIONS, MOST_STARS } from '../../shared/career/tour';
import { TROPHIES, type Trophy } from '../../shared/career/trophies';
import { rankOf } from '../../shared/game/cards';
import { MOST_SPOTS } from '../../shared/game/seats';
import type { Method } from '../../shared/maths/coach';
import { sum } from '../../shared/maths/sum';
import { isRight } from '../coach/judge';
import { ownersPart } from '../engine/owners-part';
import { handsOf, OWNER, seatsOf } from '../engine/seating';
import { finalResult, roundNet } from '../engine/settlement';
import type { Hand, Round } from '../engine/state';

const wins =
  (round: Round) =>
  (hand: Hand): boolean =>
    finalResult(round, hand).net > 0;

/** These could be forced by bad play, so a round with a mistake in it wins none of them. */
const FOR_A_ROUND = {
  double: (round) =>
    handsOf(round)
      .filter(({ doubled }) => doubled)
      .some(wins(round)),
  split: (round) => seatsOf(round, OWNER).some(({ hands }) => hands.length > 1 && hands.every(wins(round))),
  charlie: (round) => handsOf(round).some((hand) => finalResult(round, hand).outcome === 'charlie'),
  sevens: (round) => handsOf(round).some(({ cards }) => cards.map(rankOf).join('') === '777'),
  threeHands: (round) => seatsOf(round, OWNER).length === MOST_SPOTS && handsOf(round).every(wins(round)),
  blackjack: (round) => handsOf(round).some((hand) => finalResult(round, hand).outcome === 'blackjack'),
} satisfies Partial<Record<Trophy, (round: Round) => boolean>>;
type RoundTrophy = keyof typeof FOR_A_ROUND;

const SATURDAY = 5;

const FOR_PROGRESS: Record<Exclude<Trophy, RoundTrophy>, (progress: Progress, today: string) => boolean> = {
  fiveWins: ({ winsRunning }) => winsRunning >= 5,
  firstGoal: ({ stars }) => Object.values(stars).some(({ goal }) => goal),
  flawless: ({ visits }) =>
    Object.values(visits).some(
      ({ end, decisions, right, bets, goodBets }) =>
        end !== null && decisions >= LEAST_DECISIONS && right === decisions && goodBets === bets,
    ),
  wholeTour: ({ stars }) => CASINOS.every(({ id }) => stars[id]?.goal),
  beatCoach: ({ daily }) =>
    daily !== null &&
    daily.isFirst &&
    weekdayOf(daily.date) >= SATURDAY &&
    sum(pointsIn(daily)) === DAILY_HANDS * HAND_POINTS,
  week: (progress, today) => streaksOf(progress, today).present >= 7,
  tenWins: ({ winsRunning }) => winsRunning >= 10,
  allStars: (progress) => CASINOS.every(({ id }) => starsAt(progress, id) === MOST_STARS),
  month: (progress, today) => streaksOf(progress, today).present >= 30,
  fiftyDays: (progress) => daysBegun(progress).filter((date) => isDayDone(progress, date)).length >= 50,
};

const isForARound = (trophy: Trophy): trophy is RoundTrophy => trophy in FOR_A_ROUND;

/** For a round that has just been settled. It is null if it is not one of the owner's that can win anything. */
export function awardTrophies(
  before: Progress,
  round: Round | null,
  today: string,
  method: Method,
): { progress: Progress; won: Trophy[] } {
  const net = round ? roundNet(round) : 0;
  const progress = { ...before, winsRunning: net < 0 ? 0 : before.winsRunning + Number(net > 0) };
  const isEarned = (trophy: Trophy): boolean =>
    isForARound(trophy)
      ? round !== null &&
        FOR_A_ROUND[trophy](round) &&
        ownersPart(round).decisions.every((decision) => isRight(method, round, decision))
      : FOR_PROGRESS[trophy](progress, today);
  const won = TROPHIES.filter((trophy) => !progress.trophies[trophy] && isEarned(trophy));
  const trophies = { ...progress.trophies, ...Object.fromEntries(won.map((trophy) => [trophy, today])) };
  return { progress: { ...progress, trophies }, won };
}
