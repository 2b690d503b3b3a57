import { counted } from '../../shared/words';

const UNITS: Record<string, string> = { $: 'dollar', '£': 'pound', '€': 'euro' };
const MONEY = /(-?)([$£€])(\d+(?:,\d{3})*)(?:\.(\d\d))?( (?:chip|bet)\b)?/g;

const smallChange = (symbol: string, count: number): string =>
  symbol === '£' ? `${count} ${count === 1 ? 'penny' : 'pence'}` : counted(count, 'cent');

/** Some voices read "$7.50" as "dollar seven point five zero", so money is spelt out for them. */
export function pronounce(text: string): string {
  return text
    .replace(MONEY, (_, minus: string, symbol: string, whole: string, cents?: string, noun?: string) => {
      // Before a noun it is singular: a 5 dollar chip.
      const units = `${whole} ${UNITS[symbol]}${whole === '1' || (noun && !cents) ? '' : 's'}`;
      const small = smallChange(symbol, Number(cents));
      const amount =
        cents === undefined
          ? units
          : whole === '0'
            ? small
            : `${units} ${cents.startsWith('0') ? small : cents}`;
      return `${minus ? 'minus ' : ''}${amount}${noun ?? ''}`;
    })
    .replace(/…|\.\.\./g, '');
}
