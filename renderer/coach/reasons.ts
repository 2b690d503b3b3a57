import { totalName, totalOf, valueOf } from '../../shared/cards';
import { worth, type Advice, type Chances, type CoachShoe } from '../../shared/coach';
import { PLAYS } from '../../shared/play';
import { aCardOf, matchUp, percent } from '../words/terms';

// Every reason is built from the analyser's figures, so that it holds for any rules and any shoe.

/** From this chance up, the dealer's risk of busting is worth a mention. */
const WEAK_DEALER = 1 / 3;

const dealerBusts = ({ up }: Advice, { dealerBust }: Chances): string =>
  `with ${aCardOf(valueOf(up))} showing, the dealer busts ${percent(dealerBust)} of the time`;

function whyStand(advice: Advice, chances: Chances): string {
  const total = totalOf(advice.cards);
  const strength =
    total.points < 17
      ? dealerBusts(advice, chances)
      : `your ${totalName(total)} wins or ties ${percent(chances.win + chances.push)} of the time`;
  return chances.bust > 0
    ? `${strength}, and another card has ${aChance(chances.bust)} of busting you`
    : `${strength}, and another card would not improve on that`;
}

function aChance(chance: number): string {
  const figure = percent(chance);
  if (!/^\d/.test(figure)) return `a chance of ${figure}`;
  return `${/^(8\d?|11|18)%/.test(figure) ? 'an' : 'a'} ${figure} chance`;
}

function whyHit({ rules, cards, up }: Advice, { bust, win }: Chances): string {
  if (cards.length + 1 === rules.charlie)
    return `one more card makes a Charlie, which always wins, ${bust > 0 ? `and there is ${aChance(1 - bust)} that it fits` : 'and no card can bust you'}`;
  const weakness = `as it is, ${matchUp(cards, up)} wins ${win < 0.5 ? 'only ' : ''}${percent(win)} of the time`;
  if (bust > 0) return `${weakness}, so another card is worth ${aChance(bust)} of busting`;
  return `${weakness}, and no card can bust you${totalOf(cards).soft ? ', since your ace can count as 1' : ''}`;
}

function whyDouble(advice: Advice, chances: Chances): string {
  const ahead = `with just one more card, ${matchUp(advice.cards, advice.up)} comes out ahead on average`;
  const weak = chances.dealerBust >= WEAK_DEALER;
  return `${ahead}, so it pays to have twice the stake on it${weak ? `. The dealer busts ${percent(chances.dealerBust)} of the time` : ''}`;
}

function whySplit(advice: Advice, shoe: CoachShoe): string {
  const { cards } = advice;
  const apart = worth(advice[shoe], 'split');
  const together = Math.max(
    ...PLAYS.map((play) => (play === 'split' ? -Infinity : worth(advice[shoe], play))),
  );
  const two = `two hands that each start with ${aCardOf(Math.max(...cards.map(valueOf)))}`;
  const one = `one hand of ${totalName(totalOf(cards))}`;
  if (apart <= 0) return `this is a bad spot, but ${two} lose less on average than ${one}`;
  return together < 0
    ? `${two} win on average, while ${one} loses`
    : `${two} win more on average than ${one}`;
}

function whyInsurance({ tens }: Chances, insure: boolean): string {
  // A tenth of a per cent tells the two sides of a third apart.
  const share = `${Number((tens * 100).toFixed(1))}%`;
  return `insurance is a good bet only when more than a third of the unseen cards count 10, and ${insure ? '' : 'just '}${share} do`;
}

/** Why the best play is best, in words for a beginner. */
export function reasonFor(advice: Advice, shoe: CoachShoe): string {
  const { best } = advice[shoe];
  const chances = advice.chances[shoe];
  switch (best) {
    case 'stand':
      return whyStand(advice, chances);
    case 'hit':
      return whyHit(advice, chances);
    case 'double':
      return whyDouble(advice, chances);
    case 'split':
      return whySplit(advice, shoe);
    case 'surrender':
      return `however you play ${matchUp(advice.cards, advice.up)}, it loses more than half your bet on average, so keep the other half`;
    default:
      return whyInsurance(chances, best === 'insure');
  }
}
