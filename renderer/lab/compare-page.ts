import { html, type TemplateResult } from 'lit';
import { systemName } from '../../shared/counting';
import { popUp, readable } from '../mac/controls';
import { figureTable } from '../parts/figure-table';
import { rampText } from '../words/counting';
import { dollars, roundsName } from './amounts';
import type { Desk } from './desk';
import type { Run } from './runs';
import { comparison, figuresOf, figureText, othersName, PLAY_NAMES } from './words';

const SET_UP: [name: string, value: (run: Run) => string][] = [
  ['Table', (run) => run.table.name],
  ['System', (run) => systemName(run.system)],
  ['Play', (run) => PLAY_NAMES[run.game.play]],
  ['Other players', (run) => othersName(run.game.others)],
  ['Rounds an hour', (run) => String(run.roundsAnHour)],
  ['Bankroll', (run) => dollars(run.bankroll)],
  ['Length', (run) => roundsName(run.report.rounds)],
  ['Bets', (run) => rampText(run.bets)],
];

/** The last two, unless the player has chosen others. */
export function comparedRuns({ draft, runs }: Desk): [Run, Run] | null {
  const kept = runs.kept.value;
  const numbered = (wanted?: number): Run | undefined => kept.find(({ number }) => number === wanted);
  const { firstRun, secondRun } = draft.choices;
  const [first, second] = [numbered(firstRun) ?? kept.at(-2), numbered(secondRun) ?? kept.at(-1)];
  return first && second ? [first, second] : null;
}

/** A run's figures and then its set-up, as they are shown and as they are said. */
const columnOf = (run: Run): { name: string; shown: string; said: string; help?: string }[] => [
  ...figuresOf(run).map((figure) => ({
    ...figure,
    shown: figure.error ? `${figure.value} ± ${figure.error}` : figure.value,
    said: figureText(figure),
  })),
  ...SET_UP.map(([name, value]) => ({ name, shown: value(run), said: value(run) })),
];

function sideBySide([first, second]: [Run, Run]): TemplateResult {
  const others = columnOf(second);
  const rows = columnOf(first).map((one, row) => {
    const other = others[row] ?? one;
    return {
      // "Run 1: 20" would put two numbers together.
      spoken:
        one.said === other.said
          ? `${one.name}, in both: ${one.said}.`
          : `${one.name}. First: ${one.said}. Second: ${other.said}.`,
      cells: [one.name, one.shown, other.shown],
      help: one.help,
    };
  });
  return html`<div class="lab-pair">
    ${figureTable(['', `Run ${first.number}`, `Run ${second.number}`], rows)}
  </div>`;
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
      options: desk.runs.kept.value.map((each) => [
        each.number,
        `Run ${each.number}, ${systemName(each.system)}, ${each.table.name}`,
      ]),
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
