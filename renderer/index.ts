import './mac/styles/index.css';
import { choose } from './app/actions';
import { followAppearance } from './app/appearance';
import { ask, on } from './app/bridge';
import { Desktop } from './app/desktop';
import { IS_LINUX } from './app/platform';
import { latest } from './app/state';
import { inTurn } from './app/turns';
import { show } from './app/updates';
import { welcome } from './audio/announcer';
import { readTheFocus } from './audio/focus-reader';
import { expectOrca, suitOrca } from './audio/orca';
import { waitForScreenReader } from './audio/screen-reader';
import { listenForKeys } from './input/keyboard';
import { listenForGestures } from './input/touch';
import { loadFonts } from './mac/fonts';
import { trackScrollThumbs } from './mac/scroll-thumb';
import { focusMainWindow } from './mac/window-stack';
import { followCoachSettings } from './windows/coach/actions';
import { showNotice } from './windows/notice';

async function start(): Promise<void> {
  const [{ firstLaunch, screenReader, notices, ...update }] = await Promise.all([ask.start(), loadFonts()]);
  latest.value = update.snapshot;
  followAppearance();
  const desktop = document.body.appendChild(new Desktop());
  await desktop.updateComplete;
  focusMainWindow();
  listenForGestures();
  readTheFocus();
  trackScrollThumbs();
  if (screenReader) waitForScreenReader();
  if (IS_LINUX) suitOrca(screenReader);
  followCoachSettings();
  if (firstLaunch) welcome();
  else show({ ...update, arrived: true });
  notices.forEach(showNotice);
}

if (IS_LINUX) expectOrca();
// Keys typed during the launch wait their turn behind it.
inTurn(start);
listenForKeys();
on.menu(choose);
on.update(show);
on.notice((notice) => inTurn(() => showNotice(notice)));
