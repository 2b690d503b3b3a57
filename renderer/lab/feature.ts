import type { Feature } from '../session/feature';
import type { Session } from '../session/session';
import { CountPlot } from './count-plot';
import { Draft } from './draft';
import { FanPlot } from './fan-plot';
import { Runs } from './runs';
import { LAB_TOPICS } from './topics';
import { LabWindow } from './window';

export function labFeature(session: Session): Feature<'lab'> {
  const { windows } = session.mac;
  // These outlast the window.
  const [draft, runs] = [new Draft(session.store), new Runs(session)];
  return {
    elements: { 'vb-lab': LabWindow, 'vb-count-plot': CountPlot, 'vb-fan-plot': FanPlot },
    topics: LAB_TOPICS,
    commands: { lab: () => windows.show(windows.find(LabWindow) ?? new LabWindow(session, draft, runs)) },
  };
}
