import { written, type Words } from '../../shared/catalogue/words';

/** The room that a text takes, in Latin letters. A Japanese one is as wide as two. */
export const lettersWide = (text: Words): number =>
  written(text).replace(/[\u3000-\u9fff\uff00-\uff60]/g, '--').length;
