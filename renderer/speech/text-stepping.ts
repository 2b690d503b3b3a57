import type { Speech } from '../session/devices';
import { stepInList, takes, type IntentHandler } from '../system7/intents';
import { blocksOf, textOf } from './describe';

export const TEXTS = '[role=document], [role=log]';

/** For a listener with no browse mode: `more` and `less` read a text a block at a time, instead of scrolling it. */
export function stepThroughTexts(speech: Speech, isWanted: () => boolean): void {
  let reading: Element | undefined;
  const markRead = (block: Element | undefined): void => {
    reading?.classList.remove('being-read');
    reading = block;
    block?.classList.add('being-read');
    block?.scrollIntoView({ block: 'nearest' });
  };
  const step: IntentHandler = (intent, target) => {
    const text = target.closest(TEXTS);
    if (!isWanted() || !text) return false;
    const blocks = blocksOf(text);
    const start =
      target.role === 'log' ? blocks.length - 1 : blocks.findIndex((block) => block.contains(target));
    const to = stepInList(
      intent,
      reading && blocks.includes(reading) ? blocks.indexOf(reading) : start,
      blocks.length,
    );
    if (to === null) return false;
    markRead(blocks[to]);
    if (reading) speech.say(textOf(reading), { aloudOnly: true });
    return true;
  };
  document.addEventListener('focusin', () => markRead(undefined));
  document.addEventListener('intent', takes(step));
}
