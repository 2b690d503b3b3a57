import { paragraph } from '../../shared/catalogue/joining';
import { t } from '../../shared/catalogue/t';
import { asDrawn, type Words } from '../../shared/catalogue/words';
import type { Store } from '../session/store';
import { balloonOwner } from '../system7/balloons';
import { isTextField } from '../system7/focus';
import { blocksOf, describe, describeEntering, pathTo, stateOf, textOf } from './describe';
import type { SpeechQueue } from './queue';
import { TEXTS } from './text-stepping';

/** Block by block, since some voices fall silent in a long utterance. */
function textInBlocks(text: Element): Words[] {
  const blocks = blocksOf(text);
  return (text.role === 'log' ? blocks.slice(-1) : blocks).map(textOf);
}

/** `from` is the path to where the focus was before. */
function focusWords(element: Element, from: Element[], { settings, lastInput }: Store): Words[] {
  if (element.parentElement?.role === 'log') return [textOf(element)];
  const owner = settings().balloons && balloonOwner(element);
  const balloon = owner && asDrawn(owner, owner.dataset.balloon ?? '');
  const isText = element.matches(TEXTS);
  const own = isText
    ? paragraph(
        t('speech-text', { name: element.ariaLabel ?? '' }),
        t('input-on-text', { style: lastInput.value }),
      )
    : describe(element, lastInput.value);
  const entered = pathTo(element.parentElement).filter((box) => !from.includes(box));
  return [
    paragraph(...entered.flatMap(describeEntering), own, balloon),
    ...(isText ? textInBlocks(element) : []),
  ];
}

function typingWords(field: HTMLInputElement, { data, inputType }: InputEvent): Words[] {
  if (!inputType.startsWith('delete')) return data ? [data === ' ' ? t('speech-space') : data] : [];
  const [start, end] = [field.selectionStart ?? 0, field.selectionEnd ?? 0];
  const removed =
    start < end
      ? field.value.slice(start, end)
      : field.value[inputType.endsWith('Backward') ? start - 1 : start];
  return [removed ? t('speech-deleted', { text: removed }) : t('speech-empty')];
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
      queue.readControl(() => [target.value[target.selectionStart ?? 0] ?? t('speech-end')]);
  });
  whenOn('beforeinput', (event) => {
    const words = isTextField(event.target) ? typingWords(event.target, event) : [];
    queue.readControl(() => words);
  });
  whenOn('change', ({ target, isTrusted }) => {
    // What was typed has been echoed already.
    if ((isTextField(target) && isTrusted) || !(target instanceof Element)) return;
    queue.readControl(() => {
      const value = stateOf(target);
      return value ? [value] : [];
    });
  });
}
