import type { FileFilter } from 'electron';
import { basename } from 'node:path';
import type { CsvForm } from '../../shared/career/record';
import { t } from '../../shared/catalogue/t';
import type { Handlers } from '../../shared/ipc/channel';
import type { RECORD_CHANNELS } from '../../shared/ipc/record';
import { failure, success } from '../../shared/result';
import { localDate } from '../game/calendar';
import type { Game } from '../game/game';
import type { Recorder } from '../record/recorder';
import type { Page } from './page';
import { fileNamed, saveAs } from './save-as';
import { trainingHandlers } from './training-handlers';

/** Electron does not tell which of these was picked, so the second form has an ending of its own. */
const csvFilters = (): FileFilter[] => [
  { name: t('shell-csv-kind'), extensions: ['csv'] },
  { name: t('shell-semicolons-by-name'), extensions: ['semicolons.csv'] },
];

export const recordHandlers = (
  game: Game,
  recorder: Recorder,
  page: Page,
): Handlers<typeof RECORD_CHANNELS> => ({
  statistics: ({ table, period }) =>
    recorder.askWithProgress((thread, folder) =>
      thread.run('statistics', folder, table, period === 'today' ? localDate(new Date()) : null),
    ),
  mistakesByCell: (table) => recorder.ask((thread, folder) => thread.run('mistakesByCell', folder, table)),
  plannedRounds: ({ table, rules, counter }) =>
    recorder.ask((thread, folder) => thread.run('plannedRounds', folder, table, rules, counter)),
  history: ({ filter, page }) =>
    recorder.askWithProgress((thread, folder) => thread.run('history', folder, filter, page)),
  replay: async (number) => {
    const found = await recorder.ask((thread, folder) => thread.run('replay', folder, number));
    if (!found.ok) return found;
    return found.value ? success(found.value) : failure({ code: 'noSuchRound', round: number });
  },
  ...trainingHandlers(game, recorder),
  exportHistory: async (asked) => {
    const formOf = (name: string): CsvForm =>
      asked ?? (/\.semicolons\b/i.test(name) ? 'semicolons' : 'commas');
    const askIn = game.snapshot().settings.playByEar ? null : page;
    const [name, filters] =
      asked === 'semicolons'
        ? [
            fileNamed('shell-history-file', 'semicolons.csv'),
            [{ name: t('shell-semicolons-kind'), extensions: ['csv'] }],
          ]
        : [fileNamed('shell-history-file', 'csv'), csvFilters()];
    const saved = await saveAs(askIn, name, filters, (path) =>
      recorder.exportCsv(path, formOf(basename(path))),
    );
    if (!saved.ok) return saved;
    if (!saved.value) return success(null);
    const { file, folder, ...exported } = saved.value;
    return exported.ok ? success({ file, folder, form: formOf(file), lacks: exported.value }) : exported;
  },
  clearRecord: () => recorder.clear(),
  undoClearRecord: () => recorder.undoClear(),
});
