import { useActiveSession } from '@hearthline/shared-auth';
import {
  BROADCAST_CATEGORY,
  type EventForm,
  hasRecipients,
  type MessageValues,
  valuesOf,
} from '@hearthline/shared-messages';
import { useState } from 'react';
import { asBroadcast, NO_WORDS, type Starter } from './starter';

const recipientsOf = ({ GroupIds, ProfileIds, IncludeFamilies }: MessageValues) => ({
  GroupIds,
  ProfileIds,
  IncludeFamilies,
});
const wordsOf = ({ plain, blanks }: Pick<MessageValues, 'plain' | 'blanks'>) => [plain, blanks];
const isSame = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

interface Start {
  starter: Starter;
  /** The form as the starter left it. */
  values: MessageValues;
  /** The sender's own recipients, where the starter's took their place. */
  replaced?: ReturnType<typeof recipientsOf>;
}

/** The template or blueprint that a broadcast began from. When it goes, all that it brought goes with it. */
export function useStarter({ values, change }: EventForm) {
  const { info } = useActiveSession();
  const [start, setStart] = useState<Start>();
  const hasItsRecipients = Boolean(
    start?.replaced && isSame(recipientsOf(values), recipientsOf(start.values)),
  );

  function startFrom(starter: Starter | undefined) {
    const own = (hasItsRecipients && start?.replaced) || recipientsOf(values);
    const fresh = valuesOf(
      starter ? asBroadcast(starter) : { Category: BROADCAST_CATEGORY, plain: NO_WORDS },
      info,
    );
    const next = {
      ...fresh,
      StartDate: values.StartDate,
      SendTime: values.SendTime,
      ...(!hasRecipients(fresh) && own),
    };
    change(next);
    setStart(starter && { starter, values: next, replaced: hasRecipients(fresh) ? own : undefined });
  }

  return {
    starter: start?.starter,
    startFrom,
    hasItsRecipients,
    hasOwnWords: !isSame(wordsOf(values), wordsOf(start?.values ?? { plain: NO_WORDS, blanks: {} })),
  };
}
