import { Message, parse, SelectExpression, TextElement, type Pattern } from '@fluent/syntax';
import { readSources } from '../../build/catalogue/messages';
import { escaped } from '../../shared/catalogue/words';

/** The words that each variant of a pattern starts with, by its place in the catalogue. */
function openings(place: string, pattern: Pattern | null): [place: string, text: string][] {
  const [first] = pattern?.elements ?? [];
  if (first instanceof TextElement) return [[place, first.value]];
  if (!(first?.expression instanceof SelectExpression)) return [];
  return first.expression.variants.flatMap(({ key, value }) =>
    openings(`${place}[${'name' in key ? String(key.name) : key.value}]`, value),
  );
}

const read = new Map<string, Map<string, string>>();

function textsOf(code: string): Map<string, string> {
  const texts =
    read.get(code) ??
    new Map(
      parse(Object.values(readSources(code)).join('\n'), { withSpans: false })
        .body.filter((entry) => entry instanceof Message)
        .flatMap(({ id, value, attributes }) => [
          ...openings(id.name, value),
          ...attributes.flatMap((each) => openings(`${id.name}.${each.id.name}`, each.value)),
        ]),
    );
  read.set(code, texts);
  return texts;
}

/** Finds an English name, or with `exact` off the start of one, as another language has it. */
export function translated(english: string, code: string, { exact = false } = {}): RegExp {
  const name = english.replace(/…$/, '');
  const found = [...textsOf('en')]
    .filter(([place, text]) =>
      exact ? text.replace(/…$/, '') === name : text.startsWith(name) && !place.includes('.help'),
    )
    .flatMap(([place]) => textsOf(code).get(place) ?? [])
    .map((text) => escaped(text.replace(/…$/, '').trim()));
  if (found.length === 0) throw new Error(`No message in ${code} stands for "${english}".`);
  return new RegExp(exact ? `^(?:${found.join('|')})…?$` : found.join('|'));
}
