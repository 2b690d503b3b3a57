import { app } from 'electron';
import { writeFile } from 'node:fs/promises';
import { languageOf } from '../../shared/catalogue/languages';
import { t } from '../../shared/catalogue/t';
import type { Handlers } from '../../shared/ipc/channel';
import type { GAME_CHANNELS } from '../../shared/ipc/game';
import type { SHELL_CHANNELS } from '../../shared/ipc/shell';
import type { Game } from '../game/game';
import type { NativeMenu } from './native-menu';
import type { Page } from './page';
import { toggleFullScreen, zoom } from './resize';
import { fileNamed, saveAs } from './save-as';
import { copyDealResult, share } from './share';

export const gameHandlers = (
  game: Game,
  changeLanguage: (code: string | undefined) => Promise<void>,
): Omit<Handlers<typeof GAME_CHANNELS>, 'start'> => ({
  play: (command) => game.play(command),
  changeSettings: async (change) => {
    if (change.language) await changeLanguage(languageOf(change.language));
    return game.changeSettings(change);
  },
  openTable: (id) => game.openTable(id),
  newGame: (id) => game.newGameAt(id),
  startPractice: (setUp) => game.startPractice(setUp),
  leavePractice: () => game.leavePractice(),
  saveHouseTable: (draft) => game.saveHouseTable(draft),
  visitCasino: (id) => game.visitCasino(id),
  openDeal: (code) => game.openDeal(code),
  openDaily: ({ date }) => game.openDaily(date),
  openTournament: (setUp) => game.openTournament(setUp),
  noteHelp: () => (game.noteHelp(), undefined),
  progress: () => game.progress,
  deleteHouseTable: (id) => game.deleteHouseTable(id),
});

export const shellHandlers = (game: Game, page: Page, menu: NativeMenu): Handlers<typeof SHELL_CHANNELS> => ({
  quit: (how) => {
    const cause = how === 'anyway' ? null : page.trySaving();
    if (!cause) app.quit();
    return cause;
  },
  holdsEdits: (holds) => void (page.holdsEdits = holds),
  dimCommands: (ids) => void (menu.ruledOut = ids),
  edit: (edit) => void page.window.webContents[edit](),
  resize: (how) =>
    how === 'fullScreen' ? toggleFullScreen(page.window) : zoom(page.window, how === 'zoomIn' ? 1 : -1),
  share: (how) => share(how, game.snapshot()),
  copyDealResult: ({ date }) => copyDealResult(game, date),
  savePage: ({ kind, html }) =>
    saveAs(
      game.snapshot().settings.playByEar ? null : page,
      fileNamed(`shell-${kind}-file`, 'html'),
      [{ name: t('shell-chart-kind'), extensions: ['html'] }],
      (path) => writeFile(path, html).then(() => ({})),
    ),
  savePicture: (picture) =>
    saveAs(
      game.snapshot().settings.playByEar ? null : page,
      fileNamed('shell-picture-file', 'png'),
      [{ name: t('shell-picture-kind'), extensions: ['png'] }],
      (path) => writeFile(path, picture).then(() => ({})),
    ),
});
