import { formatPhone, LANGUAGES } from '@hearthline/shared-api';
import {
  CONTENT_OF,
  ContentDraft,
  createLibraryContent,
  emptyContent,
  type LibraryContent,
  LibraryContentInput,
  LibraryDetails,
  listLibraryContent,
  updateLibraryContent,
} from '@hearthline/shared-api/content';
import type { Channel } from '@hearthline/shared-api/events';
import type { UserInfo } from '@hearthline/shared-api/identity';
import { toast, useSchemaForm, useUnsavedChangesGuard, useWrite } from '@hearthline/shared-ui';
import { useMemo, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import * as v from 'valibot';

export interface Kind {
  Type: Channel;
  VoiceType?: ContentDraft['VoiceContent']['VoiceType'];
}

function firstDraft(empty: ContentDraft, { VoiceType }: Kind, saved?: LibraryContent): ContentDraft {
  const voice = saved?.VoiceContent;
  return v.parse(ContentDraft, {
    SMSContent: saved?.SMSContent ?? empty.SMSContent,
    EmailContent: saved?.EmailContent ?? empty.EmailContent,
    VoiceContent: voice
      ? {
          ...voice,
          TransferToPhoneNumber: voice.TransferToPhoneNumber && formatPhone(voice.TransferToPhoneNumber),
        }
      : { ...empty.VoiceContent, VoiceType },
  });
}

/** The first message for each field, by its path. */
function problemsOf(Type: Channel, draft: ContentDraft): Record<string, string> {
  const key = CONTENT_OF[Type];
  const { issues = [] } = v.safeParse(v.pick(v.object(LibraryContentInput.entries), [key]), draft);
  return Object.fromEntries(
    [...issues].reverse().map((issue) => [v.getDotPath(issue) ?? key, issue.message]),
  );
}

export function useContentForm(info: UserInfo, kind: Kind, saved?: LibraryContent) {
  const { Type } = kind;
  const navigate = useNavigate();
  const write = useWrite<LibraryContent>({
    refresh: [listLibraryContent],
    handles: ['stale'],
    isFinal: true,
  });
  const usualLanguage = LANGUAGES.find(
    (one) => one.toLowerCase() === info.AccountDetail.InputLanguageDefaultValue.toLowerCase(),
  );
  const form = useSchemaForm(LibraryDetails, {
    Type,
    Name: saved?.Name ?? '',
    Description: saved?.Description ?? '',
    SourceLanguage: saved?.SourceLanguage ?? usualLanguage ?? 'English',
  });
  const [first] = useState(() => firstDraft(emptyContent(info), kind, saved));
  const [draft, setDraft] = useState(first);
  const { isDirty, isSubmitted } = form.formState;
  /** The copy that a colleague saved in the meantime. */
  const [theirs, setTheirs] = useState<LibraryContent>();
  const isRewritten = useMemo(() => JSON.stringify(draft) !== JSON.stringify(first), [draft, first]);
  const guard = useUnsavedChangesGuard(isDirty || isRewritten);

  const saveOver = (Version?: number) =>
    form.handleSubmit(async (details) => {
      const [problem] = Object.values(problemsOf(Type, draft));
      if (problem) return toast.error(problem);
      const body = { ...details, [CONTENT_OF[Type]]: draft[CONTENT_OF[Type]], Version };
      const { isDone, failure } = await write.run((send) =>
        saved
          ? send(updateLibraryContent, { params: { id: saved.ID }, body })
          : send(createLibraryContent, { body }),
      );
      if (failure?.current) setTheirs(failure.current);
      if (!isDone) return;
      toast.success(saved ? 'Content successfully updated' : 'Content successfully created');
      guard.allowLeaving();
      await navigate('/librarycontent');
    });

  return {
    form,
    draft,
    setDraft,
    errors: isSubmitted ? problemsOf(Type, draft) : {},
    isSaving: write.isBusy,
    theirs,
    save: saveOver(saved?.Version),
    saveOverTheirs: saveOver(theirs?.Version),
  };
}
