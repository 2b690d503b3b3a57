import { computed } from '@lit-labs/preact-signals';

/** A value made from signals, which wakes its readers only when it differs. Until then it is the same object. */
export function slice<T>(pick: () => T): () => T {
  const text = computed(() => JSON.stringify(pick()));
  const part = computed(() => JSON.parse(text.value) as T);
  return () => part.value;
}
