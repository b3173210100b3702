// Permutations of 0 to n - 1, numbered in lexicographic order by their Lehmer rank.

/**
 * @param {number} n
 * @returns {number}
 */
export function factorial(n) {
  return n <= 1 ? 1 : n * factorial(n - 1);
}

/**
 * For each item, how many smaller ones come after it.
 * @param {readonly number[]} items
 */
export function lehmerDigits(items) {
  return items.map((item, place) => {
    let digit = 0;
    for (let later = place + 1; later < items.length; later++) digit += Number(items[later] < item);
    return digit;
  });
}

/** @param {readonly number[]} items */
export function rankOf(items) {
  return lehmerDigits(items).reduce((rank, digit, i) => rank * (items.length - i) + digit, 0);
}

/**
 * 1 if an odd number of pairs are out of order, and else 0.
 * @param {readonly number[]} items
 */
export function parityOf(items) {
  return lehmerDigits(items).reduce((sum, digit) => sum + digit, 0) % 2;
}

/**
 * @param {number} rank
 * @param {number} length
 */
export function permutationOf(rank, length) {
  const unplaced = Array.from({ length }, (_, item) => item);
  return Array.from({ length }, (_, place) => {
    const digit = Math.floor(rank / factorial(length - 1 - place)) % (length - place);
    return unplaced.splice(digit, 1)[0];
  });
}
