import type { CsvForm } from '../../shared/record';
import type { Feature } from '../session/feature';
import type { Session } from '../session/session';
import { HistoryWindow } from './history-window';
import { followImport, ImportPalette } from './import-palette';
import { Plot } from './plot';
import { ReplayWindow } from './replay-window';
import { StatisticsWindow } from './statistics-window';
import { RECORD_TOPICS } from './topics';
import { exportedText } from './words';

function confirmClearing(session: Session): void {
  const cleared =
    'The record is cleared. Your money is as it was. Until you quit, the File menu can undo this.';
  session.mac.confirm({
    title: 'Clear Record',
    text: 'Erase the history, statistics and drills of every table? You keep your money and any hand in play. You can undo this until you quit.',
    action: 'Clear Record',
    help: 'Goes ahead. Undo Clear Record, in the File menu, brings it all back until you quit.',
    proceed: () => session.inTurn(async () => session.tell(await session.ask.clearRecord(), () => cleared)),
  });
}

async function exportHistory(session: Session, form?: CsvForm): Promise<void> {
  session.warnOfSaveDialog();
  session.tell(await session.ask.exportHistory(form), exportedText);
}

export function recordFeature(session: Session): Feature<'record'> {
  const { windows } = session.mac;
  return {
    elements: {
      'vb-statistics': StatisticsWindow,
      'vb-plot': Plot,
      'vb-history': HistoryWindow,
      'vb-replay': ReplayWindow,
      'vb-import': ImportPalette,
    },
    topics: RECORD_TOPICS,
    commands: {
      statistics: () => (windows.find(StatisticsWindow) ?? new StatisticsWindow(session)).open(),
      history: () => (windows.find(HistoryWindow) ?? new HistoryWindow(session)).open(),
      // Play goes on while a long history is written.
      exportHistory: () => session.inBackground(exportHistory(session)),
      exportWithSemicolons: () => session.inBackground(exportHistory(session, 'semicolons')),
      clearRecord: () => confirmClearing(session),
      undoClearRecord: async () =>
        session.tell(await session.ask.undoClearRecord(), () => 'The record is back.'),
    },
    start: () => followImport(session),
  };
}
