import { describeOutcome, type PersonReach } from '@hearthline/shared-api/reports';
import { useActiveSession } from '@hearthline/shared-auth';

export function describeMessage(message: PersonReach['Messages'][number]): string {
  const { Channel, Status, Reason, Response, IsShared, IsResend, IsSandbox, IsUnconfirmed } = message;
  return [
    `${IsResend ? 'Sent again: ' : ''}${describeOutcome(Channel, Status, IsSandbox, IsUnconfirmed)}`,
    IsShared && `shared ${Channel === 'Email' ? 'address' : 'number'}`,
    Reason,
    Response && `answered “${Response}”`,
  ]
    .filter(Boolean)
    .join(' · ');
}

/** "Family of Ada Lee", "Resident, room 12" */
export function useDescribePerson(): (person: PersonReach) => string {
  const { UserTypeMappings } = useActiveSession().info.AccountDetail;
  return ({ UserType, Room, RelativeOf }) =>
    UserTypeMappings[UserType] +
    (RelativeOf.length > 0 ? ` of ${RelativeOf.join(', ')}` : '') +
    (Room && `, room ${Room}`);
}
