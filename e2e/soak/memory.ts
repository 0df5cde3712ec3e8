import type { Member } from './cluster';

/** Shares of the run. Before the early span, heaps are still growing to their working size. */
const EARLY = [0.3, 0.35, 0.4, 0.45, 0.5];
const LATE = [0.78, 0.83, 0.88, 0.93, 0.98];
export const MAX_GROWTH = 1.25;

const median = (values: number[]) => values.sort((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;

/** Each process's resident memory, early and late in the sending. */
export async function watchMemory(members: Member[], reach: (share: number) => Promise<void>) {
  async function typicalBytes(member: Member, shares: number[]) {
    const readings = [];
    for (const share of shares) readings.push(await reach(share).then(member.residentBytes));
    return median(readings.filter((bytes) => bytes !== undefined));
  }
  return Promise.all(
    members.map(async (member) => ({
      name: member.name,
      early: await typicalBytes(member, EARLY),
      late: await typicalBytes(member, LATE),
    })),
  );
}
