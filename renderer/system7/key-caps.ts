import { html } from 'lit';
import { t } from '../../shared/catalogue/t';
import { escaped, listedIn, written, type Words } from '../../shared/catalogue/words';

function namedKey(): RegExp {
  const places = listedIn(t('window-key-phrases')).map((phrase) => {
    const [before = '', after = ''] = phrase.split('_').map(escaped);
    return `(?<=${before})[A-Z](?=${after})`;
  });
  return new RegExp(`(?<![\\p{sc=Latin}\\d])(${places.join('|')})(?![\\p{sc=Latin}\\d])`, 'u');
}

/** A text with each key that it names, as in "press V", drawn as a key cap. */
export const withKeyCaps = (text: Words): unknown[] =>
  written(text)
    .split(namedKey())
    .map((piece, index) => (index % 2 === 1 ? html`<kbd>${piece}</kbd>` : piece));
