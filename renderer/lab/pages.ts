import type { TemplateResult } from 'lit';
import { paragraph } from '../../shared/catalogue/joining';
import type { Words } from '../../shared/catalogue/words';
import { misfitNote } from '../terms/counting';
import { comparedRuns, comparePage } from './compare-page';
import { currentRun } from './current';
import type { PageName } from './form';
import { indicesPage, indicesSummary } from './indices-page';
import { ownRateAnswer, ownRatePage } from './own-rate-page';
import type { PageContext } from './page-context';
import { planPage, planSummary } from './plan-page';
import { fanSummary } from './plot-words';
import { adviceOf, rampPage } from './ramp-page';
import { bankrollPage, countsPage, resultsPage } from './result-pages';
import { limitsNoteOf, setUpPage } from './set-up-page';
import { tripAnswer, tripPage } from './trip-page';
import { comparison, gameNote } from './words';

interface Page {
  draw: (context: PageContext) => TemplateResult;
  /** What its controls bear on, to be said when the player changes it. */
  answer?: (context: PageContext) => Words | null | undefined;
  /** Its answer has to be waited for, and is said when it comes. */
  comesLate?: true;
}

export const PAGES: Record<PageName, Page> = {
  setUp: {
    draw: setUpPage,
    answer: ({ form }) =>
      paragraph(limitsNoteOf(form), gameNote(form.game, form.table.purse), misfitNote(form.misfit)),
  },
  results: { draw: resultsPage },
  byCount: { draw: countsPage },
  bankroll: {
    draw: bankrollPage,
    answer: (context) => {
      const run = currentRun(context);
      return run.ok ? fanSummary(run.value, context.form.choices.hours) : null;
    },
  },
  bestRamp: { draw: rampPage, answer: (context) => adviceOf(context).text },
  plan: { draw: planPage, answer: planSummary },
  indices: { draw: indicesPage, answer: indicesSummary, comesLate: true },
  trip: { draw: tripPage, answer: tripAnswer, comesLate: true },
  ownRate: { draw: ownRatePage, answer: ownRateAnswer, comesLate: true },
  compare: {
    draw: comparePage,
    answer: (context) => {
      const pair = comparedRuns(context);
      return pair && comparison(...pair);
    },
  },
};
