import { app, powerMonitor } from 'electron';
import { msUntilMidnight } from '../game/calendar';

/** Calls back whenever the local date may have changed, without polling. */
export function watchTheDate(callback: () => void): void {
  let timer: NodeJS.Timeout | undefined;
  const arm = (): void => {
    clearTimeout(timer);
    timer = setTimeout(look, msUntilMidnight(new Date()) + 500).unref();
  };
  const look = (): void => {
    // Node remembers the system's time zone until this variable is touched.
    if (process.env.TZ === undefined) delete process.env.TZ;
    callback();
    arm();
  };
  arm();
  // Timers stand still in sleep, and know nothing of a changed clock.
  powerMonitor.on('resume', look);
  app.on('browser-window-focus', look);
}
