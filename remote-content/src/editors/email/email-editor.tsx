import { fromBase64, toBase64 } from '@hearthline/shared-api';
import { MAX_SUBJECT_LENGTH } from '@hearthline/shared-api/events';
import { FieldFrame, Grid, Input, SingleLineInput, Stack } from '@hearthline/shared-ui';
import { RichTextEditor } from '@hearthline/shared-ui/rich-text';
import { useMemo, useRef } from 'react';
import { MergeFieldMenu, useMergeFields, useUnknownFields } from '../merge-fields';
import type { EditorProps } from '../use-edit';
import { Attachments } from './attachments';

const SENDER_FIELDS = [
  ['Display', "Sender's Display Name"],
  ['From', "Sender's Email"],
  ['ReplyTo', 'Reply-To Email'],
] as const;

export default function EmailEditor(props: EditorProps) {
  const { value, edit, errors, disabled } = props;
  const email = value.EmailContent;
  const subject = useRef<HTMLInputElement>(null);
  const html = useMemo(() => fromBase64(email.Content) ?? '', [email.Content]);
  const mergeFields = useMergeFields();
  const unknownInSubject = useUnknownFields(email.Subject);
  const unknownInBody = useUnknownFields(html);
  const writeSubject = (Subject: string) => edit('EmailContent', { Subject });

  return (
    <Stack gap="4">
      <Grid templateColumns="repeat(auto-fit, minmax(min(14rem, 100%), 1fr))" gap="4">
        {SENDER_FIELDS.map(([name, label]) => (
          <FieldFrame key={name} required {...{ label, disabled }} error={errors[`EmailContent.${name}`]}>
            {(aria) => (
              <Input
                {...aria}
                autoComplete="off"
                inputMode={name === 'Display' ? 'text' : 'email'}
                value={email[name]}
                onChange={({ target }) => edit('EmailContent', { [name]: target.value })}
              />
            )}
          </FieldFrame>
        ))}
      </Grid>
      <Stack gap="2" align="start">
        <SingleLineInput
          ref={subject}
          label="Subject"
          required
          maxLength={MAX_SUBJECT_LENGTH}
          value={email.Subject}
          onChange={writeSubject}
          error={errors['EmailContent.Subject'] ?? unknownInSubject}
          disabled={disabled}
        />
        <MergeFieldMenu of="Subject" field={subject} onChange={writeSubject} disabled={disabled} />
      </Stack>
      <RichTextEditor
        label="Email body"
        value={html}
        onChange={(written) => edit('EmailContent', { Content: toBase64(written) })}
        error={errors['EmailContent.Content'] ?? unknownInBody}
        disabled={disabled}
        mergeFields={mergeFields}
        withImages
      />
      <Attachments {...props} />
    </Stack>
  );
}
