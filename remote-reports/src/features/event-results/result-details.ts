import { type DeliveryResult, MAILED_NOT_CONFIRMED } from '@hearthline/shared-api/reports';
import { statusWord } from './delivery-status-badge';

/** Ties together the two calls to one person. An emergency makes both at once, any other send in turn. */
function otherCallOf(row: DeliveryResult, all: DeliveryResult[], isEmergency: boolean): string | undefined {
  const other =
    row.DeliveryMethod &&
    all.find((one) => one.ProfileId === row.ProfileId && one.DeliveryId !== row.DeliveryId);
  if (!other) return undefined;
  const outcome = statusWord(other.SharedStatus ?? other.Status);
  if (isEmergency) return `Their ${other.DeliveryMethod.toLowerCase()}: ${outcome}`;
  return row.DeliveryMethod === 'Mobile' ? `Land line tried next: ${outcome}` : 'Tried after their mobile';
}

export function detailsOf(row: DeliveryResult, all: DeliveryResult[], isEmergency: boolean): string {
  const { Keypress, Response, Error, Note, SharedStatus, DurationSeconds, Opened, Translation } = row;
  return [
    Keypress && `${row.DeliveryMethod ? `Pressed ${Keypress}` : 'Answered'}: ${Response}`,
    row.IsUnconfirmed && MAILED_NOT_CONFIRMED,
    Error,
    Note,
    SharedStatus && `That message: ${statusWord(SharedStatus)}`,
    otherCallOf(row, all, isEmergency),
    // A mail's translation is HTML, and too long for a cell.
    Translation && `In ${Translation.Language}${row.ToEmail ? '' : `: ${Translation.Text}`}`,
    DurationSeconds && `${DurationSeconds} s`,
    Opened && 'May have been opened',
  ]
    .filter(Boolean)
    .join(' · ');
}
