import type { Cents } from '../../shared/game/money';
import { shoeSize } from '../../shared/game/rules';
import { sum } from '../../shared/maths/sum';
import type { Round } from '../engine/state';

/** What the player bet at each table before its shoe had shown anything. After a launch it is the first bet that is seen. */
export class UsualStakes {
  private readonly byTable = new Map<string, Cents>();

  /** Gives the stake to set a round's own against. */
  note(table: string, { rules, shoe }: Round, stake: Cents): Cents {
    const usual = sum(shoe) === shoeSize(rules) ? stake : (this.byTable.get(table) ?? stake);
    this.byTable.set(table, usual);
    return usual;
  }
}
