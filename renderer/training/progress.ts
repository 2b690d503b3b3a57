import { html, type TemplateResult } from 'lit';
import { SKILLS, together, type Score, type Skill, type Training } from '../../shared/training';
import { counted, figure } from '../../shared/words';
import { figureTable, type FigureRow } from '../parts/figure-table';
import { sentences } from '../words/sentences';

const SKILL_NAMES: Record<Skill, string> = {
  tableCount: 'Count at the table',
  bets: 'Bets by your ramp',
  cards: 'Counting Drill',
  trueCount: 'True count',
  decksLeft: 'Decks left',
  indices: 'Indices',
};

const DAYS_DRAWN = 14;

/** Rounded down, so that only a faultless score shows as 100%. */
const scoreText = ({ asked, right }: Score): string =>
  asked === 0 ? '' : `${Math.floor((100 * right) / asked)}% of ${figure(asked)}`;

/** The latest day on which a skill was practised stands beside all the days before it. */
function progressRow(training: Training, skill: Skill): FigureRow {
  const days = Object.keys(training)
    .sort()
    .flatMap((date) => training[date]?.[skill] ?? []);
  const [latest, earlier] = [scoreText(together(days.slice(-1))), scoreText(together(days.slice(0, -1)))];
  const name = SKILL_NAMES[skill];
  const bars = days
    .slice(-DAYS_DRAWN)
    .map(({ asked, right }) => html`<div .style=${`--share:${right / asked}`}></div>`);
  return {
    spoken: sentences(
      `${name}: ${latest ? `${latest} right on your latest day` : 'not yet tried'}`,
      earlier && `${earlier} on the ${counted(days.length - 1, 'day')} before`,
    ),
    cells: [name, latest || 'Not tried', earlier, html`<div class="days">${bars}</div>`],
  };
}

export const progressTable = (training: Training): TemplateResult =>
  figureTable(
    ['Right in', 'Latest day', 'Before', 'Day by day'],
    SKILLS.map((skill) => progressRow(training, skill)),
  );
