import type { BrowserWindow } from 'electron';
import type { Handlers } from '../../shared/ipc/channel';
import type { RECORD_CHANNELS } from '../../shared/ipc/record';
import { failure, success } from '../../shared/result';
import { localDate } from '../game/calendar';
import { NO_SUCH_TABLE, type Game } from '../game/game';
import type { RecordReader } from '../record/reader';
import type { Recorder } from '../record/recorder';
import { saveAs } from './save-as';

export const recordHandlers = (
  { game, recorder, reader }: { game: Game; recorder: Recorder; reader: RecordReader },
  window: () => BrowserWindow,
): Handlers<typeof RECORD_CHANNELS> => ({
  statistics: ({ table, period }) =>
    reader.ask((thread, files) =>
      thread.run('statistics', files, table, period === 'today' ? localDate(new Date()) : null),
    ),
  mistakesByCell: (table) => reader.ask((thread, files) => thread.run('mistakesByCell', files, table)),
  history: ({ filter, page }) => reader.ask((thread, files) => thread.run('history', files, filter, page)),
  replay: async (number) => {
    const found = await reader.ask((thread, files) => thread.run('replay', files, number));
    if (!found.ok) return found;
    return found.value ? success(found.value) : failure({ code: 'noSuchRound', round: number });
  },
  drill: ({ table: id, answer }) => {
    const table = game.snapshot().tables.find((each) => each.id === id);
    if (!table) return NO_SUCH_TABLE;
    return reader.ask((thread, files) => thread.run('drill', files, table, answer));
  },
  exportHistory: () =>
    saveAs(window(), 'Blackjack History.csv', { name: 'Spreadsheet (CSV)', extensions: ['csv'] }, (path) =>
      reader.exportCsv(path).then(() => ({ lacks: 0 })),
    ),
  clearRecord: () => recorder.clear(),
  undoClearRecord: () => failure({ code: 'nothingCleared' }),
});
