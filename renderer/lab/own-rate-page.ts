import { html, nothing, type TemplateResult } from 'lit';
import { numberText } from '../../shared/catalogue/amounts';
import { paragraph } from '../../shared/catalogue/joining';
import { tableName } from '../../shared/catalogue/names';
import { problemText } from '../../shared/catalogue/problem-text';
import { labelled, t } from '../../shared/catalogue/t';
import type { Words } from '../../shared/catalogue/words';
import { whyDimmed } from '../../shared/controls/availability';
import type { Habit } from '../../shared/maths/habits';
import { NONE_KNOWN } from '../../shared/maths/indices';
import type { Run } from '../../shared/maths/lab-memory';
import { counterOf } from '../../shared/maths/plan';
import { failure, success, type Result } from '../../shared/result';
import { button, readable } from '../system7/controls';
import { actionVerb, matchUp } from '../terms/play';
import { figureTable } from '../widgets/figure-table';
import { moneyError, roughMoney } from './amounts';
import { blankPage, currentRun } from './current';
import { FEWEST_RAISED, FEWEST_ROUNDS, ownRateOf, type OwnRate } from './own-rate';
import type { PageContext } from './page-context';

const MOST_LISTED = 8;

const habitName = (habit: Habit): string =>
  habit.kind === 'play'
    ? t('lab-habit-play', {
        isInsurance: habit.latest.hand.allowed.includes('insure'),
        hand: matchUp(habit.latest.hand.cards, habit.latest.hand.up),
        action: actionVerb(habit.latest.action),
        planned: actionVerb(habit.latest.planned),
      })
    : t('lab-habit', { kind: habit.kind });

type Found = OwnRate & { run: Run; rounds: number };

/** Null while the record is being read. */
function ownRate(context: PageContext): Result<Found, Words> | null {
  const { form, answers, session, runs } = context;
  const run = currentRun(context);
  if (!run.ok) return run;
  if (runs.underWay.value) return failure(t('lab-trip-waiting'));
  const { game, table } = run.value;
  const known = game.play === 'chart' ? NONE_KNOWN : game.known;
  const wanted = { table: table.id, rules: game.rules, counter: counterOf(game.tags, { ...game, known }) };
  const record = answers.record.answerTo([wanted, session.store.recordChanges.value]);
  if (!record?.ok) return record && failure(problemText(record.problem));
  const found = ownRateOf(run.value, record.value, form.table.purse.mayLeave === true);
  if (found.ok)
    return success({
      ...found.value,
      habits: found.value.habits.filter(({ cost }) => cost > 0),
      run: run.value,
      rounds: record.value.length,
    });
  return failure(
    t('lab-own-too-short', {
      ...found.problem,
      table: tableName(table),
      fewest: FEWEST_ROUNDS,
      fewestRaised: FEWEST_RAISED,
    }),
  );
}

function ownHeadline({ run, win, error, habits: [dearest] }: Found): Words {
  const hourly = (amount: number): Words => roughMoney(Math.abs(amount) * run.roundsAnHour);
  return paragraph(
    t('lab-own-plan', { isLoss: run.report.win < 0, hourly: hourly(run.report.win) }),
    t('lab-own-played', {
      isLoss: win < 0,
      hourly: hourly(win),
      error: moneyError(error * run.roundsAnHour),
    }),
    dearest
      ? t('lab-own-dearest', { habit: habitName(dearest), hourly: hourly(dearest.cost) })
      : t('lab-own-faultless'),
  );
}

export function ownRateAnswer(context: PageContext): Words | null {
  const found = ownRate(context);
  return found && (found.ok ? ownHeadline(found.value) : found.problem);
}

function habitsTable({ habits, run }: Found): TemplateResult {
  const rows = habits.slice(0, MOST_LISTED).map((habit) => {
    const [name, hourly, error] = [
      habitName(habit),
      roughMoney(habit.cost * run.roundsAnHour),
      moneyError(habit.error * run.roundsAnHour),
    ];
    const cells = [t('common-capitalised', { text: name }), numberText(habit.times), hourly, error];
    return { spoken: t('lab-habit-row', { habit: name, times: habit.times, hourly, error }), cells };
  });
  const heads = [
    t('lab-habit-row.habit'),
    t('lab-habit-row.times'),
    t('lab-habit-row.cost'),
    t('lab-give-or-take'),
  ];
  return html`<div class="lab-habits">${figureTable(heads, rows)}</div>`;
}

/** The drills go by the player's own plan at the open table. */
function whyNoDrill({ form, session }: PageContext, found: Result<Found, Words>): Words | null {
  if (!found.ok) return found.problem;
  if (found.value.habits.length === 0) return t('lab-own-faultless');
  return form.isOwn && form.table.id === session.game.table.id
    ? whyDimmed('drills', session.game)
    : t('lab-own-drill.dimmed');
}

export function ownRatePage(context: PageContext): TemplateResult {
  const { session } = context;
  const found = ownRate(context) ?? failure(t('lab-own-reading'));
  const drill = (): void => {
    session.store.habitsToDrill.push(...(found.ok ? found.value.habits : []));
    session.commands.choose({ command: 'drills' });
  };
  return html`${readable(
      t('lab-page-ownRate'),
      found.ok
        ? html`<p class="lab-headline">${ownHeadline(found.value)}</p>
            ${found.value.habits.length > 0 ? habitsTable(found.value) : nothing}
            <p>
              ${t('lab-own-source', { rounds: found.value.rounds, table: tableName(found.value.run.table) })}
            </p>`
        : blankPage(found.problem),
    )}
    <div class="button-row lab-try">
      ${button({ ...labelled('lab-own-drill'), whyDimmed: whyNoDrill(context, found), press: drill })}
    </div>`;
}
