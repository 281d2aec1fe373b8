import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus'

/** A campaign, or anything else that keeps a generator's state. */
export interface DiceCup {
  dice: number[]
}

export function seededDice(seed: number): number[] {
  const generator = xoroshiro128plus(seed)
  // Close seeds give close first rolls until the state is stirred.
  generator.jump()
  return [...generator.getState()]
}

export function rollDie(cup: DiceCup, sides: number): number {
  const generator = xoroshiro128plusFromState(cup.dice)
  const face = uniformInt(generator, 1, sides)
  cup.dice = [...generator.getState()]
  return face
}

export function pickOne<Item>(cup: DiceCup, items: readonly Item[]): Item {
  return items[rollDie(cup, items.length) - 1]!
}
