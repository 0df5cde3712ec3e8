import { CHANNEL_MESSAGES } from '@hearthline/shared-api/delivery';
import type { Forecast } from '@hearthline/shared-api/events';
import { counted } from './forecast-words';
import { NameList, Names } from './name-list';

/** Who gets nothing and why, then how many miss each channel. */
export function LeftOut({ forecast: { Skipped, Unreachable, UnreachableCount } }: { forecast: Forecast }) {
  if (Skipped.length === 0) return null;
  return (
    <NameList
      label="Who is left out"
      isWarning={UnreachableCount > 0}
      summary={
        UnreachableCount > 0
          ? `${counted(UnreachableCount, 'person', 'people')} cannot be reached`
          : 'Some people do not get it by every channel'
      }
    >
      <Names
        people={Unreachable.map((one) => ({ ...one, remark: one.Reasons.join(' · ') }))}
        total={UnreachableCount}
      />
      <ul>
        {Skipped.map(({ Channel, Reason, Count }) => (
          <li key={Channel + Reason}>
            {CHANNEL_MESSAGES[Channel]} skip {counted(Count, 'person', 'people')}: {Reason}
          </li>
        ))}
      </ul>
    </NameList>
  );
}
