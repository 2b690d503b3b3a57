import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { lockOn } from '../../shared/career/challenges';
import { parseCode } from '../../shared/career/deals';
import type { Progress, Tournament } from '../../shared/career/progress';
import { CASINOS, type Casino } from '../../shared/career/tour';
import { checkPeople, TOURNAMENT_ROUNDS, TOURNAMENT_TERMS } from '../../shared/career/tournament';
import { VENUES, type Venue } from '../../shared/career/venues';
import { dollars } from '../../shared/catalogue/amounts';
import { tableName } from '../../shared/catalogue/names';
import { problemText } from '../../shared/catalogue/problem-text';
import { labelled, t } from '../../shared/catalogue/t';
import { tidyText } from '../../shared/controls/typed-text';
import { MAX_TYPED_LENGTH } from '../../shared/ipc/game';
import { Session } from '../session/session';
import { popUp, textField } from '../system7/controls';
import { FormDialog } from '../widgets/form-dialog';
import { sitDownAt } from './dealing';

const PLAYERS = ['0', '1', '2', '3', '4'] as const;

@customElement('vb-tournament')
export default class TournamentDialog extends FormDialog {
  protected readonly size = { width: 400 };
  protected readonly action = { id: 'tournament-play' as const, press: (): void => this.play() };

  private readonly unfinished: Tournament[];
  private readonly casinos: Casino[];
  /** One to go on with, or null for a new one. */
  @state() private earlier: Tournament | null;
  @state() private venue: Venue;
  @state() private headcount: number;
  private readonly names: string[];
  private code = '';

  /** It is set up as the last one was. */
  constructor(session: Session, progress: Progress) {
    super(session);
    const last = progress.tournaments.at(-1);
    this.unfinished = progress.tournaments.filter(({ isOver }) => !isOver).reverse();
    this.casinos = CASINOS.filter((casino) => !lockOn(casino, progress));
    this.earlier = last && !last.isOver && last.rounds.length > 0 ? last : null;
    this.venue = last?.venue ?? VENUES[0];
    this.headcount = Math.max(Object.keys(last?.people ?? {}).length, 1);
    this.names = PLAYERS.map(
      (player) => last?.people[player] ?? t('tournament-player', { number: Number(player) + 1 }),
    );
  }

  get heading(): string {
    return t('command-tournament');
  }

  private play(): void {
    const { session, venue } = this;
    const people = Object.fromEntries(
      PLAYERS.slice(0, this.headcount).map((player, index) => [
        player,
        (this.names[index] ?? '').slice(0, MAX_TYPED_LENGTH),
      ]),
    );
    const code = tidyText(this.code) === '' ? null : parseCode(this.code);
    const named = checkPeople(people);
    if (!this.earlier && !named.ok)
      return this.reject(
        problemText(named.problem),
        'player' in named.problem ? `person-${named.problem.player}` : undefined,
      );
    if (!this.earlier && code?.ok === false) return this.reject(problemText(code.problem), 'code');
    const setUp = this.earlier ?? { venue, people, code: code?.ok ? code.value : null };
    this.close();
    session.inTurn(() =>
      sitDownAt(
        session,
        session.ask.openTournament({ code: setUp.code, venue: setUp.venue, people: setUp.people }),
      ),
    );
  }

  private newOne(): TemplateResult {
    const names = this.headcount > 1 ? this.names.slice(0, this.headcount) : [];
    return html`${popUp({
      ...labelled('tournament-casino'),
      autofocus: this.unfinished.length === 0,
      options: this.casinos.map((casino) => [casino.venue, tableName(casino)]),
      value: this.venue,
      change: (venue) => (this.venue = venue),
    })}
    ${popUp({
      ...labelled('tournament-people'),
      options: PLAYERS.map((_, friends) => [friends + 1, t('tournament-people.option', { friends })]),
      value: this.headcount,
      change: (headcount) => (this.headcount = headcount),
    })}
    ${names.map((value, index) =>
      textField({
        label: t('tournament-persons-name', { friend: index }),
        help: t('tournament-persons-name.help'),
        name: `person-${index}`,
        value,
        input: (text) => (this.names[index] = text),
      }),
    )}
    ${textField({ ...labelled('tournament-code'), name: 'code', value: this.code, input: (text) => (this.code = text) })}`;
  }

  protected fields(): TemplateResult {
    const choices = this.unfinished.map(
      (each) =>
        [
          each,
          t('tournament-which.earlier', {
            code: each.code,
            round: each.rounds.length + 1,
            people: Math.max(Object.keys(each.people).length, 1),
          }),
        ] as const,
    );
    return html`<p class="note" data-describes>
        ${t('tournament-terms', { rounds: TOURNAMENT_ROUNDS, start: dollars(TOURNAMENT_TERMS.start) })}
      </p>
      <div class="fields">
        ${
          choices.length > 0
            ? popUp<Tournament | null>({
                ...labelled('tournament-which'),
                autofocus: true,
                options: [[null, t('tournament-which.new')], ...choices],
                value: this.earlier,
                change: (earlier) => (this.earlier = earlier),
              })
            : nothing
        }
        ${this.earlier ? nothing : this.newOne()}
      </div>
      ${this.earlier ? nothing : html`<p class="note">${t('tournament-code-note')}</p>`}`;
  }
}
