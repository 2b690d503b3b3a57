import { html, type TemplateResult } from 'lit';
import { paragraph, withEllipsis } from '../../shared/catalogue/joining';
import { problemText } from '../../shared/catalogue/problem-text';
import { labelled, t } from '../../shared/catalogue/t';
import type { Words } from '../../shared/catalogue/words';
import { MAX_BET } from '../../shared/game/money';
import { indicesWanted } from '../../shared/ipc/coach';
import type { TripOdds, TripTerms } from '../../shared/maths/lab';
import type { Run } from '../../shared/maths/lab-memory';
import { counterOf } from '../../shared/maths/plan';
import { failure, success, type Result } from '../../shared/result';
import { button, popUp, readable, textField } from '../system7/controls';
import { savedText } from '../terms/play';
import { stepAmount } from '../widgets/steps';
import { chanceName, inDollars, roughMoney } from './amounts';
import { blankPage, currentRun } from './current';
import { bettingIn, setUpOf } from './form';
import type { PageContext } from './page-context';
import { rampTable } from './ramp-table';
import { rankIndices } from './ranking';
import { MOST_HOURS, readTrip, tripByFormula, usualGoal } from './trip';
import { tripSheet } from './trip-sheet';
import { readBankroll } from './typed';

const RISKS = [0.01, 0.02, 0.05, 0.1, 0.2];

export interface PlannedTrip {
  run: Run;
  terms: TripTerms & { hours: number };
  odds: TripOdds;
}

/** Null while it is being played out. */
function tripOf(context: PageContext): Result<PlannedTrip, Words> | null {
  const run = currentRun(context);
  if (!run.ok) return run;
  if (context.runs.underWay.value) return failure(t('lab-trip-waiting'));
  const terms = readTrip(context.form, run.value);
  if (!terms.ok) return terms;
  const { odds, bounds } = tripByFormula(run.value, terms.value);
  const { rounds, cash, goal, risk } = terms.value;
  const played = bounds
    ? context.answers.trips.answerTo({
        setUp: setUpOf(run.value, 1),
        terms: { rounds, cash, goal, risk },
        bounds,
      })
    : success(odds);
  if (!played?.ok) return played && failure(problemText(played.problem));
  // Another question has taken its place.
  return played.value && success({ run: run.value, terms: terms.value, odds: played.value });
}

export const tripHeadline = ({ terms: { hours, cash, goal }, odds }: PlannedTrip): Words =>
  paragraph(
    t('lab-trip-carry', { hours, carry: inDollars(odds.carry) }),
    t('lab-trip-chances', {
      cash: inDollars(cash ?? odds.carry),
      lose: chanceName(odds.lose),
      goal: inDollars(goal),
      reach: chanceName(odds.reach),
    }),
  );

export function tripNotes({ run, terms: { rounds, risk }, odds }: PlannedTrip): Words[] {
  const { win, sd } = run.report;
  const error = Math.max(
    ...[odds.lose, odds.reach].map((chance) => Math.sqrt((chance * (1 - chance)) / odds.trips)),
  );
  return [
    paragraph(
      t('lab-trip-average', {
        isLoss: win < 0,
        win: roughMoney(Math.abs(win) * rounds),
        swing: roughMoney(sd * Math.sqrt(rounds)),
      }),
      odds.carry > run.bankroll && t('lab-trip-over-bankroll', { bankroll: inDollars(run.bankroll) }),
    ),
    paragraph(
      t('lab-trip-meaning', { risk: chanceName(risk) }),
      odds.trips > 0
        ? t('lab-trip-played', { trips: odds.trips, error: chanceName(Math.max(error, 0.001)) })
        : t('lab-trip-formula'),
    ),
  ];
}

export function tripAnswer(context: PageContext): Words | null {
  const trip = tripOf(context);
  return trip && (trip.ok ? tripHeadline(trip.value) : trip.problem);
}

async function save({ session, answers }: PageContext, trip: PlannedTrip): Promise<void> {
  const { game } = trip.run;
  const indices = await answers.indices.askOnce(indicesWanted(game.rules, counterOf(game.tags, game)));
  if (!indices.ok) return session.refuse(indices.problem);
  const page = tripSheet(trip.run, rankIndices(indices.value, trip.run, trip.run), [
    tripHeadline(trip),
    ...tripNotes(trip),
  ]);
  session.warnOfSaveDialog();
  session.tell(await session.ask.savePage({ kind: 'trip', html: page }), savedText);
}

function tripFields({ form }: PageContext): TemplateResult {
  const { trip } = form.choices;
  const bankroll = readBankroll(form.bankroll, form.locale);
  const field = (
    name: 'hours' | 'cash' | 'goal',
    value: string,
    usual: number,
    most: number,
  ): TemplateResult =>
    textField({
      ...labelled(`lab-trip-${name}`),
      name,
      value,
      input: (text) => form.choose({ trip: { ...trip, [name]: text } }),
      step: stepAmount(usual, most, form.locale),
    });
  return html`<div class="top-strip lab-trip">
    ${field('hours', trip.hours, 20, MOST_HOURS)}
    ${field('goal', trip.goal ?? usualGoal(bankroll.ok ? bankroll.value : 1), 1000, MAX_BET / 100)}
    ${field('cash', trip.cash, 1000, MAX_BET / 100)}
    ${popUp({
      ...labelled('lab-trip-risk'),
      options: RISKS.map((risk) => [risk, chanceName(risk)]),
      value: trip.risk,
      change: (risk) => form.choose({ trip: { ...trip, risk } }),
    })}
  </div>`;
}

export function tripPage(context: PageContext): TemplateResult {
  const trip = tripOf(context) ?? failure(t('lab-trip-playing'));
  return html`${tripFields(context)}
    ${readable(
      t('lab-page-trip'),
      trip.ok
        ? html`<p class="lab-headline">${tripHeadline(trip.value)}</p>
            ${tripNotes(trip.value).map((note) => html`<p>${note}</p>`)}
            ${rampTable(bettingIn(trip.value.run), trip.value.run.game)}`
        : blankPage(trip.problem),
    )}
    <div class="button-row lab-try">
      ${button({
        label: withEllipsis(t('lab-trip-save')),
        help: t('lab-trip-save.help'),
        whyDimmed: trip.ok ? null : trip.problem,
        press: () => trip.ok && context.session.inBackground(save(context, trip.value)),
      })}
    </div>`;
}
