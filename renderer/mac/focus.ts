export function tabStops(root: ParentNode): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>('button, input, select, textarea, [tabindex]')].filter(
    (element) => element.tabIndex >= 0 && !element.matches(':disabled') && element.checkVisibility(),
  );
}

/** Keeps Tab going round inside one window. */
export function wrapTab(event: KeyboardEvent, root: HTMLElement): void {
  const stops = tabStops(root);
  const [edge, other] = event.shiftKey ? [stops[0], stops.at(-1)] : [stops.at(-1), stops[0]];
  if (event.target !== edge && event.target !== root) return;
  event.preventDefault();
  other?.focus();
}

/** Where an arrow, Home or End leads in a list, or null for any other key. */
export function stepInList(key: string, index: number, length: number): number | null {
  const to = { ArrowDown: index + 1, ArrowUp: index - 1, Home: 0, End: length - 1 }[key];
  return to === undefined ? null : Math.max(0, Math.min(to, length - 1));
}

export const isTextField = (target: unknown): target is HTMLInputElement =>
  target instanceof HTMLInputElement && ['text', 'search'].includes(target.type);
