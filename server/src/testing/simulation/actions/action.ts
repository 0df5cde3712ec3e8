import type { Dice } from '../dice';
import type { Model } from '../model/model';
import type { DueWork } from '../world/due-work';
import type { World } from '../world/world';

export interface Scene {
  model: Model;
  world: World;
  dice: Dice;
  /** The step's number in its life, from which names and marks are made. */
  step: number;
  /** Adds the step's line to the story. Call it before acting, so that a failure has its line. */
  tell(line: string): void;
  /** Lets the server work, and holds what it sent against the model. Every step ends with this. */
  catchUp(isStuck?: (due: DueWork) => Partial<DueWork>): Promise<void>;
  /** Puts the clock forward, to a whole minute. */
  passTo(time: number): void;
}

export interface Action {
  /** How often it is chosen, against the others that apply. */
  weight: number;
  applies(model: Model): boolean;
  /** Acts on the world, and makes the same change in the model. */
  run(scene: Scene): Promise<void>;
}

/** An action on one of some candidates, which applies while there are any. */
export function onOneOf<Thing extends string | { key: string }>(
  candidates: (model: Model) => Thing[],
  weight: number,
  run: (scene: Scene, chosen: Thing) => Promise<void>,
): Action {
  return {
    weight,
    applies: (model) => candidates(model).length > 0,
    run: (scene) => run(scene, scene.dice.one(candidates(scene.model))),
  };
}
