import { oddsName, type Rules } from '../../shared/rules';
import { counted } from '../../shared/words';

function bandWords({ insurance, charlie, winPays, lateSurrender, earlySurrender, decks }: Rules): string {
  const offers = [
    insurance && 'Insurance pays 2 to 1',
    charlie !== null && `${charlie}-card Charlie wins`,
    winPays === 2 && 'Wins pay 2 to 1',
    lateSurrender && 'Late surrender',
    earlySurrender && 'Early surrender',
  ].filter(Boolean);
  return offers.slice(0, 3).join('  *  ') || `Dealt from ${counted(decks, 'deck')}`;
}

/** The three lines that are printed on the felt, from the top. */
export const feltWords = (rules: Rules): [headline: string, dealer: string, band: string] => [
  `Blackjack pays ${oddsName(rules.blackjackPays)}`.toUpperCase(),
  `Dealer must draw to 16 and ${rules.dealerHitsSoft17 ? 'hit soft 17' : 'stand on all 17s'}`,
  bandWords(rules).toUpperCase(),
];
