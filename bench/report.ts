import type { Browser } from "@playwright/test";
import type { Camp } from "../e2e/support/camp.ts";

/** One benchmark. It gets a running site and a browser, and prints its results. */
export type Part = (rig: { camp: Camp; browser: Browser }) => Promise<void>;

export const median = (values: number[]) =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;

/**
 * Runs each measurement once in every round, so that a period in which the machine is slow affects them all equally. It
 * returns one list of results for each measurement.
 */
export async function interleaved<T>(rounds: number, measurements: (() => Promise<T>)[]): Promise<T[][]> {
  const results = measurements.map((): T[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [i, measure] of measurements.entries()) results[i]?.push(await measure());
  }
  return results;
}

export function report(title: string, rows: Record<string, Record<string, number | string>>) {
  console.log(`\n${title}`);
  console.table(rows);
}

export const round = (value: number, digits = 0) => Number(value.toFixed(digits));
