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
  const news = [
    reading.kind === 'damaged'
      ? `Your saved game was damaged: ${reading.cause}. It is kept in the data folder as ${main.setAside()}.`
      : 'Your saved game was missing.',
  ];
  if (copy.kind === 'damaged') news.push(`The backup was damaged too, and is kept as ${backup.setAside()}.`);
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

/** Finds the best game that the two files hold, and never deletes or overwrites one that it cannot read. */
export function openSavedGame(main: SaveFile, backup: SaveFile): Opened {
  const reading = main.read();
  if (reading.kind === 'good') {
    const names = reading.resetSettings.join(', ');
    const notices = names ? [`A saved setting had a bad value and is back to its default: ${names}.`] : [];
    return { game: reading.game, origin: 'saved', notices };
  }
  try {
    return lockedBy(reading) ?? recover(main, reading, backup);
  } catch (error) {
    return locked(`Your saved game is damaged and could not be set aside, because ${diskCause(error)}.`);
  }
}
