import { diskCause } from './disk-errors';
import { emptyGame, type SavedGame } from './format';
import type { FileReading, SaveFile } from './save-file';

export interface Opened {
  game: SavedGame;
  /** `locked` means that the files must be left alone, so nothing is saved. */
  origin: 'first' | 'saved' | 'recovered' | 'locked';
  notices: string[];
}

const locked = (reason: string): Opened => ({
  game: emptyGame(),
  origin: 'locked',
  notices: [`${reason} It has been left untouched. You can play, but nothing will be saved.`],
});

function lockedBy(reading: FileReading): Opened | null {
  if (reading.kind === 'newer') return locked('Your saved game is from a newer version of Vegas Blackjack.');
  return reading.kind === 'unreadable'
    ? locked(`Your saved game could not be read, because ${reading.cause}.`)
    : null;
}

function recover(main: SaveFile, reading: FileReading, backup: SaveFile): Opened {
  const copy = backup.read();
  if (reading.kind === 'missing' && copy.kind === 'missing')
    return { game: emptyGame(), origin: 'first', notices: [] };
  const stop = lockedBy(copy);
  if (stop) return stop;
  if (reading.kind === 'damaged') main.setAside();
  if (copy.kind === 'damaged') backup.setAside();
  const news = [
    reading.kind === 'damaged'
      ? `Your saved game was damaged: ${reading.cause}. It has been set aside in the data folder.`
      : 'Your saved game was missing.',
  ];
  if (copy.kind === 'damaged') news.push('The backup was damaged, and has been set aside.');
  news.push(
    copy.kind === 'good'
      ? 'Play resumes from the backup.'
      : 'With no backup to resume from, this is a new game.',
  );
  return {
    game: copy.kind === 'good' ? copy.game : emptyGame(),
    origin: 'recovered',
    notices: [news.join(' ')],
  };
}

function resetNotices(settings: string[]): string[] {
  if (settings.length === 0) return [];
  const names = settings.join(', ').replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return settings.length === 1
    ? [`A saved setting had a bad value and is back to its default: ${names}.`]
    : [`Some saved settings had bad values and are back to their defaults: ${names}.`];
}

/** Finds the best game that the two files hold, and never deletes or overwrites one that it cannot read. */
export function openSavedGame(main: SaveFile, backup: SaveFile): Opened {
  const reading = main.read();
  if (reading.kind === 'good') {
    return { game: reading.game, origin: 'saved', notices: resetNotices(reading.resetSettings) };
  }
  try {
    return lockedBy(reading) ?? recover(main, reading, backup);
  } catch (error) {
    return locked(`Your saved game is damaged and could not be set aside, because ${diskCause(error)}.`);
  }
}
