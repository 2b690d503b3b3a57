// The table's keys as the player has them. Each command's first key can be changed.
import type { Settings } from '../game/settings';
import { COMMAND_IDS, COMMANDS, type Binding, type CommandId } from './commands';

type ChosenKeys = Settings['keys'];

let chosen: ChosenKeys = {};

export const chosenKeys = (): ChosenKeys => chosen;

export function useKeys(keys: ChosenKeys): void {
  chosen = keys;
}

const usualKey = (id: CommandId): string | undefined => COMMANDS[id].bindings?.[0]?.keys?.[0];

/** Escape must stay, as the way out of anything. */
export const CHANGEABLE: readonly CommandId[] = COMMAND_IDS.filter(
  (id) => usualKey(id) && usualKey(id) !== 'Escape',
);

/** Besides the letters, digits and signs. The others move the focus, or belong to the system. */
const NAMED_KEYS = /^(Enter|Backspace|Delete|Insert|Home|End|Page(Up|Down)|Arrow(Up|Down|Left|Right))$/;

export const canBeChosen = (key: string): boolean => key.length === 1 || NAMED_KEYS.test(key);

export const keyFor = (id: CommandId): string | undefined => chosen[id] ?? usualKey(id);

/** A key that the player has chosen has no other use, even if a later release gives it one. */
export function bindingsOf(id: CommandId): readonly Binding[] {
  const taken = Object.values(chosen);
  const own = (key: string): string[] =>
    key === usualKey(id) && id in chosen
      ? [keyFor(id) ?? key]
      : taken.includes(key) && chosen[id] !== key
        ? []
        : [key];
  return (COMMANDS[id].bindings ?? []).map((binding) => ({ ...binding, keys: binding.keys?.flatMap(own) }));
}

/** The other command that has a key. */
export const clashWith = (id: CommandId, key: string): CommandId | undefined =>
  COMMAND_IDS.find((other) => other !== id && bindingsOf(other).some(({ keys }) => keys?.includes(key)));

/** The setting, with one more choice. */
export const withKey = (id: CommandId, key: string): ChosenKeys =>
  Object.fromEntries(
    Object.entries({ ...chosen, [id]: key }).filter(([each]) => each !== id || key !== usualKey(id)),
  );

/** The catalogue can choose only by a name. */
export const SIGN_NAMES: Record<string, string | undefined> = {
  ...{ '?': 'question', '.': 'stop', ',': 'comma', '+': 'plus', '=': 'equals', '-': 'minus', ' ': 'Space' },
  ...{
    '/': 'slash',
    '\\': 'backslash',
    ';': 'semicolon',
    "'": 'apostrophe',
    '[': 'open',
    ']': 'close',
    '*': 'star',
  },
};
