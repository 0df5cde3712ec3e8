import { listCalendarEntries } from '@hearthline/shared-api';
import { useRefresh } from '@hearthline/shared-auth';
import { toast } from '@hearthline/shared-ui';

/** Makes a change and says how it went. A refusal often means that the calendar is stale, so it reloads either way. */
export function useChange() {
  const refresh = useRefresh();
  return async <Answer>(change: () => Promise<Answer>, success: string | ((answer: Answer) => string)) => {
    try {
      const answer = await change();
      toast.success(typeof success === 'string' ? success : success(answer));
    } catch (error) {
      toast.error(error);
    }
    await refresh(listCalendarEntries);
  };
}
