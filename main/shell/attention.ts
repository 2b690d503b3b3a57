import { powerMonitor, type BrowserWindow } from 'electron';

/** Tells whether the player can attend to the game, each time that may have changed. */
export function watchAttention(window: BrowserWindow, tell: (attentive: boolean) => void): void {
  const away = (): void => tell(false);
  const back = (): void => tell(true);
  window.on('blur', away).on('minimize', away).on('hide', away);
  window.on('focus', back).on('restore', back).on('show', back);
  powerMonitor.on('lock-screen', away).on('suspend', away).on('unlock-screen', back).on('resume', back);
  window.once('closed', () =>
    powerMonitor.off('lock-screen', away).off('suspend', away).off('unlock-screen', back).off('resume', back),
  );
}
