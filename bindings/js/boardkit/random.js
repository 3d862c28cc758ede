/** Random numbers that depend on a seed alone, for `Rules.resample`. The generator is sfc32. */
export class Random {
  #a;
  #b;
  #c = 0;
  #counter = 1;

  /** @param {number} low @param {number} high The halves of a 64-bit seed. */
  constructor(low, high) {
    this.#a = low;
    this.#b = high;
    for (let round = 0; round < 12; round++) {
      this.next();
    }
  }

  /** As `Math.random`: from 0 to below 1. */
  next() {
    const result = (this.#a + this.#b + this.#counter++) | 0;
    this.#a = this.#b ^ (this.#b >>> 9);
    this.#b = (this.#c + (this.#c << 3)) | 0;
    this.#c = (((this.#c << 21) | (this.#c >>> 11)) + result) | 0;
    return (result >>> 0) / 2 ** 32;
  }

  /** A whole number from 0 to below `bound`. @param {number} bound */
  below(bound) {
    return Math.floor(this.next() * bound);
  }

  /** One of the items. @template T @param {ArrayLike<T>} items */
  choice(items) {
    return items[this.below(items.length)];
  }

  /** Shuffles the items in place, and gives them. @template {any[] | Uint8Array} T @param {T} items */
  shuffle(items) {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [items[last], items[other]] = [items[other], items[last]];
    }
    return items;
  }
}
