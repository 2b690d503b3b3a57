import { computed, signal } from '@lit-labs/preact-signals';
import { formatMoney, signedMoney, type Cents } from '../../shared/money';
import type { Settings } from '../../shared/settings';
import type { Snapshot } from '../../shared/snapshot';

export const latest = signal<Snapshot | null>(null);

/** The game as main last described it. An element that reads it redraws when it changes. */
export function game(): Snapshot {
  if (!latest.value) throw new Error('The game has not started.');
  return latest.value;
}

/** A part of the snapshot that wakes its readers only when it differs, not on every card. */
export function slice<T>(pick: (snapshot: Snapshot) => T): () => T {
  const text = computed(() => JSON.stringify(pick(game())));
  const part = computed(() => JSON.parse(text.value) as T);
  return () => part.value;
}

export const settings: () => Settings = slice((snapshot) => snapshot.settings);
export const gesturePlay: () => boolean = slice((snapshot) => snapshot.gesturePlay);

export const money = (amount: Cents): string => formatMoney(amount, game().currency);
export const moneyWithSign = (amount: Cents): string => signedMoney(amount, game().currency);

/** Prompts name keys or gestures, whichever the player used last. */
export const lastInput = signal<'keys' | 'gestures'>('keys');
