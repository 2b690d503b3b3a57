import { t } from '../../shared/catalogue/t';
import { mouseMakesGestures } from '../../shared/game/snapshot';
import type { Feature } from '../session/feature';
import type { Session } from '../session/session';
import { BY_EAR } from './topics';
import { voiceCommands } from './voice-commands';

async function toggleAtTable(
  session: Session,
  name: 'gesturePlay' | 'mouseGestures',
  isOn: boolean,
): Promise<void> {
  const { table, settings } = session.game;
  await session.changeSettings({ [name]: { ...settings[name], [table.id]: !isOn } });
  session.speech.say(t('common-switched', { name: t(`command-${name}`), on: !isOn }));
}

export const settingsFeature = (session: Session): Feature<'settings'> => ({
  topics: [BY_EAR],
  commands: {
    ...voiceCommands(session),
    settings: () => session.load(import('./window')),
    changeKeys: () => session.load(import('./keys-window')),
    gesturePlay: () => toggleAtTable(session, 'gesturePlay', session.game.gesturePlay),
    mouseGestures: () => toggleAtTable(session, 'mouseGestures', mouseMakesGestures(session.game)),
  },
});
