import {
  ATTACHMENTS_TOO_LARGE,
  EMPTY_FILE,
  MAX_ATTACHMENTS,
  MAX_ATTACHMENTS_BYTES,
  MAX_FILE_NAME_LENGTH,
  type MessageFile,
  TOO_MANY_ATTACHMENTS,
} from '@hearthline/shared-api/events';
import { Flex, IconButton, Notice, saveFile, Stack, Text, toast } from '@hearthline/shared-ui';
import { Download, Paperclip, X } from 'lucide-react';
import { useState } from 'react';
import { FileButton } from '../files/file-button';
import { contentOf, readMessageFile, sizeOf } from '../files/message-file';
import type { EditorProps } from '../use-edit';

function whyNotAttached(file: File, attached: MessageFile[]): string | undefined {
  if (file.size === 0) return EMPTY_FILE;
  if (file.name.length > MAX_FILE_NAME_LENGTH)
    return `The file name must not exceed ${MAX_FILE_NAME_LENGTH} characters`;
  if (attached.some(({ FileName }) => FileName === file.name))
    return 'A file of this name is already attached.';
  if (attached.length >= MAX_ATTACHMENTS) return TOO_MANY_ATTACHMENTS;
  const total = attached.reduce((sum, one) => sum + sizeOf(one), file.size);
  return total > MAX_ATTACHMENTS_BYTES ? ATTACHMENTS_TOO_LARGE : undefined;
}

const inWords = (bytes: number) =>
  bytes < 2 ** 20 ? `${Math.ceil(bytes / 1024)} kB` : `${(bytes / 2 ** 20).toFixed(1)} MB`;

export function Attachments({ value, edit, errors, disabled }: EditorProps) {
  const files = value.EmailContent.Attachments;
  const [refused, setRefused] = useState<{ name: string; why: string }[]>([]);
  const [isReading, setReading] = useState(false);
  const error = errors['EmailContent.Attachments'];

  async function attach(chosen: File[]) {
    const added: MessageFile[] = [];
    const problems: typeof refused = [];
    setReading(true);
    for (const file of chosen) {
      const { name } = file;
      const why = whyNotAttached(file, [...files, ...added]);
      if (why) problems.push({ name, why });
      else
        await readMessageFile(name, file).then(
          (read) => added.push(read),
          () => problems.push({ name, why: 'The file could not be read.' }),
        );
    }
    setReading(false);
    setRefused(problems);
    if (added.length > 0) edit('EmailContent', (now) => ({ Attachments: [...now.Attachments, ...added] }));
  }

  function remove(file: MessageFile) {
    setRefused([]);
    edit('EmailContent', { Attachments: files.filter((one) => one !== file) });
  }

  return (
    <Stack gap="2" role="group" aria-label="Attachments">
      <Flex align="center" gap="3">
        <FileButton
          label="Files to attach"
          multiple
          loading={isReading}
          disabled={disabled}
          onFiles={(chosen) => void attach(chosen)}
        >
          <Paperclip aria-hidden /> Attach files
        </FileButton>
        <Text textStyle="xs" color="fg.muted">
          Up to 20 MB in all
        </Text>
      </Flex>
      {error && <Notice status="error">{error}</Notice>}
      {refused.map(({ name, why }, at) => (
        <Notice key={at} status="error" title={`${name} was not attached`}>
          {why}
        </Notice>
      ))}
      {files.map((file) => (
        <Flex
          key={file.FileName}
          align="center"
          gap="1"
          ps="3"
          pe="1"
          py="1"
          borderWidth="1px"
          borderRadius="l2"
        >
          <Text flex="1" minW="0" textStyle="sm" overflowWrap="anywhere">
            {file.FileName}
          </Text>
          <Text textStyle="xs" color="fg.muted">
            {file.Data && inWords(sizeOf(file))}
          </Text>
          <IconButton
            size="xs"
            variant="ghost"
            aria-label={`Download ${file.FileName}`}
            onClick={() =>
              void contentOf(file).then((content) => saveFile(file.FileName, content), toast.error)
            }
          >
            <Download />
          </IconButton>
          <IconButton
            size="xs"
            variant="ghost"
            aria-label={`Remove ${file.FileName}`}
            disabled={disabled}
            onClick={() => remove(file)}
          >
            <X />
          </IconButton>
        </Flex>
      ))}
    </Stack>
  );
}
