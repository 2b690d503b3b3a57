import { countName } from '../../shared/counting';
import { counted } from '../../shared/words';
import { sentences } from '../words/sentences';
import { edgeName, signed } from '../words/terms';
import { chanceName, dollars, rounded } from './amounts';
import { shownBands, type Band } from './bands';
import { bankrollAt, chanceBehind, chanceBroke, type Walk } from './outlook';
import type { Run } from './runs';
import { isBeyondError } from './words';

export function bandName({ from, to }: Band, index: number, bands: readonly Band[]): string {
  if (index === 0) return `${signed(to)} or less`;
  if (index === bands.length - 1) return `${signed(from)} or more`;
  return from === to ? signed(from) : `${signed(from)} to ${signed(to)}`;
}

/** What the plot by count shows at a glance. */
export function countSummary({ report, game }: Run): string {
  const bands = shownBands(report.byCount);
  const good = bands.slice(bands.findLastIndex(({ edge }) => edge <= 0) + 1);
  const sure = good.slice(
    Math.max(
      0,
      good.findIndex(({ edge, error }) => isBeyondError(edge, error)),
    ),
  );
  const [first, last] = [sure[0], bands.at(-1)];
  if (!first || !last || !isBeyondError(first.edge, first.error))
    return 'No count is clearly in your favour.';
  if (sure.length === bands.length) return 'The edge is yours at every common count.';
  const share = sure.reduce((sum, band) => sum + band.share, 0);
  return sentences(
    `The edge is clearly yours from a ${countName(game.tags)} of ${signed(first.from)}, which is in ${chanceName(share)} of rounds`,
    sure.length > 1 && `At ${signed(last.from)} or more it is ${edgeName(last.edge)}`,
  );
}

export const walkOf = ({ bankroll, report: { win, sd } }: Run): Walk => ({ bankroll, win, sd });

/** The fan's outer edges, as shares of all players. */
export const FAN_ENDS = [0.05, 0.95] as const;
/** The edges of its darker middle. */
export const FAN_MIDDLE = [0.25, 0.75] as const;

export function outlookAt(run: Run, hours: number, share: number): string {
  const amount = bankrollAt(walkOf(run), hours * run.roundsAnHour, share);
  return amount === 0 ? 'broke' : dollars(Math.ceil(rounded(amount, 3)));
}

/** What the fan shows at a glance. */
export function fanSummary(run: Run, hours: number): string {
  const [walk, rounds] = [walkOf(run), hours * run.roundsAnHour];
  const middle = outlookAt(run, hours, 0.5);
  return sentences(
    `After ${counted(hours, 'hour')}, the middle player ${middle === 'broke' ? 'is' : 'has'} ${middle}`,
    `The chance of being behind is ${chanceName(chanceBehind(walk, rounds))}, and of having gone broke ${chanceName(chanceBroke(walk, rounds))}`,
    !isBeyondError(run.report.win, run.report.error) && 'That is rough, since the win is too close to call',
  );
}
