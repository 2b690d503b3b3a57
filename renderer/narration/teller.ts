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
  private latest: Snapshot | null = null;
  /** The last update in which anything happened. */
  private news: Update | null = null;

  constructor(private readonly platform: Platform) {}

  /** The latest news. It follows any refusal, since the key that was refused may have cut it off. */
  get recap(): Words {
    const { latest: snapshot, news } = this;
    if (!snapshot || snapshot.view.phase === 'betting') return '';
    const { view, challenge } = snapshot;
    const isDaily = challenge?.kind === 'daily';
    const [table, house] = isDaily
      ? [paragraph(...dailyNews(snapshot, challenge)), '']
      : [roundReport(snapshot), news ? houseNews(news) : ''];
    // Where a hand stands is true whenever it is said. What has happened must not sound as if it had happened again.
    const again = (words: Words): Words => words && t('narration-again', { news: words });
    return view.phase === 'over' ? again(paragraph(table, house)) : paragraph(table, again(house));
  }

  tell(update: Update, style: InputStyle): Words {
    const { snapshot, events, arrived } = update;
    const text = narrate(update, style, this.platform, update.refusal ? this.recap : '');
    if (arrived || events.length > 0) this.news = update;
    if (arrived) this.lastRound = null;
    if (snapshot.view.phase === 'over') this.lastRound = snapshot;
    this.latest = snapshot;
    return text;
  }
}
