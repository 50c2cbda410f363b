import { createHash } from "node:crypto";

/** Random choices that follow from a seed alone. */
export class Dice {
  readonly #seed: string;
  #throws = 0;

  constructor(seed: string) {
    this.#seed = seed;
  }

  /** A whole number from 0 up to but not including `limit`. */
  below(limit: number): number {
    return createHash("sha256").update(`${this.#seed}/${this.#throws++}`).digest().readUInt32BE() % limit;
  }

  chance(percent: number): boolean {
    return this.below(100) < percent;
  }

  pick<const Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)] as Item;
  }

  /** One of the items `percent` times in a hundred, and otherwise nothing. */
  maybe<const Item>(percent: number, items: readonly Item[]): Item | undefined {
    return this.chance(percent) ? this.pick(items) : undefined;
  }

  /** From one to `most` different items. */
  some<const Item>(most: number, items: readonly Item[]): Item[] {
    return [...new Set(Array.from({ length: 1 + this.below(most) }, () => this.pick(items)))];
  }
}
