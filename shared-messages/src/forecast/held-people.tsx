import type { Forecast } from '@hearthline/shared-api/events';
import { Checkbox } from '@hearthline/shared-ui';
import { counted } from './forecast-words';
import { NameList, Names } from './name-list';

/** The sender's choice to send during the account's quiet hours. */
export interface QuietHoursChoice {
  isIgnored: boolean;
  onChange: (isIgnored: boolean) => void;
}

const clock = new Intl.DateTimeFormat('en-US', { timeStyle: 'short', timeZone: 'UTC' });
const untilWords = ({ Until, IsOwnWindow }: Forecast['HeldPeople'][number]) =>
  `until ${clock.format(new Date(`2000-01-01T${Until}Z`))}, for ${IsOwnWindow ? 'their own do-not-call hours' : 'quiet hours'}`;

/** Whose texts and calls will wait, with the offer to send to them now. */
export function HeldPeople({ forecast, choice }: { forecast: Forecast; choice?: QuietHoursChoice }) {
  const { HeldPeople: people, HeldPeopleCount: total, HeldByQuietHours } = forecast;
  return (
    <>
      {total > 0 && people.length > 0 && (
        <NameList
          label="Who is held"
          isWarning
          summary={`Who must wait: ${counted(total, 'person', 'people')}`}
        >
          <Names people={people.map((one) => ({ ...one, remark: untilWords(one) }))} total={total} />
        </NameList>
      )}
      {choice && (HeldByQuietHours > 0 || choice.isIgnored) && (
        <Checkbox mt="1" color="fg" checked={choice.isIgnored} onChange={choice.onChange}>
          Send during quiet hours, without waiting
        </Checkbox>
      )}
    </>
  );
}
