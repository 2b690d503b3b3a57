import { html, type TemplateResult } from 'lit';
import { t } from '../../shared/catalogue/t';
import type { Words } from '../../shared/catalogue/words';
import type { CountedGame } from '../../shared/maths/lab-memory';
import type { Betting } from '../../shared/maths/ramp';
import { stepName } from '../terms/counting';
import { figureTable } from '../widgets/figure-table';
import { countHeading, countsName } from './amounts';

/** For each step, its counts and its bet. Where the plan leaves, that is the first. */
export function rampRows(
  betting: Betting,
  { leaveAt }: Pick<CountedGame, 'leaveAt'>,
): [counts: string, bet: Words][] {
  const leaves = leaveAt !== null;
  const stayed = leaves
    ? betting.filter((_, step) => (betting[step + 1]?.[0] ?? Infinity) > leaveAt + 1)
    : betting;
  const rows = stayed.map((step, place): [number, Words] => [
    leaves && place === 0 ? leaveAt + 1 : step[0],
    step[1] === 0 ? t('lab-ramp-sit-out') : stepName(step),
  ]);
  const all: [number, Words][] = leaves ? [[leaveAt, t('lab-ramp-leave')], ...rows] : rows;
  return all.map(([from, bet], place) => [
    countsName(from, (all[place + 1]?.[0] ?? Infinity) - 1, place, all.length),
    bet,
  ]);
}

export function rampTable(betting: Betting, game: CountedGame): TemplateResult {
  const rows = rampRows(betting, game).map(([counts, bet]) => ({
    spoken: t('lab-ramp-step', { counts, bet }),
    cells: [counts, bet],
  }));
  return html`<div class="lab-ramp">${figureTable([countHeading(game.tags), t('lab-ramp-bet')], rows)}</div>`;
}
