import type { ListedRound, ReplayStep } from '../../shared/career/record';
import { casinoOf } from '../../shared/career/tour';
import { dayName, moneyWords, signedMoneyWords } from '../../shared/catalogue/amounts';
import { chained, listOf, paragraph, withCommas, type Sentence } from '../../shared/catalogue/joining';
import { playerName, shownName, tableName } from '../../shared/catalogue/names';
import { t } from '../../shared/catalogue/t';
import type { Words } from '../../shared/catalogue/words';
import { isNatural, totalOf, type Card } from '../../shared/game/cards';
import type { Cents } from '../../shared/game/money';
import { handInPlay, otherSeats, ownHands } from '../../shared/game/view';
import { allowedIn, bestFirst, costOf, shortfall, worth } from '../../shared/maths/coach';
import { basisOf, chartOverruled, countText, indexRule, stepName } from '../terms/counting';
import {
  actionDone,
  actionName,
  actionVerb,
  averageCost,
  ranksAndTotal,
  ranksOf,
  winnings,
} from '../terms/play';
import { clockTime, dayOf } from './dates';

export const handTotal = ({ cards, outcome }: ListedRound['hands'][number]): string =>
  t('record-total', { end: outcome, points: totalOf(cards).points });

export const dealerTotal = (cards: Card[]): string =>
  handTotal({
    cards,
    outcome: isNatural(cards) ? 'blackjack' : totalOf(cards).points > 21 ? 'bust' : 'push',
  });

export const tableOfRound = (round: ListedRound): string =>
  round.code === undefined
    ? tableName({ id: round.table, name: round.tableName })
    : t(round.sitters ? 'tournament-name' : 'challenge-deal-name', { code: shownName(round.code) });

/** A row of the History, with the news first. */
export function roundName(round: ListedRound): Words {
  const { number, net, currency, mistakes } = round;
  const hands = chained(round.hands.map(handTotal), (first, second) => t('common-and', { first, second }));
  return paragraph(
    t('record-round', { number, ...winnings(net, currency), hands, dealer: dealerTotal(round.dealer) }),
    mistakes > 0 && t('record-mistakes', { count: mistakes }),
    roundSetting(round),
  );
}

export function roundSetting(round: ListedRound): Words {
  const { bets, currency, time } = round;
  const isEven = new Set(bets).size === 1;
  return t('record-setting', {
    bet: isEven
      ? moneyWords(bets[0] ?? 0, currency)
      : listOf(
          'conjunction',
          bets.map((bet) => moneyWords(bet, currency)),
        ),
    spots: isEven ? bets.length : 1,
    table: tableOfRound(round),
    day: dayName(dayOf(time)),
    time: clockTime(time),
  });
}

export const offRampNote = (
  { planned, cost }: NonNullable<ListedRound['offRamp']>,
  { currency, bets }: ListedRound,
): Words =>
  t('record-bet-off-ramp', {
    planned: stepName([0, planned / 100 / bets.length, bets.length], currency),
    costs: cost > 0,
    cost: averageCost(cost, currency),
  });

type Decided = NonNullable<ReplayStep['decision']>;

/** The money that a decision's values are shares of. Insurance is on all the seats at once. */
const stakeOf = ({ seats, active }: ReplayStep['view'], { verdict }: Decided): Cents =>
  seats.reduce(
    (sum, { own, bet }, seat) =>
      sum + (own && (seat === active?.seat || allowedIn(verdict.full).includes('insure')) ? bet : 0),
    0,
  );

function opinion(view: ReplayStep['view'], decision: Decided, round: ListedRound): Words {
  const { action, verdict } = decision;
  const { full, current, standard, method } = verdict;
  const { ruling, chart, best } = standard;
  const [cents, count] = [
    costOf(standard, action) * stakeOf(view, decision),
    ruling ? countText(ruling) : '',
  ];
  if (decision.excused)
    return t('record-right-for-aim', { isTournament: round.sitters !== undefined, play: actionVerb(best) });
  if (cents > 0)
    return t('record-mistake', {
      isByCount: ruling !== null,
      count,
      play: actionVerb(best),
      cost: averageCost(cents, round.currency),
    });
  if (ruling) return t('record-right-by-index', { count, rule: indexRule(ruling) });
  // The chart is for a full shoe too, and may have another play.
  const offFullShoe = { play: actionVerb(full.best), beatsChart: Boolean(chart && chart.play !== full.best) };
  if (shortfall(full, action) > 0)
    return t(
      method === null || method === 'perfect' ? 'record-right-by-shoe' : 'record-right-by-chart',
      offFullShoe,
    );
  return shortfall(current, action) > 0
    ? t('record-right-unless-perfect', { play: actionVerb(current.best) })
    : t('record-right');
}

/** Why the chart has another play, unless the opinion has told it. */
function chartAside({ action, verdict: { standard, full } }: Decided): Sentence {
  const told = standard.right.includes(action) && (standard.ruling !== null || shortfall(full, action) > 0);
  return !told && chartOverruled(standard);
}

export function averages(view: ReplayStep['view'], decision: Decided, round: ListedRound): Words {
  const { verdict } = decision;
  const { standard } = verdict;
  const bet = stakeOf(view, decision);
  const outcomes = bestFirst(standard).map((action) =>
    t('record-average', {
      play: actionName(action),
      amount: signedMoneyWords(Math.round(worth(standard, action) * bet), round.currency),
    }),
  );
  return t('coach-averages', { basis: basisOf(verdict), outcomes: withCommas(...outcomes) });
}

export const othersCards = (view: ReplayStep['view'], { table, sitters }: ListedRound): string =>
  paragraph(
    ...otherSeats(view).flatMap(({ player, hands }) =>
      hands.map(({ cards }) =>
        t('record-other-had', {
          name: playerName(sitters ?? casinoOf(table)?.purse ?? {}, player),
          cards: ranksAndTotal(cards),
        }),
      ),
    ),
  );

function ending({ view }: ReplayStep, { hands, dealer, net, currency }: ListedRound): Words {
  const ownEndings = hands.map((hand, index) =>
    t('record-hand-ended', {
      hand: hands.length > 1 ? (ownHands(view)[index]?.number ?? 0) : 0,
      cards: ranksOf(hand.cards),
      isBlackjack: hand.outcome === 'blackjack',
      total: handTotal(hand),
    }),
  );
  return paragraph(
    ...ownEndings,
    t('record-dealer-ended', {
      cards: ranksOf(dealer),
      isBlackjack: isNatural(dealer),
      total: dealerTotal(dealer),
    }),
    view.insurance && t('record-insurance-result', winnings(view.insurance.net ?? 0, currency)),
    t('record-result', { ...winnings(net, currency), isSum: view.insurance !== null || hands.length > 1 }),
  );
}

export function stepStory(step: ReplayStep, round: ListedRound): Words {
  const { view, decision } = step;
  const hand = handInPlay(view);
  if (!decision || !hand) return ending(step, round);
  const which = { hand: hand.number, hands: ownHands(view).length };
  return paragraph(
    t('record-faced', {
      ...which,
      cards: ranksAndTotal(hand.cards),
      up: ranksOf(view.dealer.cards),
      play: actionDone(decision.action),
    }),
    opinion(view, decision, round),
    chartAside(decision),
  );
}
