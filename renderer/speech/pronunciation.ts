const UNITS: Record<string, string> = { $: 'dollar', '£': 'pound', '€': 'euro' };

/** Some voices read "$7.50" as "dollar seven point five zero", so money is spelt out for them. */
export function pronounce(text: string): string {
  return text
    .replace(
      /(-?)([$£€])(\d+(?:,\d{3})*)(?:\.(\d\d))?/g,
      (_, minus: string, symbol: string, whole: string, cents?: string) => {
        const units = `${whole} ${UNITS[symbol]}${whole === '1' ? '' : 's'}`;
        const small = `${Number(cents)} ${symbol === '£' ? 'pence' : 'cents'}`;
        const amount =
          cents === undefined
            ? units
            : whole === '0'
              ? small
              : `${units} ${cents.startsWith('0') ? small : cents}`;
        return minus ? `minus ${amount}` : amount;
      },
    )
    .replace(/…|\.\.\./g, '');
}
