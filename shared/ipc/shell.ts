import * as v from 'valibot';
import type { Language } from '../catalogue/t';
import { COMMAND_IDS } from '../controls/commands';
import type { DiskCause } from '../game/problems';
import type { Result } from '../result';
import { channel } from './channel';

export const EDITS = ['undo', 'cut', 'copy', 'paste', 'selectAll'] as const;

const MAX_PICTURE_BYTES = 4 * 1024 * 1024;
const MAX_PAGE_LENGTH = 200_000;
const PNG_SIGNATURE = [0x89, 0x50, 0x4e, 0x47];

const Picture = v.pipe(
  v.instance(Uint8Array),
  v.check((bytes) => bytes.length <= MAX_PICTURE_BYTES, 'The picture is over 4 MB'),
  v.check((bytes) => PNG_SIGNATURE.every((byte, at) => bytes[at] === byte), 'The picture is not a PNG'),
);

/** The folder is named only if the player did not choose it. */
export interface SavedFile {
  file: string;
  folder?: string;
}

export type Resized = 'zoomedIn' | 'zoomedOut' | 'fullScreenOn' | 'fullScreenOff';

export const SHELL_CHANNELS = {
  /** If the game cannot be saved, it gives the cause and does not quit, unless it is told to anyway. */
  quit: channel(v.optional(v.literal('anyway'))).answers<DiskCause | null>(),
  /** While a window has unsaved edits, closing the game's own window asks first. */
  holdsEdits: channel(v.boolean()).answers<undefined>(),
  /** The commands that the page's windows or focus rule out, for the native menu. */
  dimCommands: channel(
    v.pipe(v.array(v.picklist(COMMAND_IDS)), v.maxLength(COMMAND_IDS.length)),
  ).answers<undefined>(),
  edit: channel(v.picklist(EDITS)).answers<undefined>(),
  resize: channel(v.picklist(['zoomIn', 'zoomOut', 'fullScreen'])).answers<Result<Resized>>(),
  // The renderer names a way to share, never a text or an address.
  share: channel(v.picklist(['copy', 'x', 'facebook'])).answers<Result<null>>(),
  /** The result of a day's deal or, with null, of the deal on the table. */
  copyDealResult: channel(v.strictObject({ date: v.nullable(v.pipe(v.string(), v.isoDate())) })).answers<
    Result<null>
  >(),
  /** These two give null if the player cancels. */
  savePage: channel(
    v.strictObject({
      kind: v.picklist(['chart', 'trip']),
      html: v.pipe(v.string(), v.maxLength(MAX_PAGE_LENGTH)),
    }),
  ).answers<Result<SavedFile | null>>(),
  savePicture: channel(Picture).answers<Result<SavedFile | null>>(),
};

export const MAX_CAUSE_LENGTH = 500;

export interface StartFailure {
  /** The error's own message. */
  cause: string;
  folder: string;
}

/** These are answered even when the rest of main could not start. */
export const FAILURE_CHANNELS = {
  language: channel(v.undefined()).answers<Language>(),
  /** The page gives the error that it met, and is told the first cause. */
  startFailed: channel(v.pipe(v.string(), v.maxLength(MAX_CAUSE_LENGTH))).answers<StartFailure>(),
};
