import type { Clock } from '../core/clock';

/** Runs as the real clock does, and can be put forward. */
export class JumpingClock implements Clock {
  private offset = 0;

  now(): Date {
    return new Date(Date.now() + this.offset);
  }

  jump(milliseconds: number): void {
    this.offset += milliseconds;
  }

  jumpTo(time: string | Date): void {
    this.offset = new Date(time).getTime() - Date.now();
  }
}
