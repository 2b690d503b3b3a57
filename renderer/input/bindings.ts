import { whyDimmed } from '../../shared/controls/availability';
import { COMMAND_IDS, COMMANDS, type Binding, type CommandId } from '../../shared/controls/commands';
import type { Gesture } from '../../shared/controls/gestures';
import { bindingsOf } from '../../shared/controls/keys';
import type { Phase } from '../../shared/game/play';
import type { Snapshot } from '../../shared/game/snapshot';
import type { Input, InputStyle } from '../session/devices';
import { frontGameWindow } from '../session/game-window';
import type { Session } from '../session/session';
import { gestureName, spokenKeyName } from '../terms/keys';

const applies = ({ when }: Binding, phase: Phase): boolean => !when || when.includes(phase);

const hasInput = ({ keys, gestures }: Binding, input: Input): boolean =>
  ('key' in input ? keys?.includes(input.key) : gestures?.includes(input.gesture)) ?? false;

/** Every use of an input, in any phase. */
export const usesOf = (input: Input): { id: CommandId; binding: Binding }[] =>
  COMMAND_IDS.flatMap((id) =>
    bindingsOf(id)
      .filter((binding) => hasInput(binding, input))
      .map((binding) => ({ id, binding })),
  );

/**
 * What an input means now. Out of its phase it maps to a command that will be refused, so that the
 * player hears why, and a late Right meant as a hit never puts a chip down.
 */
export function commandFor(input: Input, snapshot: Snapshot): CommandId | undefined {
  const uses = usesOf(input);
  const meant = uses.find(({ binding }) => applies(binding, snapshot.view.phase));
  return (meant ?? uses.find(({ id }) => whyDimmed(id, snapshot)))?.id;
}

/** What an input means in every menu and window, if it has such a meaning. */
export const commandAnywhere = (input: Input): CommandId | undefined =>
  usesOf(input).find(({ binding }) => binding.anywhere)?.id;

export const commandForShortcut = (key: string): CommandId | undefined =>
  COMMAND_IDS.find((id) => COMMANDS[id].shortcut === key);

const bindingsIn = (id: CommandId, phase: Phase): Binding[] =>
  bindingsOf(id).filter((binding) => applies(binding, phase));

export const gestureFor = (id: CommandId, phase: Phase): Gesture | undefined =>
  bindingsIn(id, phase).flatMap(({ gestures }) => gestures ?? [])[0];

/** The first key or gesture for a command in a phase, as it is said. */
export function howTo(id: CommandId, phase: Phase, style: InputStyle): string | undefined {
  const gesture = gestureFor(id, phase);
  const [key = COMMANDS[id].shortcut] = bindingsIn(id, phase).flatMap(({ keys }) => keys ?? []);
  return style === 'gestures' ? gesture && gestureName(gesture) : key && spokenKeyName(key);
}

/** The one of these commands that an input stands for, if any. */
export const commandAmong = (ids: readonly CommandId[], input: Input): CommandId | undefined =>
  usesOf(input).find(({ id }) => ids.includes(id))?.id;

/** The table's commands that work from the window in front. In the dark the player may not know that one is. */
export const passedCommands = (session: Session): CommandId[] => [
  'whatNow',
  ...(frontGameWindow(session)?.tableCommands ?? []),
  ...(session.settings.curtain ? (['curtain'] as const) : []),
];
