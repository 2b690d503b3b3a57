import { labelOf } from '../../shared/availability';
import type { CommandId } from '../../shared/commands';
import type { Phase } from '../../shared/play';
import type { Snapshot } from '../../shared/snapshot';
import { withoutEllipsis } from '../../shared/words';
import type { Input } from '../session/devices';
import { usesOf } from './bindings';

export const PHASE_NAMES: Record<Phase, string> = {
  betting: 'While betting',
  insurance: 'When insurance is offered',
  playing: 'In a hand',
  over: 'When the round is over',
};

export const commandName = (id: CommandId, snapshot: Pick<Snapshot, 'currency' | 'settings'>): string =>
  withoutEllipsis(labelOf(id, snapshot));

/** What a key or gesture does, and when if it has more than one use. */
export function meaningsOf(input: Input, snapshot: Snapshot): string[] {
  const uses = usesOf(input);
  return uses.map(({ id, binding: { when } }) => {
    const name = commandName(id, snapshot);
    return uses.length > 1 && when?.[0] ? `${PHASE_NAMES[when[0]]}: ${name}` : name;
  });
}
