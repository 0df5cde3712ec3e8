import type { ImportProgress } from '@hearthline/shared-api/people';
import { Progress } from '@hearthline/shared-ui';

const STEPS = { Reading: 'Reading the rows', Matching: 'Comparing with your profiles', Saving: 'Saving' };

export function ProgressBar({ progress }: { progress?: ImportProgress }) {
  const percent =
    progress && progress.Step !== 'Matching' ? Math.floor((100 * progress.Done) / progress.Total) : null;
  const step = progress ? STEPS[progress.Step] : 'Opening the file';
  return (
    <Progress.Root value={percent} colorPalette="brand" size="sm">
      <Progress.Label mb="1">{percent === null ? `${step}…` : `${step}: ${percent}%`}</Progress.Label>
      <Progress.Track aria-label={step}>
        <Progress.Range />
      </Progress.Track>
    </Progress.Root>
  );
}
