import type { Outlets } from './screen-reader';

interface Notifier {
  ariaNotify?: (text: string, options: { priority: 'high' | 'normal' }) => void;
}

const region = (id: string, role: string): HTMLElement =>
  Object.assign(document.createElement('div'), { id, role, className: 'unseen' });

/** The page's ways to a screen reader. A live region is silent when it has just been made, so these stay on the page. */
export function pageOutlets(): Outlets & { regions: HTMLElement[] } {
  const [alert, status] = [region('announcement', 'alert'), region('afterword', 'status')];
  const page: Notifier & HTMLElement = document.body;
  return {
    regions: [alert, status],
    alert: (text) => (alert.textContent = text),
    status: (text) => (status.textContent = text),
    notify:
      page.ariaNotify &&
      ((text, urgent) => page.ariaNotify?.(text, { priority: urgent ? 'high' : 'normal' })),
  };
}
