import { clipboard, shell } from 'electron';
import { streaksOf } from '../../shared/career/calendar';
import { isAnswered } from '../../shared/career/daily';
import { isFinished, resultOfDeal } from '../../shared/career/deals';
import { boastOf, dailyBoast, dealBoast } from '../../shared/catalogue/share-text';
import { written } from '../../shared/catalogue/words';
import type { Snapshot } from '../../shared/game/snapshot';
import { failure, success, type Result } from '../../shared/result';
import { Game } from '../game/game';

const PAGES = {
  x: (text: string): string => `https://x.com/intent/post?text=${encodeURIComponent(text)}`,
  // Its share page takes nothing but the address of a web page, and a hand has none.
  facebook: (): string => 'https://www.facebook.com/',
};

/** The sentence and the address are both made here, from the round on the table. */
export async function share(how: 'copy' | keyof typeof PAGES, snapshot: Snapshot): Promise<Result<null>> {
  const text = written(boastOf(snapshot) ?? '');
  if (!text) return failure({ code: 'nothingToShare' });
  if (how !== 'x') await clipboard.writeText(text);
  if (how === 'copy') return success(null);
  try {
    await shell.openExternal(PAGES[how](text));
  } catch {
    return failure({ code: 'noBrowser' });
  }
  return success(null);
}

function resultText(
  { progress, challenge }: Pick<Game, 'progress' | 'challenge'>,
  date: string | null,
): string | null {
  const { calendar, days, today } = progress;
  if (date === null && challenge?.kind === 'deal')
    return isFinished(challenge) ? dealBoast(challenge.code, resultOfDeal(challenge.rounds)) : null;
  // A day's result is always that of its first try.
  const wanted = date ?? (challenge?.kind === 'daily' ? challenge.date : '');
  const [day, old] = [days[wanted], calendar[wanted]];
  if (day && isAnswered(day)) return dailyBoast(wanted, day, streaksOf(progress, today).present);
  return old ? dealBoast(wanted, old) : null;
}

export async function copyDealResult(game: Game, date: string | null): Promise<Result<null>> {
  const text = resultText(game, date);
  if (text === null) return failure({ code: 'noDealResult' });
  await clipboard.writeText(text);
  return success(null);
}
