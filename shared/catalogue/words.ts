import { Directive, directive, type AttributePart, type ChildPart, type Part } from 'lit/directive.js';

/** Text that is said differently from how it is written, such as a sentence with money in it. */
export interface Spoken {
  readonly written: string;
  readonly spoken: string;
}

/** Anything that a player can be shown or told. In a Lit template it is drawn as it is written. */
export type Words = string | Spoken;

export const written = (words: Words): string => (typeof words === 'string' ? words : words.written);
export const spoken = (words: Words): string => (typeof words === 'string' ? words : words.spoken);

const drawn = new WeakMap<Node, Map<Part, Spoken>>();

/** Draws the written form, and notes the spoken one for the own voice, which reads the page. */
const draw = directive(
  class extends Directive {
    render(words: Spoken): string {
      return words.written;
    }

    override update(part: AttributePart | ChildPart, [words]: [Spoken]): string {
      const node = 'element' in part ? part.element : part.startNode;
      if (node) drawn.set(node, (drawn.get(node) ?? new Map<Part, Spoken>()).set(part, words));
      return this.render(words);
    }
  },
);

/** "5 $" is drawn with a space that does not break, which reading it off may or may not keep. */
const plainSpaces = (text: string): string => text.replace(/\s/g, ' ');

/** Text that has been read off an element, with the spoken forms of the words that were drawn in it. */
export function asDrawn(element: Element, text: string): Words {
  const forms = new Map<string, string>();
  const walker = document.createTreeWalker(element);
  for (let node: Node | null = element; node; node = walker.nextNode())
    for (const words of drawn.get(node)?.values() ?? []) forms.set(plainSpaces(words.written), words.spoken);
  if (forms.size === 0) return text;
  const longestFirst = [...forms.keys()].sort((a, b) => b.length - a.length).map(escaped);
  return spokenAs(
    text,
    plainSpaces(text).replace(new RegExp(longestFirst.join('|'), 'g'), (each) => forms.get(each) ?? each),
  );
}

export function spokenAs(written: string, spoken: string): Spoken {
  const words = { written, spoken, toString: () => written };
  return { ...draw(words), ...words };
}

/** Makes a text once from the written forms of its parts, and once from the spoken ones. */
export function inBothForms(make: (form: (words: Words) => string) => string): Words {
  const [forEye, forEar] = [make(written), make(spoken)];
  return forEye === forEar ? forEye : spokenAs(forEye, forEar);
}

export const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

/** Some messages are lists of words, with commas between. */
export const listedIn = (list: string): string[] => list.split(', ');

/** Others are lists of pairs, each with = between. */
export const pairsIn = (list: string): [from: string, to: string][] =>
  listedIn(list)
    .filter(Boolean)
    .map((pair) => pair.split(' = ') as [string, string]);

/** A pattern for any of those words. */
export const anyOf = (list: string): string => listedIn(list).map(escaped).join('|');
