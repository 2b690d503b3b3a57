import { balloonOwner } from '../mac/balloons';
import { isTextField } from '../mac/focus';
import { STEPPING } from '../session/hints';
import type { Store } from '../session/store';
import { sentences } from '../words/sentences';
import { blocksOf, describe, describeEntering, pathTo, textOf, valueOf } from './describe';
import type { SpeechQueue } from './queue';
import { TEXTS } from './text-stepping';

/** Block by block, since some voices fall silent in a long utterance. */
function textInBlocks(text: Element): string[] {
  const blocks = blocksOf(text);
  return (text.role === 'log' ? blocks.slice(-1) : blocks).map(textOf);
}

/** `from` is the path to where the focus was before. */
function focusWords(element: Element, from: Element[], { settings, lastInput }: Store): string[] {
  const balloon = settings().balloons && balloonOwner(element)?.dataset.balloon;
  const isText = element.matches(TEXTS);
  const own = isText
    ? `${element.ariaLabel}, text. ${STEPPING[lastInput.value]}`
    : describe(element, lastInput.value);
  const entered = pathTo(element.parentElement).filter((box) => !from.includes(box));
  return [
    sentences(...entered.flatMap(describeEntering), own, balloon),
    ...(isText ? textInBlocks(element) : []),
  ];
}

function typingWords(field: HTMLInputElement, { data, inputType }: InputEvent): string[] {
  if (!inputType.startsWith('delete')) return data ? [data === ' ' ? 'space' : data] : [];
  const [start, end] = [field.selectionStart ?? 0, field.selectionEnd ?? 0];
  const removed =
    start < end
      ? field.value.slice(start, end)
      : field.value[inputType.endsWith('Backward') ? start - 1 : start];
  return [removed ? `${removed} deleted` : 'empty'];
}

/** With the own voice on, the game is its own screen reader: it reads what gets the focus and what changes. */
export function readTheFocus(queue: SpeechQueue, store: Store): void {
  // The whole path is kept, since the element itself may have gone by the next move.
  let previous: Element[] = [];
  const whenOn = <Type extends keyof DocumentEventMap>(
    type: Type,
    listener: (event: DocumentEventMap[Type]) => void,
  ): void => document.addEventListener(type, (event) => store.settings().ownVoice && listener(event));

  whenOn('focusin', () =>
    queue.readControl(() => {
      // Only where the focus came to rest.
      const [element, from] = [document.activeElement, previous];
      if (!element || element === from.at(-1)) return [];
      previous = pathTo(element);
      return focusWords(element, from, store);
    }),
  );
  whenOn('keydown', ({ target, key }) => {
    if (isTextField(target) && /^(ArrowLeft|ArrowRight|Home|End)$/.test(key))
      queue.readControl(() => [target.value[target.selectionStart ?? 0] ?? 'end']);
  });
  whenOn('beforeinput', (event) => {
    const words = isTextField(event.target) ? typingWords(event.target, event) : [];
    queue.readControl(() => words);
  });
  whenOn('change', ({ target, isTrusted }) => {
    // What was typed has been echoed already.
    if ((isTextField(target) && isTrusted) || !(target instanceof Element)) return;
    queue.readControl(() => {
      const value = valueOf(target);
      return value ? [value] : [];
    });
  });
}
