import { html, nothing, type TemplateResult } from 'lit';
import { fixed } from '../../shared/catalogue/amounts';
import { paragraph } from '../../shared/catalogue/joining';
import { labelled, t } from '../../shared/catalogue/t';
import type { Words } from '../../shared/catalogue/words';
import type { Run } from '../../shared/maths/lab-memory';
import { popUp } from '../system7/controls';
import { leavingNote, rampText } from '../terms/counting';
import { edgeName, signed } from '../terms/play';
import { figureTable } from '../widgets/figure-table';
import { chanceName, countHeading, countsName, roundsName } from './amounts';
import { playedCounts, shownBands } from './bands';
import { ofCurrent } from './current';
import { alike, bettingIn } from './form';
import { chanceBehind, chanceBroke } from './outlook';
import type { PageContext } from './page-context';
import { countSummary, FAN_ENDS, fanSummary, outlookAt, walkOf } from './plot-words';
import { shareDone } from './runs';
import { FEW_TOP_BETS, topStake } from './trip';
import { figuresOf, figureText, limitsNote, runHeadline, trialName } from './words';
import './count-plot';
import './fan-plot';

const HOURS = [10, 100, 500, 1000, 5000];
/** The rows of the fan's table, as shares of its width. */
const STOPS = [0.1, 0.2, 0.5, 1];

const countPlot = (run: Run): TemplateResult =>
  html`<vb-count-plot
    role="img"
    aria-label=${t('lab-count-plot', { summary: countSummary(run) })}
    data-balloon=${t('lab-count-plot.help')}
    .run=${run}
  ></vb-count-plot>`;

const fanPlot = (run: Run, hours: number): TemplateResult =>
  html`<vb-fan-plot
    role="img"
    aria-label=${t('lab-fan-plot', { summary: fanSummary(run, hours) })}
    data-balloon=${t('lab-fan-plot.help')}
    .run=${run}
    .hours=${hours}
  ></vb-fan-plot>`;

/** Says which run the figures are from, and whether they are all in. */
function source({ runs }: PageContext, run: Run): TemplateResult {
  const { rounds } = run.report;
  const asRun = runs.kept.value.find(({ number }) => number === run.number);
  const state = !asRun ? 'running' : shareDone(asRun) < 1 ? 'stopped' : 'done';
  return html`<p>
    ${paragraph(
      t('lab-source', {
        state,
        run: run.number,
        trial: trialName(run),
        rounds: roundsName(rounds),
        ramp: rampText(bettingIn(run)),
      }),
      leavingNote(run.game.leaveAt),
      asRun && !alike(asRun.bets, run.bets) && t('lab-reweighed'),
    )}
  </p>`;
}

/** Why the figures may not be the ones that the player wants. */
function caveats(run: Run): TemplateResult | typeof nothing {
  const text = paragraph(
    limitsNote(run.bets, run.table),
    run.bankroll < (FEW_TOP_BETS / 2) * topStake(run) && t('lab-few-top-bets'),
  );
  return text ? html`<p>${text}</p>` : nothing;
}

const figuresTable = (run: Run): TemplateResult =>
  figureTable(
    ['', '', t('lab-give-or-take')],
    figuresOf(run).map((figure) => ({
      spoken: t('lab-figure', { name: figure.name, value: figureText(figure) }),
      cells: [figure.name, figure.value, figure.error],
      help: figure.help,
    })),
  );

/** The progress bar is for the eye, so this says how far a run has got. */
const headlineSoFar = ({ runs }: PageContext, run: Run): Words =>
  runs.underWay.value && runs.latest?.number === run.number
    ? t('lab-so-far', { percent: runs.percentDone, headline: runHeadline(run) })
    : runHeadline(run);

export const resultsPage = (context: PageContext): TemplateResult =>
  ofCurrent(
    context,
    t('lab-page-results'),
    (run) =>
      html`<p class="lab-headline">${headlineSoFar(context, run)}</p>
        ${caveats(run)} ${figuresTable(run)}
        <div class="lab-plots">${countPlot(run)}${fanPlot(run, context.form.choices.hours)}</div>
        ${source(context, run)}`,
  );

function countsTable({ game, report }: Run): TemplateResult {
  const rows = shownBands(playedCounts(report)).map((band, index, bands) => {
    // A player who leaves or sits out has no lower counts to pool.
    const counts =
      band.from === band.to ? signed(band.from) : countsName(band.from, band.to, index, bands.length);
    const [share, edge] = [chanceName(band.share), edgeName(band.edge)];
    const error = t('common-percent', { percent: fixed(Math.max(100 * band.error, 0.01), 2) });
    return { spoken: t('lab-band', { counts, share, edge, error }), cells: [counts, share, edge, error] };
  });
  return figureTable([countHeading(game.tags), t('lab-share'), t('lab-edge'), t('lab-give-or-take')], rows);
}

export const countsPage = (context: PageContext): TemplateResult =>
  ofCurrent(
    context,
    t('lab-page-byCount'),
    (run) => html`${countPlot(run)} ${countsTable(run)} ${source(context, run)}`,
  );

function outlookTable(run: Run, hours: number): TemplateResult {
  const rows = STOPS.map((stop) => {
    const [after, walk] = [hours * stop, walkOf(run)];
    const [low = '', middle = '', high = ''] = [FAN_ENDS[0], 0.5, FAN_ENDS[1]].map((share) =>
      outlookAt(run, after, share),
    );
    const [behind = '', broke = ''] = [chanceBehind, chanceBroke].map((chance) =>
      chanceName(chance(walk, after * run.roundsAnHour)),
    );
    return {
      spoken: t('lab-outlook', { hours: after, low, middle, high, behind, broke }),
      cells: [t('lab-hours', { hours: after }), low, middle, high, behind, broke],
    };
  });
  const heads = (['after', 'unlucky', 'middle', 'lucky', 'behind'] as const).map((head) =>
    t(`lab-outlook.${head}`),
  );
  return figureTable([...heads, t('lab-broke')], rows);
}

export function bankrollPage(context: PageContext): TemplateResult {
  const { hours } = context.form.choices;
  return html`<div class="top-strip">
      ${popUp({
        ...labelled('lab-look-ahead'),
        options: HOURS.map((each) => [each, t('lab-hours', { hours: each })]),
        value: hours,
        change: (chosen) => context.form.choose({ hours: chosen }),
      })}
    </div>
    ${ofCurrent(
      context,
      t('lab-fan'),
      (run) =>
        html`${fanPlot(run, hours)} ${outlookTable(run, hours)}
          <p>${t('lab-outlook.note')}</p>
          ${source(context, run)}`,
    )}`;
}
