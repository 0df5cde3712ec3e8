import { callSignature, fillMergeFields, textSignature } from '@hearthline/shared-api';
import { useActiveSession } from '@hearthline/shared-auth';

/** What the server will add to say who is speaking, and how to stop. */
export function useSigning() {
  const { info, user } = useActiveSession();
  const { CommunityName, ShortName: shortName, PhoneNumber } = info.AccountDetail;
  const speaker = { name: CommunityName || user.ActiveAccountName, shortName };
  return {
    aroundRecording: callSignature('', speaker, PhoneNumber, false),
    /** A text as it will go, apart from each person's own merge fields. */
    signed(text: string, isFirst = false): string {
      const words = fillMergeFields(text.trim(), { CommunityName });
      const { opening, closing } = textSignature(words, speaker, isFirst);
      return words && opening + words + closing;
    },
  };
}
