import { paragraph } from '../../shared/catalogue/joining';
import { t } from '../../shared/catalogue/t';
import type { Words } from '../../shared/catalogue/words';
import type { Platform } from '../../shared/controls/platform';
import type { Snapshot, Update } from '../../shared/game/snapshot';
import type { InputStyle } from '../session/devices';
import { dailyNews } from './daily-news';
import { houseNews, narrate } from './narration';
import { roundReport } from './reports';

/** Tells each update, and remembers what the player may need to hear again. */
export class Teller {
  /** The game as the last round at this table left it. */
  lastRound: Snapshot | null = null;
  /** The latest news. It follows any refusal, since the key that was refused may have cut it off. */
  recap: Words = '';
  private houseNews: Words = '';

  constructor(private readonly platform: Platform) {}

  private recapOf(snapshot: Snapshot): Words {
    const { view, challenge } = snapshot;
    if (view.phase === 'betting') return '';
    const isDaily = challenge?.kind === 'daily';
    const [table, house] = isDaily
      ? [paragraph(...dailyNews(snapshot, challenge)), '']
      : [roundReport(snapshot), this.houseNews];
    // Where a hand stands is true whenever it is said. What has happened must not sound as if it had happened again.
    const again = (news: Words): Words => news && t('narration-again', { news });
    return view.phase === 'over' ? again(paragraph(table, house)) : paragraph(table, again(house));
  }

  tell(update: Update, style: InputStyle): Words {
    const { snapshot, events, arrived } = update;
    const text = narrate(update, style, this.platform, this.recap);
    if (arrived || events.length > 0) this.houseNews = houseNews(update);
    if (arrived) this.lastRound = null;
    if (snapshot.view.phase === 'over') this.lastRound = snapshot;
    this.recap = this.recapOf(snapshot);
    return text;
  }
}
