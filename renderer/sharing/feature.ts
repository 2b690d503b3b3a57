import type { Feature } from '../session/feature';
import type { Session } from '../session/session';
import { ShareDialog } from './dialog';

export const sharingFeature = (session: Session): Feature<'sharing'> => ({
  elements: { 'vb-share': ShareDialog },
  commands: { share: () => session.open(ShareDialog) },
});
