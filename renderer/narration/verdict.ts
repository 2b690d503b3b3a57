import { isNatural } from '../../shared/cards';
import type { Outcome } from '../../shared/play';
import type { TableView } from '../../shared/view';
import { sentences, type Part } from '../words/sentences';
import type { Phrases } from './phrases';

const VERBS: Record<Outcome, string> = {
  blackjack: 'won',
  charlie: 'won',
  win: 'won',
  push: 'pushed',
  lose: 'lost',
  bust: 'lost',
  surrender: 'lost',
};

function winnings({ net, hands, insurance }: TableView, say: Phrases): string {
  if (!net)
    return insurance || hands.some(({ result }) => result?.outcome !== 'push') ? 'You broke even' : 'Push';
  return `${say.brief ? '' : 'You '}${net > 0 ? 'won' : 'lost'} ${say.money(Math.abs(net))}`;
}

function handByHand({ hands }: TableView): Part {
  const verbs = hands.map(({ result }) => VERBS[result?.outcome ?? 'push']);
  if (hands.length === 1) return null;
  if (new Set(verbs).size === 1)
    return `${hands.length === 2 ? 'Both' : `All ${hands.length}`} hands ${verbs[0]}`;
  return verbs.map((verb, index) => `hand ${index + 1} ${verb}`).join(', ');
}

function insuranceResult({ insurance, hands }: TableView, say: Phrases): Part {
  if (!insurance?.net) return null;
  const [hand] = hands;
  const own =
    hands.length === 1 && hand?.result && !say.brief ? `the hand ${VERBS[hand.result.outcome]}, and ` : '';
  return `${own}insurance ${insurance.net > 0 ? 'paid' : 'cost'} ${say.money(Math.abs(insurance.net))}`;
}

function dealersHand({ dealer: { cards, total } }: TableView, say: Phrases): string {
  const ending =
    total.points > 21 ? `${total.points}, bust` : `${isNatural(cards) ? 'blackjack' : total.points}`;
  if (say.brief)
    return isNatural(cards) ? 'Dealer blackjack' : `Dealer adds ${say.cards(cards.slice(1))}: ${ending}`;
  const draws = cards.length > 2 ? `, drew ${say.cards(cards.slice(2))}` : '';
  return `Dealer had ${say.cards(cards.slice(0, 1))} and ${say.cards(cards.slice(1, 2))}${draws}: ${ending}`;
}

/** How a finished round came out. The money comes first, so that a quick player can cut the rest off. */
export const verdict = (view: TableView, say: Phrases): string =>
  sentences(winnings(view, say), handByHand(view), insuranceResult(view, say), dealersHand(view, say));
