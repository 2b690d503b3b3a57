import type { TemplateResult } from 'lit';
import { sentences } from '../words/sentences';
import { comparedRuns, comparePage } from './compare-page';
import type { Desk } from './desk';
import type { PageName } from './draft';
import { fanSummary } from './plot-words';
import { adviceOf, rampPage } from './ramp-page';
import { bankrollPage, countsPage, resultsPage } from './result-pages';
import { limitsNoteOf, setUpPage } from './set-up-page';
import { comparison, gameNote } from './words';

interface Page {
  draw: (desk: Desk) => TemplateResult;
  /** What its controls bear on, to be said when the player changes it. */
  answer?: (desk: Desk) => string | null | undefined;
}

export const PAGES: Record<PageName, Page> = {
  'Set-Up': {
    draw: setUpPage,
    answer: ({ draft }) => sentences(limitsNoteOf(draft), gameNote(draft.game, draft.table.purse)),
  },
  Results: { draw: resultsPage },
  'By Count': { draw: countsPage },
  Bankroll: {
    draw: bankrollPage,
    answer: ({ runs: { latest }, draft }) => latest && fanSummary(latest, draft.choices.hours),
  },
  'Best Ramp': { draw: rampPage, answer: (desk) => adviceOf(desk).text },
  Compare: {
    draw: comparePage,
    answer: (desk) => {
      const pair = comparedRuns(desk);
      return pair && comparison(...pair);
    },
  },
};
