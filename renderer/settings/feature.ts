import type { Feature } from '../session/feature';
import type { Session } from '../session/session';
import { SettingsWindow } from './window';

async function toggleGesturePlay(session: Session): Promise<void> {
  const { table, gesturePlay, settings } = session.game;
  await session.changeSettings({ gesturePlay: { ...settings.gesturePlay, [table.id]: !gesturePlay } });
  session.speech.say(`Gesture Play ${gesturePlay ? 'off' : 'on'}.`);
}

export const settingsFeature = (session: Session): Feature<'settings'> => ({
  elements: { 'vb-settings': SettingsWindow },
  commands: {
    settings: () => session.open(SettingsWindow),
    gesturePlay: () => toggleGesturePlay(session),
  },
});
