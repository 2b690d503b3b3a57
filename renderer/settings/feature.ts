import { COMMANDS } from '../../shared/commands';
import { mouseMakesGestures } from '../../shared/snapshot';
import type { Feature } from '../session/feature';
import type { Session } from '../session/session';
import { SettingsWindow } from './window';

async function toggleAtTable(
  session: Session,
  name: 'gesturePlay' | 'mouseGestures',
  isOn: boolean,
): Promise<void> {
  const { table, settings } = session.game;
  await session.changeSettings({ [name]: { ...settings[name], [table.id]: !isOn } });
  session.speech.say(`${COMMANDS[name].label} ${isOn ? 'off' : 'on'}.`);
}

export const settingsFeature = (session: Session): Feature<'settings'> => ({
  elements: { 'vb-settings': SettingsWindow },
  commands: {
    settings: () => session.open(SettingsWindow),
    gesturePlay: () => toggleAtTable(session, 'gesturePlay', session.game.gesturePlay),
    mouseGestures: () => toggleAtTable(session, 'mouseGestures', mouseMakesGestures(session.game)),
  },
});
