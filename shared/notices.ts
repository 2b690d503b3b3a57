import type { DiskCause, Problem } from './problems';

/** What is wrong with a saved game. `place` is the path of the first bad field. */
export type Damage = { code: 'empty' | 'garbled' | 'oversized' } | { code: 'shape'; place: string };

/** Something went wrong, or came right, that the player must hear of. */
export type Notice =
  | { code: 'saveIsNewer' | 'savingAgain' | 'outboxDamaged' }
  | { code: 'saveUnreadable' | 'saveNotSetAside' | 'cannotSave'; cause: DiskCause }
  /** Without damage, the save was missing. */
  | { code: 'saveRecovered'; damage: Damage | null; backup: 'good' | 'damaged' | 'missing' }
  | { code: 'settingsReset'; names: string[] }
  | { code: 'cannotRecord'; cause: DiskCause }
  /** `file` is the name under which it has been set aside. */
  | { code: 'recordDamaged'; file: string }
  | { code: 'recordIsNewer' | 'recordStopped' | 'recordingAgain' }
  | { code: 'historyTorn' | 'historyMismatch' | 'drillsDamaged' }
  | { code: 'badLaunchOption'; problem: Problem }
  | { code: 'windowRedrawn' | 'internalError' };
