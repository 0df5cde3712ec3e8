import { listCalendarEntries } from '@hearthline/shared-api/events';
import { type Send, toast, useWrite } from '@hearthline/shared-ui';

/** Changes an entry of the calendar, and says how it went. */
export function useChange() {
  const write = useWrite({ refresh: [listCalendarEntries], isPerItem: true });
  return <Answer>(change: (send: Send) => Promise<Answer>, success: string | ((answer: Answer) => string)) =>
    write.run(async (send) => {
      const answer = await change(send);
      toast.success(typeof success === 'string' ? success : success(answer));
    });
}
