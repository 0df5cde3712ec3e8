import {
  type CallChanges,
  type CallContent,
  type SurveyCall,
  updateSurveyCall,
} from '@hearthline/shared-api/followup';
import { toast, useUnsavedChangesGuard, useWrite } from '@hearthline/shared-ui';
import { useState } from 'react';
import { reportConflict } from './report-conflict';

/** Something typed or chosen, with what the call said when that began. */
interface Edit {
  from: string;
  to: string;
  version: number;
}
/** The comments, or a question's ContentId. */
type Part = 'comments' | number;

const storedIn = (call: SurveyCall, part: Part) =>
  part === 'comments'
    ? call.Comments
    : (call.SurveyCallContent.find(({ ContentId }) => ContentId === part)?.SurveyResponse ?? '');

/** A nurse's unsaved comments and answers on a call, and the saving of them. */
export function useCallWork(loaded: SurveyCall, onSaved: (call: SurveyCall) => void) {
  const [answered, setAnswered] = useState(loaded);
  const call = answered.Version > loaded.Version ? answered : loaded;
  const [edits, setEdits] = useState<[Part, Edit][]>([]);
  const write = useWrite<SurveyCall>({ handles: ['stale'] });
  const guard = useUnsavedChangesGuard(edits.length > 0);

  const editOf = (part: Part) => edits.find(([edited]) => edited === part)?.[1];
  const valueOf = (part: Part) => editOf(part)?.to ?? storedIn(call, part);

  function change(part: Part, to: string) {
    const from = storedIn(call, part);
    const others = edits.filter(([edited]) => edited !== part);
    setEdits(
      to === from ? others : [...others, [part, { from, version: call.Version, ...editOf(part), to }]],
    );
  }

  const questions = call.SurveyCallContent.filter(({ ContentId }) => editOf(ContentId));
  const lineOf = ({ MessageContent, ContentId }: CallContent) => `${MessageContent} ${valueOf(ContentId)}`;

  async function save(changes: Pick<CallChanges, 'TelephonyStatus' | 'TaskStatus'>, done: string) {
    // A refresh may have brought a colleague's words in behind the edit. The older Version keeps them safe.
    const overtaken = edits.find(([part, { from }]) => storedIn(call, part) !== from)?.[1];
    const Comments = editOf('comments')?.to;
    const { result, failure } = await write.run(async (send) => {
      const saved = await send(updateSurveyCall, {
        params: { id: call.SurveyCallId },
        body: {
          ...changes,
          Comments,
          SurveyCallContent: questions.map(({ ContentId }) => ({
            ContentId,
            SurveyResponse: valueOf(ContentId) || null,
          })),
          Version: overtaken?.version ?? call.Version,
        },
      });
      setAnswered(saved);
      // What was typed while the save was on its way stays.
      setEdits((now) =>
        now
          .filter(([part, { to }]) => to !== storedIn(saved, part))
          .map(([part, { to }]) => [part, { to, from: storedIn(saved, part), version: saved.Version }]),
      );
      toast.success(done);
      onSaved(saved);
      return saved;
    });
    const current = failure?.current;
    if (!current) return result;
    reportConflict([...questions.map(lineOf), Comments].filter(Boolean).join('\n'));
    setAnswered(current);
    const mayStay = (part: Part) => part === 'comments' || current.TelephonyStatus === 'Incomplete';
    setEdits((now) => now.filter(([part, { from }]) => mayStay(part) && storedIn(current, part) === from));
    onSaved(current);
  }

  return { call, valueOf, change, save, isSaving: write.isBusy, hasChanges: edits.length > 0, ...guard };
}

export type CallWork = ReturnType<typeof useCallWork>;
