import { commandName } from '../../shared/catalogue/commands';
import { chained } from '../../shared/catalogue/joining';
import { t, type PlainId } from '../../shared/catalogue/t';
import { COMMAND_IDS, COMMANDS, type Binding, type CommandInfo } from '../../shared/controls/commands';
import { reachesGame } from '../../shared/controls/gestures';
import { bindingsOf } from '../../shared/controls/keys';
import type { Phase } from '../../shared/game/play';
import { WINDOW_GESTURES } from '../input/gesture-routing';
import { prose, type Block, type Facts, type Topic } from '../session/topic';
import { gestureName, shortcutName, spokenKeyName } from '../terms/keys';

const PHASES: readonly Phase[] = ['betting', 'insurance', 'playing', 'over'];

const anyWay = (inputs: string[]): string =>
  t('common-capitalised', { text: chained(inputs, (first, second) => t('help-or', { first, second })) });

/** A table of the commands that have an input, straight from the command table. */
function commandTable(
  heading: string,
  column: PlainId,
  facts: Facts,
  inputsOf: (command: CommandInfo) => string[],
): Block[] {
  const rows = COMMAND_IDS.flatMap((id) => {
    const inputs = inputsOf({ ...COMMANDS[id], bindings: bindingsOf(id) });
    return inputs.length > 0 ? [[commandName(id, facts), anyWay(inputs)]] : [];
  });
  return [{ heading }, { columns: [t('help-command'), t(column)], rows }];
}

const tablesByPhase = (column: PlainId, facts: Facts, inputsOf: (binding: Binding) => string[]): Block[] =>
  [...PHASES, undefined].flatMap((phase) =>
    commandTable(
      phase ? t('input-phase', { phase }) : t('help-any-time'),
      column,
      facts,
      ({ bindings = [] }) =>
        bindings
          .filter(({ when, anywhere }) => !anywhere && (phase ? when?.includes(phase) : !when))
          .flatMap(inputsOf),
    ),
  );

/** Every command that has only gestures which the system keeps is in the menus. */
function gestureNames({ gestures = [] }: Binding, { platform }: Facts): string[] {
  const names = gestures.filter((gesture) => reachesGame(gesture, platform)).map(gestureName);
  return names.length > 0 || gestures.length === 0 ? names : [t('help-use-the-menus')];
}

export const KEYS: Topic = {
  title: 'page-keys',
  blocks: (facts) => [
    ...prose('page-keys'),
    ...tablesByPhase('help-key', facts, ({ keys = [] }) => keys.map(spokenKeyName)),
    ...commandTable(t('help-every-window'), 'help-key', facts, ({ shortcut }) =>
      shortcut ? [shortcutName(facts.platform, shortcut)] : [],
    ),
    ...prose('page-keys-notes', { modifier: shortcutName(facts.platform, 'Mod') }),
    { button: 'changeKeys' },
    { button: 'inputPractice' },
  ],
};

export const GESTURES: Topic = {
  title: 'page-gestures',
  blocks: (facts) => [
    ...prose('page-gestures'),
    ...tablesByPhase('help-gesture', facts, (binding) => gestureNames(binding, facts)),
    ...commandTable(t('help-anywhere'), 'help-gesture', facts, ({ bindings }) =>
      gestureNames(bindings?.find(({ anywhere }) => anywhere) ?? {}, facts),
    ),
    { heading: t('help-in-windows') },
    {
      columns: [t('help-move'), t('help-gesture')],
      rows: WINDOW_GESTURES.map(([gesture, move]) => [
        t('input-move', { move }),
        anyWay([gestureName(gesture)]),
      ]),
    },
    ...prose('page-gestures-notes', { platform: facts.platform }),
    { button: 'inputPractice' },
  ],
};
