import { html, type TemplateResult } from 'lit';
import { systemName } from '../../shared/counting';
import { popUp, readable } from '../mac/controls';
import { dollars, rampName, roundsName } from './amounts';
import type { Desk } from './desk';
import type { Run } from './runs';
import { table } from './table';
import { comparison, figuresOf, othersName, PLAY_NAMES } from './words';

const SET_UP: [name: string, value: (run: Run) => string][] = [
  ['Table', (run) => run.table.name],
  ['System', (run) => systemName(run.system)],
  ['Play', (run) => PLAY_NAMES[run.game.play]],
  ['Other players', (run) => othersName(run.game.others)],
  ['Rounds an hour', (run) => String(run.roundsAnHour)],
  ['Bankroll', (run) => dollars(run.bankroll)],
  ['Length', (run) => roundsName(run.report.rounds)],
  ['Bets', (run) => rampName(run.bets)],
];

/** The last two, unless the player has chosen others. */
export function comparedRuns({ draft, runs }: Desk): [Run, Run] | null {
  const kept = runs.kept.value;
  const numbered = (wanted?: number): Run | undefined => kept.find(({ number }) => number === wanted);
  const { firstRun, secondRun } = draft.choices;
  const [first, second] = [numbered(firstRun) ?? kept.at(-2), numbered(secondRun) ?? kept.at(-1)];
  return first && second ? [first, second] : null;
}

function sideBySide(pair: [Run, Run]): TemplateResult {
  const columns = pair.map((run) =>
    figuresOf(run).map(({ value, error }) => (error ? `${value}, give or take ${error}` : value)),
  );
  const figures = figuresOf(pair[0]).map(({ name, help }, row) => ({
    cells: [name, ...columns.map((column) => column[row] ?? '')],
    help,
  }));
  const setUp = SET_UP.map(([name, value]) => ({ cells: [name, ...pair.map(value)] }));
  // "Run 1: 20" would put two numbers together.
  return table('lab-pair', ['', 'First run', 'Second run'], [...figures, ...setUp]);
}

export function comparePage(desk: Desk): TemplateResult {
  const pair = comparedRuns(desk);
  if (!pair)
    return readable(
      'Compare',
      html`<p class="lab-blank">
        It takes two runs to compare. Make one, change the set-up, and press Run again.
      </p>`,
    );
  const choice = (label: string, run: Run, name: 'firstRun' | 'secondRun'): TemplateResult =>
    popUp({
      label,
      help: 'The Lab keeps your latest runs until you quit.',
      options: desk.runs.kept.value.map((each) => [each.number, `Run ${each.number}, ${each.table.name}`]),
      value: run.number,
      change: (number) => desk.draft.choose({ [name]: number }),
    });
  return html`<div class="top-strip">
      ${choice('First', pair[0], 'firstRun')}${choice('Second', pair[1], 'secondRun')}
    </div>
    ${readable(
      'Compare',
      html`<p class="lab-headline">${comparison(...pair)}</p>
        ${sideBySide(pair)}`,
    )}`;
}
