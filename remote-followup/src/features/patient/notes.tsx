import { CHANGE_PATIENTS, type Patient, uploadNoteImage } from '@hearthline/shared-api/followup';
import { useGate } from '@hearthline/shared-auth';
import {
  Button,
  Flex,
  Notice,
  Section,
  Stack,
  Text,
  toast,
  useUnsavedChangesGuard,
  useWrite,
} from '@hearthline/shared-ui';
import { mergeHtml, RichTextEditor, toPlainText } from '@hearthline/shared-ui/rich-text';
import { useState } from 'react';
import { NOTES_CHANGED, PATIENT_CHANGED, useConflictToast } from './use-conflict-toast';
import type { SavePatient } from './use-patient';

/** What is typed, and the saved notes that it began from. Without one, the editor follows the server. */
interface Draft {
  original: string;
  html: string;
}

export function Notes({ patient, save }: { patient: Patient; save: SavePatient }) {
  const mayChange = useGate(CHANGE_PATIENTS);
  const [draft, setDraft] = useState<Draft>();
  const write = useWrite<Patient>({ handles: ['stale'] });
  const isSaving = write.isBusy;
  const conflict = useConflictToast();
  useUnsavedChangesGuard(Boolean(draft));
  const isBehind = draft && draft.original !== patient.Notes;

  function join(mine: Draft, theirs: string) {
    setDraft((now = mine) => ({ original: theirs, html: mergeHtml(now.original, now.html, theirs) }));
    conflict.tell(
      `${NOTES_CHANGED} The editor now holds both texts. Check them, and save again.`,
      toPlainText(mine.html),
    );
  }

  async function submit() {
    if (!draft) return;
    if (isBehind) return join(draft, patient.Notes);
    const saved = await save(write, { Notes: draft.html, Version: patient.Version });
    if (!saved) return;
    const { isSaved, current } = saved;
    if (isSaved) {
      // Keys pressed during the save are still to be saved.
      setDraft((now) => (!now || now.html === draft.html ? undefined : { ...now, original: current.Notes }));
      conflict.settle();
      toast.success('Notes saved');
    } else if (current.Notes !== draft.original) join(draft, current.Notes);
    else
      conflict.tell(
        `${PATIENT_CHANGED} Your notes are still in the editor. Save them again.`,
        toPlainText(draft.html),
      );
  }

  function type(html: string) {
    setDraft((now) => {
      const original = now?.original ?? patient.Notes;
      return html === original && !isSaving ? undefined : { original, html };
    });
  }

  return (
    <Section title="Notes">
      <Stack gap="3">
        <RichTextEditor
          label="Notes"
          hidesLabel
          height="250px"
          value={draft?.html ?? patient.Notes}
          onChange={type}
          disabled={!mayChange}
          withImages
          keepImage={(body, send) =>
            send(uploadNoteImage, { params: { id: patient.DischargePatientId }, body })
          }
        />
        {isBehind && !isSaving && (
          <Notice status="warning">
            A colleague has saved these notes since you began. Save Notes will first show you both texts
            together.
          </Notice>
        )}
        {mayChange && (
          <Flex gap="3" align="center" justify="flex-end">
            {draft && (
              <Text textStyle="sm" color="fg.muted">
                Not saved yet
              </Text>
            )}
            <Button
              size="sm"
              variant={draft ? 'solid' : 'outline'}
              colorPalette={draft && 'brand'}
              disabled={!draft}
              loading={isSaving}
              onClick={submit}
            >
              Save Notes
            </Button>
          </Flex>
        )}
      </Stack>
    </Section>
  );
}
