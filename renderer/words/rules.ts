import type { Rules } from '../../shared/rules';

export const dealersRule = ({ dealerHitsSoft17 }: Rules): string =>
  `draws to 16${dealerHitsSoft17 ? ' and to a soft 17, and otherwise stands' : ' and stands on every 17'}`;

export const doublingRule = ({ doubleOn }: Rules): string =>
  ({ any: 'any two cards', '9-11': 'a hard 9, 10 or 11', '10-11': 'a hard 10 or 11' })[doubleOn];
