// A page to print is built as a document, so that a table's name can only be text.
import { asSentence, paragraph } from '../../shared/catalogue/joining';
import { language, t } from '../../shared/catalogue/t';
import type { Rules } from '../../shared/game/rules';
import { ruleRows } from '../terms/rules';

export function printedElement(tag: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

export function withAttribute(made: HTMLElement, name: string, value: string): HTMLElement {
  made.setAttribute(name, value);
  return made;
}

const STYLE = `@page { margin: 12mm }
body { font: 9pt/1.25 sans-serif; max-width: 186mm; margin: auto }
h1 { font-size: 14pt; margin: 0 } h2, caption { font-size: 10pt; font-weight: bold; text-align: left; margin: 4pt 0 2pt }
p, ul { margin: 2pt 0 } ul { columns: 2; padding-left: 12pt; font-size: 8pt }
table { width: 100%; border-collapse: collapse; table-layout: fixed; break-inside: avoid }
th, td { border: 0.5pt solid; padding: 0 1pt; text-align: center } small { font-size: 7pt }
strong { text-decoration: underline }`;

/** `rules` are stated under the title. */
export function printedPage(title: string, rules: Rules, body: HTMLElement[], style = ''): string {
  const head = [
    withAttribute(printedElement('meta'), 'charset', 'utf-8'),
    printedElement('title', title),
    printedElement('style', STYLE, style),
  ];
  const stated = paragraph(
    t('chart-page-dealer', rules),
    ...ruleRows(rules).map(([name = '', value = '']) => asSentence(t('common-colon', { name, value }))),
  );
  const page = printedElement(
    'html',
    printedElement('head', ...head),
    printedElement('body', printedElement('h1', title), printedElement('p', stated), ...body),
  );
  return `<!doctype html>\n${withAttribute(page, 'lang', language().code).outerHTML}\n`;
}
