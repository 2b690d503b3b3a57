import { moneyWords } from '../../shared/catalogue/amounts';
import { paragraph, type Sentence } from '../../shared/catalogue/joining';
import { t, type Amount, type PlainId } from '../../shared/catalogue/t';
import type { Words } from '../../shared/catalogue/words';
import type { CommandId } from '../../shared/controls/commands';
import { VEGAS } from '../../shared/game/tables';
import { activeIndex, handInPlay, ownHands, type TableView } from '../../shared/game/view';
import type { PracticeSetUp } from '../../shared/ipc/game';
import { howTo } from '../input/bindings';
import type { InputStyle } from '../session/devices';

/**
 * First 9 against a 10, which hits to 19 and wins. Then 11 against a 6, which doubles to 21. By ear there is a
 * third: eights against an ace, for insurance and a split.
 */
export const LESSON: PracticeSetUp = {
  table: VEGAS.id,
  bankroll: '100',
  cards: '5 T 4 7 T  6 6 5 K Q 9  8 A 8 6 T K',
};

export interface LessonProgress {
  /** The rounds dealt so far. */
  deals: number;
  byEar: boolean;
  style: InputStyle;
}

export interface LessonStep {
  /** What to do next. With none, the lesson is over. */
  command?: CommandId;
  text: Words;
}

const chip = (): Amount => moneyWords(5_00, 'USD');

/** "Click HIT, or press H", or just the key or the gesture for a player who is using those. */
function how(command: CommandId, { phase }: TableView, { style, byEar }: LessonProgress): Words {
  const gesture = style === 'gestures' && howTo(command, phase, style);
  const key = howTo(command, phase, 'keys') ?? '';
  if (gesture) return t('guide-how', { style, how: gesture });
  return byEar
    ? t('guide-how', { style: 'keys', how: key })
    : t('guide-click-or-press', { command, key, chip: chip() });
}

const ending = ({ style, byEar }: LessonProgress, ...summary: Sentence[]): LessonStep => ({
  text: paragraph(
    ...summary,
    byEar && t('guide-offer-blindfold', { style }),
    t('guide-leave', { style, isByEar: byEar }),
  ),
});

/** The command and the reason for it, in a hand that is being played. */
function playAt(view: TableView, deals: number): [CommandId, PlainId] {
  const { phase, refusals } = view;
  if (phase === 'insurance') return ['decline', 'guide-insurance'];
  if (deals === 1)
    return (handInPlay(view)?.total.points ?? 0) < 17 ? ['hit', 'guide-hit'] : ['stand', 'guide-stand'];
  if (deals === 2) return refusals.double ? ['hit', 'guide-cannot-double'] : ['double', 'guide-double'];
  if (ownHands(view).length > 1)
    return ['stand', activeIndex(view) === 0 ? 'guide-first-split-hand' : 'guide-second-split-hand'];
  return refusals.split ? ['stand', 'guide-cannot-split'] : ['split', 'guide-split'];
}

export function stepAt(view: TableView, progress: LessonProgress): LessonStep {
  const { deals, byEar, style } = progress;
  const rounds = byEar ? 3 : 2;
  const ask = (command: CommandId, ...before: Words[]): LessonStep => ({
    command,
    text: paragraph(...before, how(command, view, progress)),
  });
  if (deals > rounds || (deals === rounds && view.phase === 'betting'))
    return ending(progress, t('guide-still-practice'));
  if (view.phase === 'betting') {
    if (view.bet > 0) return ask('deal', t('guide-deal'));
    return deals === 0
      ? ask('chip5', t('guide-first-bet', { chip: chip() }))
      : ask('repeatBet', t('guide-same-bet'));
  }
  if (view.phase !== 'over') {
    const [command, reason] = playAt(view, deals);
    return ask(command, t(reason));
  }
  const result = t(deals === 1 ? 'guide-first-result' : 'guide-second-result');
  if (deals === rounds) return ending(progress, !byEar && result, t('guide-summary', { isByEar: byEar }));
  return ask(
    // By touch, the first time shows how to change the bet, and the second how to keep it.
    style === 'gestures' && deals === 1 ? 'nextRound' : 'deal',
    result,
    t(deals + 1 < rounds ? 'guide-play-again' : 'guide-one-more'),
  );
}
