import type { Rules } from '../../shared/rules';
import { sentences } from '../words/sentences';

/** Rules that can be saved together, but may not do what the player expects. */
export function ruleNotes(rules: Rules): string {
  const { maxSplitHands, doubleAfterSplit, splitUnlikeTens, resplitAces, hitSplitAces } = rules;
  return sentences(
    maxSplitHands === 1 &&
      (doubleAfterSplit || splitUnlikeTens || resplitAces || hitSplitAces) &&
      'With no splitting, the other splitting rules do nothing',
    maxSplitHands === 2 && resplitAces && 'Aces can be split again only with 3 or 4 hands',
    rules.blackjackPays < rules.winPays && 'A blackjack pays less than other wins',
  );
}
