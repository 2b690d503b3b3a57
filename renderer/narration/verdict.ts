import { chained, paragraph, withCommas, type Sentence } from '../../shared/catalogue/joining';
import { t } from '../../shared/catalogue/t';
import type { Words } from '../../shared/catalogue/words';
import { isNatural } from '../../shared/game/cards';
import type { Outcome } from '../../shared/game/play';
import { ownHands, type HandView, type TableView } from '../../shared/game/view';
import type { Phrases } from './phrases';

const FATES = {
  blackjack: 'won',
  charlie: 'won',
  win: 'won',
  push: 'pushed',
  lose: 'lost',
  bust: 'lost',
  surrender: 'surrendered',
} as const;

const fateOf = ({ result }: HandView): (typeof FATES)[Outcome] => FATES[result?.outcome ?? 'push'];

const MOST_TOLD_SINGLY = 4;

/** These are settled whatever the dealer goes on to draw. */
const OUTRIGHT: readonly (Outcome | undefined)[] = ['blackjack', 'charlie', 'bust', 'surrender'];

export function moneyResult(view: TableView, say: Phrases): Words {
  const { net, insurance } = view;
  if (!net)
    return t('narration-even', {
      isPush: !insurance && ownHands(view).every((hand) => fateOf(hand) === 'pushed'),
    });
  return t(net > 0 ? 'narration-won' : 'narration-lost', {
    amount: say.money(Math.abs(net)),
    isBrief: say.isBrief,
  });
}

function handByHand({ hands, isBrief }: Phrases, isInsured: boolean): Sentence {
  const fates = hands.map(fateOf);
  const [fate, ...otherFates] = new Set(fates);
  if (!fate) return null;
  if (hands.length === 1) return isInsured && !isBrief && t('narration-insured-hand', { fate });
  const hasBlackjack = hands.some(({ blackjack }) => blackjack);
  if (otherFates.length === 0 && !hasBlackjack)
    return t('narration-all-hands', { hands: hands.length, fate });
  if (hands.length <= MOST_TOLD_SINGLY || hasBlackjack)
    return t('narration-each-hand', {
      parts: withCommas(
        ...hands.map((hand) =>
          t('narration-each-hand.part', {
            hand: hand.number,
            fate: hand.blackjack ? (fateOf(hand) === 'won' ? 'blackjack' : 'tiedBlackjack') : fateOf(hand),
          }),
        ),
      ),
    });
  const tally = [fate, ...otherFates].map((each) =>
    t('narration-tally.part', { hands: fates.filter((other) => other === each).length, fate: each }),
  );
  return t('narration-tally', {
    parts: chained(tally, (first, second) => t('narration-comma-and', { first, second })),
  });
}

function insuranceResult({ insurance }: TableView, say: Phrases): Sentence {
  if (!insurance?.net) return null;
  return t('narration-insurance-result', {
    isPaid: insurance.net > 0,
    amount: say.money(Math.abs(insurance.net)),
  });
}

export const dealersEnd = ({
  dealer: { cards, total },
}: TableView): { end: 'blackjack' | 'bust' | 'total'; points: number } => ({
  end: isNatural(cards) ? 'blackjack' : total.points > 21 ? 'bust' : 'total',
  points: total.points,
});

export function dealersResult(view: TableView, say: Phrases): Sentence {
  const [{ cards }, end] = [view.dealer, dealersEnd(view)];
  if (!say.isBrief)
    return t('narration-dealers-cards', {
      ...end,
      cards: say.cards(cards.slice(0, 2)),
      draws: say.cards(cards.slice(2)),
      hasDrawn: cards.length > 2,
    });
  const matters =
    end.end === 'blackjack' || say.hands.some(({ result }) => !OUTRIGHT.includes(result?.outcome));
  return matters && (end.end === 'bust' ? t('narration-dealer-bust') : t('narration-dealer-had', end));
}

/** Otherwise a loss that is smaller than the stakes would be a puzzle. */
const stakesReturned = ({ rules, dealer, seats }: TableView): Sentence =>
  rules.originalBetOnly &&
  isNatural(dealer.cards) &&
  seats.some(({ own, hands }) => own && (hands.length > 1 || hands[0]?.doubled)) &&
  t('narration-opening-bet-only');

export const moneyNews = (view: TableView, say: Phrases): Words =>
  paragraph(moneyResult(view, say), insuranceResult(view, say));

/** Why the money came out so. */
export const verdictReasons = (view: TableView, say: Phrases): Words =>
  paragraph(handByHand(say, Boolean(view.insurance?.net)), dealersResult(view, say), stakesReturned(view));

/** How a finished round came out. The money comes first, so that a quick player can cut the rest off. */
export const verdict = (view: TableView, say: Phrases): Words =>
  paragraph(moneyNews(view, say), verdictReasons(view, say));
