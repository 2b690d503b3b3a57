import { app, dialog } from 'electron';
import { join } from 'node:path';
import { messageOf, startFailureText } from '../../shared/catalogue/problem-text';
import { t } from '../../shared/catalogue/t';
import { FAILURE_CHANNELS, type StartFailure } from '../../shared/ipc/shell';
import { openGateway } from './gateway';
import { languageHere } from './language';

const PAGE_PATIENCE_MS = 10_000;

/** Sees that a start which fails ends in a message, and never in a blank window. */
export class StartWatch {
  private cause: string | undefined;
  private pageHasSpoken = false;

  constructor() {
    openGateway(FAILURE_CHANNELS, {
      language: languageHere,
      startFailed: (cause) => {
        this.pageHasSpoken = true;
        return this.failure(cause);
      },
    });
  }

  /** The page will find nothing to talk to, and ask why. */
  noteFailure(error: unknown): void {
    console.error(error);
    this.cause = messageOf(error);
  }

  /** A page that neither starts nor says why cannot show the message, so the system's own box does. */
  expectPage(hasStarted: () => boolean): void {
    setTimeout(() => hasStarted() || this.pageHasSpoken || this.giveUp(), PAGE_PATIENCE_MS);
  }

  giveUp(): void {
    const [title = '', ...rest] = startFailureText(this.failure(t('shell-no-page')));
    console.error(rest.join('\n'));
    dialog.showErrorBox(title, rest.join('\n\n'));
    app.quit();
  }

  private failure(otherwise: string): StartFailure {
    try {
      return { cause: this.cause ?? otherwise, folder: app.getPath('userData') };
    } catch {
      // Electron gives no path for a folder that it cannot make.
      return { cause: t('shell-no-folder'), folder: join(app.getPath('appData'), app.name) };
    }
  }
}

/** With the catalogue itself missing, the error is all that can be shown. */
export function failWithoutWords(error: unknown): undefined {
  dialog.showErrorBox(app.name, messageOf(error));
  app.exit(1);
  return undefined;
}
