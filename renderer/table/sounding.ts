import { HAND_POINTS } from '../../shared/career/daily';
import type { GameEvent } from '../../shared/game/play';
import type { Update } from '../../shared/game/snapshot';
import { isOwn } from '../../shared/game/view';
import type { Beat } from '../session/beats';
import type { Sound } from '../session/devices';
import { Session } from '../session/session';
import { changesHand, panOf, resultSound, soundOf } from './sound-cues';

/** The sounds that tell what a player must know. Hurrying never drops them. */
export function vitalSounds({ snapshot, events }: Update): { beat: Beat['type']; sound: Sound }[] {
  const { view, challenge } = snapshot;
  const has = (type: GameEvent['type']): boolean => events.some((event) => event.type === type);
  // In a day's hands the result is that of the choice, however the cards fell.
  const answer = challenge?.kind === 'daily' && challenge.answers.at(-1);
  const result = answer ? (answer.points === HAND_POINTS ? 'win' : 'lose') : resultSound(view);
  return [
    ...(has('settled') ? [{ beat: result === 'bust' ? 'closed' : 'decided', sound: result } as const] : []),
    ...(has('shuffled') ? [{ beat: 'riffled', sound: 'shuffle' } as const] : []),
    ...(changesHand(view, events) ? [{ beat: 'turn', sound: 'turn' } as const] : []),
  ];
}

/** A listener hears the vital sounds with the words, which come at once. For the eye, each waits for its beat. */
export function soundTheTable(session: Session): void {
  const { stage, sounds, store } = session;
  let vital: (ReturnType<typeof vitalSounds>[number] & { isPlayed?: boolean })[] = [];
  const sound = (each: (typeof vital)[number], pan: number): void => {
    if (!each.isPlayed) sounds.play(each.sound, pan, { isVital: true });
    each.isPlayed = true;
  };

  session.watchUpdates((update) => {
    const { snapshot, events } = update;
    if (events.length === 0) return;
    for (const each of vital) sound(each, 0);
    vital = vitalSounds(update);
    const { view, settings, challenge } = snapshot;
    if (!settings.ownVoice && !store.hasScreenReader && challenge?.kind !== 'daily') return;
    for (const each of vital)
      sound(each, each.beat === 'turn' && view.active ? panOf({ type: 'turn', at: view.active }, view) : 0);
  });

  stage.watch(({ beat, after, end, skipped }) => {
    const isOthers = 'at' in beat && beat.type === 'closed' && !isOwn(end, beat.at);
    const due = isOthers ? undefined : vital.find((each) => each.beat === beat.type);
    const isCardsLuck = store.game.challenge?.kind === 'daily' && ['closed', 'paid'].includes(beat.type);
    const usual = due || skipped || isCardsLuck ? null : soundOf(beat, end);
    if (due) sound(due, panOf(beat, after));
    if (usual) sounds.play(usual, panOf(beat, after));
    return undefined;
  });
}
