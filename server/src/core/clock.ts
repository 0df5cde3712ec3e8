/** The only source of the time, so that tests can make it jump. */
export interface Clock {
  now(): Date;
}

export const systemClock: Clock = { now: () => new Date() };

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const after = (start: Date, milliseconds: number): Date => new Date(start.getTime() + milliseconds);
