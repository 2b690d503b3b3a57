import type { Exported } from '../../shared/ipc/record';
import { formatMoney, type Cents, type Currency } from '../../shared/money';
import type { Overview } from '../../shared/record';
import { counted, figure } from '../../shared/words';
import { sentences } from '../words/sentences';
import { savedText } from '../words/terms';

/** "won $5", "lost $7.50" or "broke even". */
export const winnings = (net: Cents, currency: Currency): string =>
  net === 0 ? 'broke even' : `${net > 0 ? 'won' : 'lost'} ${formatMoney(Math.abs(net), currency)}`;

function skippedLines({ count, lines }: Overview['skipped']): string {
  const more = count > lines.length ? [`${figure(count - lines.length)} more`] : [];
  const named = new Intl.ListFormat('en-GB').format([...lines.map(String), ...more]);
  return count === 1
    ? `One line of your hand history could not be read, and was skipped: line ${named}`
    : `${figure(count)} lines of your hand history could not be read, and were skipped: lines ${named}`;
}

/** Why the figures may fall short, or nothing. */
export const caveats = ({ progress, waiting, skipped }: Overview): string =>
  sentences(
    progress < 1 && `Reading your hand history: ${Math.floor(progress * 100)}% so far`,
    waiting > 0 && `This leaves out ${counted(waiting, 'round')} that could not be written yet`,
    skipped.count > 0 && skippedLines(skipped),
  );

export const exportedText = (saved: Exported | null): string =>
  sentences(
    savedText(saved),
    saved?.form === 'semicolons' && 'It has semicolons and decimal commas',
    saved &&
      saved.lacks > 0 &&
      `It lacks ${counted(saved.lacks, 'round')} that could not be brought into the record`,
  );
