import type { Profile } from '@hearthline/shared-api/people';

export const fullName = ({ FirstName, LastName }: Pick<Profile, 'FirstName' | 'LastName'>) =>
  `${FirstName} ${LastName}`;

export const countOfProfiles = (count: number) =>
  `${count.toLocaleString('en-US')} ${count === 1 ? 'profile' : 'profiles'}`;

export const isInactiveOn = (day: string, { IsInactive, InactiveStartDate, InactiveEndDate }: Profile) =>
  IsInactive && (InactiveStartDate ?? day) <= day && day <= (InactiveEndDate ?? day);

/** 21:30 as 9:30 PM. */
export function clockTime(time: string): string {
  const hour = Number(time.slice(0, 2));
  return `${hour % 12 || 12}${time.slice(2)} ${hour < 12 ? 'AM' : 'PM'}`;
}

export const deleteLabel = (relatives: number) =>
  relatives > 0 ? `Delete, and archive ${relatives} ${relatives === 1 ? 'relative' : 'relatives'}` : 'Delete';
