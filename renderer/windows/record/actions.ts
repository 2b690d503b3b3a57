import type { Actions } from '../../app/actions';
import { ask } from '../../app/bridge';
import { inTurn, reportFailure } from '../../app/turns';
import { savedText, tellResult } from '../../app/updates';
import { warnOfSaveDialog } from '../../audio/announcer';
import { confirmFirst } from '../../mac/confirm';

const confirmClearing = (): void =>
  confirmFirst({
    title: 'Clear Record',
    text: 'Erase the history, statistics and drills of every table? You keep your money and any hand in play. To keep a copy, choose Export History first.',
    action: 'Clear Record',
    proceed: () =>
      inTurn(async () =>
        tellResult(await ask.clearRecord(), () => 'The record is cleared. Your money is as it was.'),
      ),
  });

// The windows are fetched when first wanted, which keeps them out of the launch.
export const RECORD_ACTIONS: Actions = {
  statistics: async () => (await import('./statistics-window')).openStatistics(),
  history: async () => (await import('./history-window')).openHistory(),
  drills: async () => (await import('./drill-window')).openDrills(),
  countingDrill: async () => (await import('./counting-window')).openCountingDrill(),
  // Play goes on while a long history is written.
  exportHistory: () => {
    warnOfSaveDialog();
    ask.exportHistory().then((saved) => tellResult(saved, savedText), reportFailure);
  },
  clearRecord: confirmClearing,
};
