import type { Progress } from './progress';
import { CASINOS, countStars } from './tour';
import { TROPHIES } from './trophies';
import { DESKTOP_PATTERNS, type DesktopPattern, type Reward } from './venues';

export const STARS_FOR_A_BACK = 2;

export const trophiesFor = (pattern: DesktopPattern): number => 3 * (DESKTOP_PATTERNS.indexOf(pattern) + 1);

export const starsAt = ({ stars }: Pick<Progress, 'stars'>, id: string): number => countStars(stars[id]);

export const trophiesWon = ({ trophies }: Pick<Progress, 'trophies'>): number =>
  TROPHIES.filter((trophy) => trophies[trophy]).length;

/** Read off the progress each time, so that what an earlier release saved earns them too. */
export const rewardsOf = (progress: Pick<Progress, 'stars' | 'trophies'>): Reward[] => [
  ...CASINOS.filter(({ id }) => starsAt(progress, id) >= STARS_FOR_A_BACK).map(({ venue }) => venue),
  ...DESKTOP_PATTERNS.filter((pattern) => trophiesWon(progress) >= trophiesFor(pattern)),
];
