/** The item at an index that the caller knows to exist. */
export function at<T>(items: ArrayLike<T>, index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item at index ${index} of ${items.length}.`);
  return item;
}

/** 0, 1 … length − 1. */
export const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** The first item of the highest value. Each is valued once, in order. */
export function bestBy<T>(items: readonly T[], valueOf: (item: T) => number): T {
  const values = items.map((item) => valueOf(item));
  return at(items, values.indexOf(Math.max(...values)));
}
