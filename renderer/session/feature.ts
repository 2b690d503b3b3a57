import type { CommandOf, FeatureName } from '../../shared/commands';
import type { Action } from '../../shared/play';
import type { InputClaim } from './devices';
import type { Topic } from './topic';

/** A promise that is returned holds up the input behind it. */
export type Handler = () => unknown;

/** Runs before a play is sent to the engine, and gives whether the play may go ahead. */
export type PlayStep = (action: Action) => Promise<boolean> | boolean;

/** The same, before a round is dealt. */
export type DealStep = () => Promise<boolean> | boolean;

/** All that one folder adds to the game. */
export interface Feature<Name extends FeatureName> {
  /** A handler for each command that the command table gives to this feature, and for no other. */
  commands: Record<CommandOf<Name>, Handler>;
  /** For those that depend on more than the game: why each cannot be done now, or null. */
  whyDimmed?: Partial<Record<CommandOf<Name>, () => string | null>>;
  /** Its windows and other custom elements, by tag. */
  elements?: Record<string, CustomElementConstructor>;
  topics?: readonly Topic[];
  beforePlay?: PlayStep;
  beforeDeal?: DealStep;
  /** Its own uses for input while the table has the focus. */
  ownInput?: InputClaim[];
  /** Called once the game is known, before the table is first announced. */
  start?: () => void;
}

export type Features = { [Name in FeatureName]: Feature<Name> };
