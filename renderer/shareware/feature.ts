import type { Feature } from '../session/feature';
import type { Session } from '../session/session';
import { AboutWindow } from './about';
import { RegisterDialog } from './register';
import { SHAREWARE } from './topics';

export const sharewareFeature = (session: Session): Feature<'shareware'> => ({
  elements: { 'vb-about': AboutWindow, 'vb-register': RegisterDialog },
  topics: [SHAREWARE],
  commands: {
    about: () => session.open(AboutWindow),
    register: () => session.open(RegisterDialog),
  },
});
