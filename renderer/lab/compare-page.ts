import { html, type TemplateResult } from 'lit';
import { numberText } from '../../shared/catalogue/amounts';
import { tableName } from '../../shared/catalogue/names';
import { t, type PlainId } from '../../shared/catalogue/t';
import { written, type Words } from '../../shared/catalogue/words';
import type { Run } from '../../shared/maths/lab-memory';
import { popUp, readable } from '../system7/controls';
import { rampText, systemName } from '../terms/counting';
import { signed } from '../terms/play';
import { figureTable } from '../widgets/figure-table';
import { inDollars, roundsName } from './amounts';
import { bettingIn } from './form';
import type { PageContext } from './page-context';
import { comparison, figuresOf, figureText, othersName } from './words';

const SET_UP: [name: PlainId, value: (run: Run) => Words][] = [
  ['lab-table', (run) => tableName(run.table)],
  ['lab-system', (run) => systemName(run.system)],
  [
    'lab-play',
    ({ game: { play, known } }) =>
      known
        ? t('lab-play.some', { size: known.indices.length + Number(known.insurance !== null) })
        : t(`lab-play.${play}`),
  ],
  ['lab-others', (run) => othersName(run.game.others)],
  ['lab-pace', (run) => numberText(run.roundsAnHour)],
  ['lab-bankroll', (run) => inDollars(run.bankroll)],
  ['lab-length', (run) => roundsName(run.report.rounds)],
  ['lab-dealt', ({ game }) => t('common-percent', { percent: Math.round(100 * game.rules.reshuffleAt) })],
  ['lab-deck-step', ({ game }) => t('lab-deck-step.option', { quarters: 4 * game.reckoning.deckStep })],
  ['lab-rounding', ({ game }) => t('lab-rounding.option', game.reckoning)],
  ['lab-leave-at', ({ game }) => (game.leaveAt === null ? t('lab-never') : signed(game.leaveAt))],
  ['lab-bets', (run) => rampText(bettingIn(run))],
];

/** The last two, unless the player has chosen others. */
export function comparedRuns({ form, runs }: PageContext): [Run, Run] | null {
  const kept = runs.kept.value;
  const numbered = (wanted?: number): Run | undefined => kept.find(({ number }) => number === wanted);
  const { firstRun, secondRun } = form.choices;
  const [first, second] = [numbered(firstRun) ?? kept.at(-2), numbered(secondRun) ?? kept.at(-1)];
  return first && second ? [first, second] : null;
}

/** A run's figures and then its set-up, as they are shown and as they are said. */
const columnOf = (run: Run): { name: string; shown: Words; said: Words; help?: Words }[] => [
  ...figuresOf(run).map((figure) => ({
    ...figure,
    shown: figure.error ? t('lab-with-error', { value: figure.value, error: figure.error }) : figure.value,
    said: figureText(figure),
  })),
  ...SET_UP.map(([name, value]) => ({ name: t(name), shown: value(run), said: value(run) })),
];

function sideBySide([first, second]: [Run, Run]): TemplateResult {
  const others = columnOf(second);
  const rows = columnOf(first).map((one, row) => {
    const other = others[row] ?? one;
    return {
      spoken:
        written(one.said) === written(other.said)
          ? t('lab-in-both', { name: one.name, value: one.said })
          : t('lab-in-each', { name: one.name, first: one.said, second: other.said }),
      cells: [one.name, one.shown, other.shown],
      help: one.help,
    };
  });
  return html`<div class="lab-pair">
    ${figureTable(['', ...[first, second].map((run) => t('lab-run-number', { run: run.number }))], rows)}
  </div>`;
}

export function comparePage(context: PageContext): TemplateResult {
  const pair = comparedRuns(context);
  if (!pair) return readable(t('lab-page-compare'), html`<p class="lab-blank">${t('lab-needs-two')}</p>`);
  const choice = (label: string, run: Run, name: 'firstRun' | 'secondRun'): TemplateResult =>
    popUp({
      label,
      help: t('lab-runs-kept'),
      options: context.runs.kept.value.map((each) => [
        each.number,
        t('lab-run-choice', {
          run: each.number,
          system: systemName(each.system),
          table: tableName(each.table),
        }),
      ]),
      value: run.number,
      change: (number) => context.form.choose({ [name]: number }),
    });
  return html`<div class="top-strip">
      ${choice(t('lab-first'), pair[0], 'firstRun')}${choice(t('lab-second'), pair[1], 'secondRun')}
    </div>
    ${readable(
      t('lab-page-compare'),
      html`<p class="lab-headline">${comparison(...pair)}</p>
        ${sideBySide(pair)}`,
    )}`;
}
