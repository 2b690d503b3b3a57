import { paragraph } from '../../shared/catalogue/joining';
import { t } from '../../shared/catalogue/t';
import type { Words } from '../../shared/catalogue/words';
import { isBalanced } from '../../shared/maths/counting';
import type { Run } from '../../shared/maths/lab-memory';
import { edgeName, signed } from '../terms/play';
import { chanceName, inDollars, rounded } from './amounts';
import { playedCounts, shownBands } from './bands';
import { bankrollAt, chanceBehind, chanceBroke, type Walk } from './outlook';
import { isBeyondError } from './words';

/** What the plot by count shows at a glance. */
export function countSummary({ report, game }: Run): string {
  const bands = shownBands(playedCounts(report));
  const good = bands.slice(bands.findLastIndex(({ edge }) => edge <= 0) + 1);
  const sure = good.slice(
    Math.max(
      0,
      good.findIndex(({ edge, error }) => isBeyondError(edge, error)),
    ),
  );
  const [first, last] = [sure[0], bands.at(-1)];
  if (!first || !last || !isBeyondError(first.edge, first.error)) return t('lab-edge-nowhere');
  if (sure.length === bands.length) return t('lab-edge-everywhere');
  const share = sure.reduce((sum, band) => sum + band.share, 0);
  return paragraph(
    t('lab-edge-from', {
      isTrue: isBalanced(game.tags),
      count: signed(first.from),
      share: chanceName(share),
    }),
    sure.length > 1 && t('lab-edge-highest', { count: signed(last.from), edge: edgeName(last.edge) }),
  );
}

export const walkOf = ({ bankroll, report: { win, sd } }: Run): Walk => ({ bankroll, win, sd });

/** The fan's outer edges, as shares of all players. */
export const FAN_ENDS = [0.05, 0.95] as const;
/** The edges of its darker middle. */
export const FAN_MIDDLE = [0.25, 0.75] as const;

export function outlookAt(run: Run, hours: number, share: number): Words {
  const amount = bankrollAt(walkOf(run), hours * run.roundsAnHour, share);
  return amount === 0 ? t('lab-broke.amount') : inDollars(Math.ceil(rounded(amount, 3)));
}

/** What the fan shows at a glance. */
export function fanSummary(run: Run, hours: number): Words {
  const [walk, rounds] = [walkOf(run), hours * run.roundsAnHour];
  return paragraph(
    t('lab-fan-middle', {
      hours,
      isBroke: bankrollAt(walk, rounds, 0.5) === 0,
      amount: outlookAt(run, hours, 0.5),
    }),
    t('lab-fan-chances', {
      behind: chanceName(chanceBehind(walk, rounds)),
      broke: chanceName(chanceBroke(walk, rounds)),
    }),
    !isBeyondError(run.report.win, run.report.error) && t('lab-fan-rough'),
  );
}
