import { type Standing, STANDING_LABELS } from '@hearthline/shared-api/reports';
import { StatusBadge, type Tone } from '@hearthline/shared-ui';

const TONES: Record<Standing, Tone> = {
  NobodyReached: 'error',
  Waiting: 'info',
  ResidentOnly: 'warning',
  FamilyReached: 'success',
};

export function StandingBadge({ standing, count }: { standing: Standing; count?: number }) {
  return (
    <StatusBadge tone={TONES[standing]}>
      {STANDING_LABELS[standing]}
      {count !== undefined && `: ${count.toLocaleString('en-US')}`}
    </StatusBadge>
  );
}
