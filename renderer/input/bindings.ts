import { whyDimmed } from '../../shared/availability';
import { COMMAND_IDS, COMMANDS, type Binding, type CommandId } from '../../shared/commands';
import { gestureName, type Gesture } from '../../shared/gestures';
import type { Phase } from '../../shared/play';
import type { Snapshot } from '../../shared/snapshot';
import { spokenKeyName } from './key-names';

export type Input = { key: string } | { gesture: Gesture };
export type InputStyle = 'keys' | 'gestures';

const applies = ({ when }: Binding, phase: Phase): boolean => !when || when.includes(phase);

const hasInput = ({ keys, gestures }: Binding, input: Input): boolean =>
  ('key' in input ? keys?.includes(input.key) : gestures?.includes(input.gesture)) ?? false;

/** Every use of an input, in any phase. */
export const usesOf = (input: Input): { id: CommandId; binding: Binding }[] =>
  COMMAND_IDS.flatMap((id) =>
    (COMMANDS[id].bindings ?? [])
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

export const commandForShortcut = (key: string): CommandId | undefined =>
  COMMAND_IDS.find((id) => COMMANDS[id].shortcut === key);

/** The first key or gesture for a command in a phase, as it is said. */
export function howTo(id: CommandId, phase: Phase, style: InputStyle): string | undefined {
  const bindings = (COMMANDS[id].bindings ?? []).filter((binding) => applies(binding, phase));
  const [gesture] = bindings.flatMap(({ gestures }) => gestures ?? []);
  const [key] = bindings.flatMap(({ keys }) => keys ?? []);
  return style === 'gestures' ? gesture && gestureName(gesture) : key && spokenKeyName(key);
}
