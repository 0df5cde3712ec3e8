import { QuestionInput, type QuestionItem } from '@hearthline/shared-api/followup';
import type { UseFormReturn } from '@hearthline/shared-ui';
import * as v from 'valibot';

export function valuesOf(item?: QuestionItem) {
  const isFromLibrary = Boolean(item?.ContentId);
  return {
    ContentType: item?.ContentType ?? 'Question',
    SMSContent: item?.SMSContent ?? '',
    Source: isFromLibrary ? 'Library' : 'Custom',
    VoiceContent: isFromLibrary ? '' : (item?.VoiceContent ?? ''),
    // Content that has left the library must be chosen anew.
    LibraryId: isFromLibrary && item?.VoiceContent ? String(item.ContentId) : '',
    ResponseType: item?.ResponseType ?? 'Binary',
    SurveyContentResponsePattern: item?.SurveyContentResponsePattern ?? '',
  };
}
type QuestionValues = ReturnType<typeof valuesOf>;

export const QuestionSchema = v.pipe(
  v.custom<QuestionValues>(() => true),
  v.transform(({ Source, LibraryId, ...values }): v.InferInput<typeof QuestionInput> =>
    Source === 'Library' ? { ...values, VoiceContent: '', ContentId: LibraryId || null } : values,
  ),
  // The form would stop at the first step that fails, and show the problems in turns.
  v.config(QuestionInput, { abortPipeEarly: false }),
);

export type QuestionForm = UseFormReturn<QuestionValues, unknown, QuestionInput>;
