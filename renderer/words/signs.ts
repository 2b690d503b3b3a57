const NAMES: Record<string, string> = {
  '?': 'question mark',
  '.': 'full stop',
  ',': 'comma',
  '+': 'plus',
  '=': 'equals',
  '-': 'minus',
};

/** A voice skips a sign that stands alone, or at the end of a shortcut. */
export const spokenSign = (key: string): string => key.replace(/[?.,+=-]$/, (sign) => NAMES[sign] ?? sign);
