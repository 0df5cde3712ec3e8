/** The first page, the last, and those within `delta` of the current one. */
export function pagesAround(current: number, total: number, delta: number): number[] {
  const around = Array.from({ length: delta * 2 + 1 }, (_, index) => current - delta + index);
  return [...new Set([1, ...around, total])].filter((page) => page >= 1 && page <= total);
}
