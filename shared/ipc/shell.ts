import * as v from 'valibot';
import type { Result } from '../result';
import { channel } from './channel';

export const EDITS = ['undo', 'cut', 'copy', 'paste', 'selectAll'] as const;

const MAX_PICTURE_BYTES = 4 * 1024 * 1024;
const PNG_SIGNATURE = [0x89, 0x50, 0x4e, 0x47];

const Picture = v.pipe(
  v.instance(Uint8Array),
  v.check((bytes) => bytes.length <= MAX_PICTURE_BYTES, 'The picture is over 4 MB'),
  v.check((bytes) => PNG_SIGNATURE.every((byte, at) => bytes[at] === byte), 'The picture is not a PNG'),
);

export type Resized = 'zoomedIn' | 'zoomedOut' | 'fullScreenOn' | 'fullScreenOff' | 'enlarged' | 'restored';

export const SHELL_CHANNELS = {
  quit: channel(v.undefined()).answers<undefined>(),
  edit: channel(v.picklist(EDITS)).answers<undefined>(),
  resize: channel(v.picklist(['zoomIn', 'zoomOut', 'fullScreen', 'maximise'])).answers<Result<Resized>>(),
  // The renderer names a way to share, never a text or an address.
  share: channel(v.picklist(['copy', 'x', 'facebook'])).answers<Result<null>>(),
  /** Null if the player cancels. */
  savePicture: channel(Picture).answers<Result<{ file: string } | null>>(),
};
