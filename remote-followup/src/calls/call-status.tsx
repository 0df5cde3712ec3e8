import {
  FLAG_REASONS,
  REVIEW_REASON_LABELS,
  type ReviewReason,
  type SurveyCall,
} from '@hearthline/shared-api/followup';
import { StatusBadge } from '@hearthline/shared-ui';
import { CircleAlert, Flag, PhoneCall, PhoneOff } from 'lucide-react';

export const isDueByHand = (call: SurveyCall) =>
  call.CallType === 'Manual' &&
  call.TelephonyStatus === 'Incomplete' &&
  Date.parse(call.SendDateTimeUtc) <= Date.now();

export function CallStatus({ call }: { call: SurveyCall }) {
  if (call.ReviewRequired)
    return (
      <StatusBadge tone="error" icon={CircleAlert}>
        Needs review
      </StatusBadge>
    );
  if (call.TelephonyStatus === 'Cancelled')
    return (
      <StatusBadge tone="neutral" icon={PhoneOff}>
        Cancelled
      </StatusBadge>
    );
  if (call.TelephonyStatus === 'Complete')
    return <StatusBadge tone="success">{call.ReviewedBy ? 'Reviewed' : 'Complete'}</StatusBadge>;
  if (isDueByHand(call))
    return (
      <StatusBadge tone="warning" icon={PhoneCall}>
        Call is due
      </StatusBadge>
    );
  if (call.NextAttemptUtc) return <StatusBadge tone="info">Will try again</StatusBadge>;
  if (call.HasStarted)
    return (
      <StatusBadge tone="info" icon={PhoneCall}>
        In progress
      </StatusBadge>
    );
  return <StatusBadge tone="info">Scheduled</StatusBadge>;
}

export function ReasonBadges({ reasons }: { reasons: ReviewReason[] }) {
  return reasons.map((reason) => {
    const isFlag = FLAG_REASONS.includes(reason);
    return (
      <StatusBadge key={reason} tone={isFlag ? 'error' : 'warning'} icon={isFlag ? Flag : undefined}>
        {REVIEW_REASON_LABELS[reason]}
      </StatusBadge>
    );
  });
}
