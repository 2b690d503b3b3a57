import { t } from '../../shared/catalogue/t';
import { howTo } from '../input/bindings';
import type { InputStyle } from '../session/devices';
import type { Feature } from '../session/feature';
import type { Session } from '../session/session';
import { describe } from '../speech/describe';
import { shortcutName } from '../terms/keys';
import { followAppearance } from './appearance';
import { Desktop } from './desktop';
import { editCommands } from './editing';
import { closeFrontWindow, quit, reportEdits } from './leaving';
import { barMenus, offerEditing, reportBlocked } from './menus';
import { SEEING } from './topics';

const howToLiftCurtain = (style: InputStyle): string =>
  t('window-how-to-lift-curtain', { style, gesture: howTo('curtain', 'betting', 'gestures') ?? '' });

/** F10 also leaves the menus. A gesture has Back for that, so it always goes to their start, and says so. */
function goToMenus({ mac, store, speech }: Session): void {
  if (store.lastInput.value === 'keys') return mac.menuBar.toggleFocus();
  const from = document.activeElement;
  mac.menuBar.focusFirstTitle();
  if (from && from === document.activeElement) speech.say(describe(from, 'gestures'), { aloudOnly: true });
}

export function desktopFeature(session: Session): Feature<'desktop'> {
  const { ask, mac, store } = session;
  const resize = (how: Parameters<typeof ask.resize>[0]) => async () =>
    session.tell(await ask.resize(how), (resized) => t('window-resized', { how: resized }));
  const editing = editCommands(session);
  return {
    topics: [SEEING],
    commands: {
      closeWindow: () => closeFrontWindow(session),
      quit: () => quit(session),
      nextWindow: () => mac.windows.focusNext(),
      menuBar: () => goToMenus(session),
      zoomIn: resize('zoomIn'),
      zoomOut: resize('zoomOut'),
      fullScreen: resize('fullScreen'),
      ...editing.handlers,
      curtain: () => session.toggle('curtain', t('command-curtain'), howToLiftCurtain(store.lastInput.value)),
      blackAndWhite: () => session.toggle('blackAndWhite', t('command-blackAndWhite')),
      largePrint: () => session.toggle('largePrint', t('command-largePrint')),
      balloons: () => session.toggle('balloons', t('window-balloons')),
    },
    whyDimmed: {
      ...editing.dimmers,
      closeWindow: () => (mac.windows.open.value.length > 0 ? null : t('command-needs-window')),
    },
    start: () => {
      followAppearance(session);
      mac.menuBar.menuKey = () => shortcutName(session.platform, 'F10');
      mac.menuBar.menus = () => barMenus(session);
      mac.desk.prepend(new Desktop(session), mac.menuBar);
      offerEditing(session);
      reportEdits(session);
      reportBlocked(session);
    },
  };
}
