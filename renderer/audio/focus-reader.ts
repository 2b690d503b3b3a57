import { settings } from '../app/state';
import { balloonOwner } from '../mac/balloons';
import { isTextField, stepInList } from '../mac/focus';
import { sayAloud } from './announcer';
import { blocksOf, describe, describeEntering, pathTo, textOf, valueOf } from './describe';
import { sentences } from './phrases';
import { hush, speak } from './voice';

export const TEXTS = '[role=document], [role=log]';
export const STEPPING_HINT = 'Up and Down Arrow step through it';

/** The whole path is kept, since the element itself may have gone by the next move. */
let previous: Element[] = [];
let reading: Element | undefined;

function markRead(block: Element | undefined): void {
  reading?.classList.remove('being-read');
  reading = block;
  block?.classList.add('being-read');
  block?.scrollIntoView({ block: 'nearest' });
}

/** Block by block, since some voices fall silent in a long utterance. */
function readText(text: Element): void {
  const blocks = blocksOf(text);
  for (const block of text.role === 'log' ? blocks.slice(-1) : blocks) speak(textOf(block));
}

function readFocus(element: Element): void {
  const balloon = settings().balloons && balloonOwner(element)?.dataset.balloon;
  const isText = element.matches(TEXTS);
  const own = isText ? `${element.ariaLabel}, text. ${STEPPING_HINT}` : describe(element);
  const entered = pathTo(element.parentElement).filter((box) => !previous.includes(box));
  speak(sentences(...entered.flatMap(describeEntering), own, balloon));
  if (isText) readText(element);
  previous = pathTo(element);
}

function onArrow(event: KeyboardEvent): void {
  const text = event.target;
  if (isTextField(text) && /^(ArrowLeft|ArrowRight|Home|End)$/.test(event.key)) {
    setTimeout(() => speak(text.value[text.selectionStart ?? 0] ?? 'end'));
  }
  stepThroughText(event);
}

export function stepThroughText(event: KeyboardEvent): void {
  const text = event.target;
  if (!(text instanceof Element) || !text.matches(TEXTS) || event.defaultPrevented) return;
  const blocks = blocksOf(text);
  const start = text.role === 'log' ? blocks.length - 1 : -1;
  const to = stepInList(
    event.key,
    reading && blocks.includes(reading) ? blocks.indexOf(reading) : start,
    blocks.length,
  );
  if (to === null) return;
  event.preventDefault();
  markRead(blocks[to]);
  if (reading) sayAloud(textOf(reading));
}

function echoTyping({ target, data, inputType }: InputEvent): void {
  if (!isTextField(target)) return;
  const [start, end] = [target.selectionStart ?? 0, target.selectionEnd ?? 0];
  const removed =
    start < end
      ? target.value.slice(start, end)
      : target.value[inputType.endsWith('Backward') ? start - 1 : start];
  if (inputType.startsWith('delete')) speak(removed ? `${removed} deleted` : 'empty');
  else if (data) speak(data === ' ' ? 'space' : data);
}

function readChange({ target }: Event): void {
  if (isTextField(target) || !(target instanceof Element)) return;
  // A slider's spoken value, and the voice that it sets, are current only once the change is saved.
  setTimeout(() => {
    hush();
    speak(valueOf(target) || '');
  }, 60);
}

/** With the own voice on, the game is its own screen reader: it reads what gets the focus and what changes. */
export function readTheFocus(): void {
  const whenOn = <Type extends keyof DocumentEventMap>(
    type: Type,
    listener: (event: DocumentEventMap[Type]) => void,
  ): void => document.addEventListener(type, (event) => settings().ownVoice && listener(event));
  document.addEventListener('focusin', () => markRead(undefined));
  whenOn('focusin', ({ target }) => {
    // After the redraw, and only where the focus came to rest.
    setTimeout(
      () => target === document.activeElement && target !== previous.at(-1) && readFocus(target as Element),
    );
  });
  whenOn('keydown', onArrow);
  whenOn('beforeinput', echoTyping);
  whenOn('change', readChange);
}
