import { html, nothing, type TemplateResult } from 'lit';
import { countName } from '../../shared/counting';
import { counted } from '../../shared/words';
import { popUp, readable } from '../mac/controls';
import { figureTable } from '../parts/figure-table';
import { rampText } from '../words/counting';
import { capitalised, sentences } from '../words/sentences';
import { edgeName } from '../words/terms';
import { chanceName, roundsName } from './amounts';
import { shownBands } from './bands';
import type { Desk } from './desk';
import { alike } from './draft';
import { chanceBehind, chanceBroke } from './outlook';
import { bandName, countSummary, FAN_ENDS, fanSummary, outlookAt, walkOf } from './plot-words';
import type { Run } from './runs';
import { figuresOf, figureText, headline, limitsNote, trialName } from './words';

const HOURS = [10, 100, 500, 1000, 5000];
/** The rows of the fan's table, as shares of its width. */
const STOPS = [0.1, 0.2, 0.5, 1];

const countPlot = (run: Run): TemplateResult =>
  html`<vb-count-plot
    role="img"
    aria-label="Plot of the edge by count. ${countSummary(run)}"
    data-balloon="Bars above the line are counts at which you have the edge. Those below show how often each count comes."
    .run=${run}
  ></vb-count-plot>`;

const fanPlot = (run: Run, hours: number): TemplateResult =>
  html`<vb-fan-plot
    role="img"
    aria-label="Plot of likely bankrolls. ${fanSummary(run, hours)}"
    data-balloon="The heavy line is the middle player. Half of all players lie in the dark band, and nine in ten within the fan."
    .run=${run}
    .hours=${hours}
  ></vb-fan-plot>`;

/** Says which run the figures are from, and whether they are all in. */
function source({ runs }: Desk, run: Run): TemplateResult {
  const unfinished = runs.underWay.value ? 'So far,' : 'Stopped after';
  const extent = `${run.report.rounds < run.rounds ? unfinished : 'Over'} ${roundsName(run.report.rounds)}`;
  return html`<p>
    ${sentences(`Run ${run.number}: ${trialName(run)}`, extent, `Betting ${rampText(run.bets)}`)}
  </p>`;
}

/** Why the figures may not be the ones that the player wants. */
function caveats({ draft }: Desk, run: Run): TemplateResult | typeof nothing {
  const now = draft.read();
  const parts = ['game', 'bets', 'bankroll', 'roundsAnHour'] as const;
  const isCurrent = now.ok && parts.every((part) => alike(now.value[part], run[part]));
  const text = sentences(
    !isCurrent && 'The set-up has changed since this run',
    limitsNote(run.bets, run.table),
  );
  return text ? html`<p>${text}</p>` : nothing;
}

/** A page of the latest run, or word of why there is none. */
function ofLatest({ runs }: Desk, label: string, show: (run: Run) => TemplateResult): TemplateResult {
  const { latest } = runs;
  const none = runs.underWay.value
    ? 'Shuffling. The first figures are on their way.'
    : 'There are no figures yet. Press Run.';
  return readable(label, latest ? show(latest) : html`<p class="lab-blank">${none}</p>`);
}

const figuresTable = (run: Run): TemplateResult =>
  figureTable(
    ['', '', 'Give or take'],
    figuresOf(run).map((figure) => ({
      spoken: `${figure.name}: ${figureText(figure)}.`,
      cells: [figure.name, figure.value, figure.error],
      help: figure.help,
    })),
  );

/** The progress bar is for the eye, so this says how far a run has got. */
const soFar = ({ runs }: Desk): string => (runs.underWay.value ? `${runs.percentDone}% done. So far: ` : '');

export const resultsPage = (desk: Desk): TemplateResult =>
  ofLatest(
    desk,
    'Results',
    (run) =>
      html`<p class="lab-headline">${soFar(desk)}${headline(run)}</p>
        ${caveats(desk, run)} ${figuresTable(run)}
        <div class="lab-plots">${countPlot(run)}${fanPlot(run, desk.draft.choices.hours)}</div>
        ${source(desk, run)}`,
  );

function countsTable({ game, report }: Run): TemplateResult {
  const rows = shownBands(report.byCount).map((band, index, bands) => {
    const [name, share, edge] = [bandName(band, index, bands), chanceName(band.share), edgeName(band.edge)];
    const error = `${Math.max(100 * band.error, 0.01).toFixed(2)}%`;
    return {
      spoken: `At ${name}, the edge is ${edge}, give or take ${error}, in ${share} of rounds.`,
      cells: [name, share, edge, error],
    };
  });
  return figureTable([capitalised(countName(game.tags)), 'Share of rounds', 'Edge', 'Give or take'], rows);
}

export const countsPage = (desk: Desk): TemplateResult =>
  ofLatest(desk, 'By Count', (run) => html`${countPlot(run)} ${countsTable(run)} ${source(desk, run)}`);

function outlookTable(run: Run, hours: number): TemplateResult {
  const rows = STOPS.map((stop) => {
    const [after, walk] = [hours * stop, walkOf(run)];
    const [low, middle, high] = [FAN_ENDS[0], 0.5, FAN_ENDS[1]].map((share) => outlookAt(run, after, share));
    const [behind, broke] = [chanceBehind, chanceBroke].map((chance) =>
      chanceName(chance(walk, after * run.roundsAnHour)),
    );
    const time = counted(after, 'hour');
    return {
      spoken: `After ${time}: unlucky ${low}, middle ${middle}, lucky ${high}. The chance of being behind is ${behind}, and broke ${broke}.`,
      cells: [time, low, middle, high, behind, broke],
    };
  });
  return figureTable(['After', 'Unlucky', 'Middle', 'Lucky', 'Behind', 'Broke'], rows);
}

export function bankrollPage(desk: Desk): TemplateResult {
  const { hours } = desk.draft.choices;
  return html`<div class="top-strip">
      ${popUp({
        label: 'Look ahead',
        help: 'How much play the fan of bankrolls covers.',
        options: HOURS.map((each) => [each, counted(each, 'hour')]),
        value: hours,
        change: (chosen) => desk.draft.choose({ hours: chosen }),
      })}
    </div>
    ${ofLatest(
      desk,
      'Likely Bankrolls',
      (run) =>
        html`${fanPlot(run, hours)} ${outlookTable(run, hours)}
          <p>
            One player in 20 does worse than the unlucky one, and one in 20 better than the lucky one. Whoever
            goes broke stays broke.
          </p>
          ${source(desk, run)}`,
    )}`;
}
