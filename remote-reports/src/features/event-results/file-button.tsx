import { downloadDocument, type MessageFile } from '@hearthline/shared-api';
import { callApi } from '@hearthline/shared-auth';
import { Button, saveFile, Text, toast } from '@hearthline/shared-ui';
import { Download } from 'lucide-react';
import { useTransition } from 'react';

/** Downloads an attachment or a recording. */
export function FileButton({ file: { DocumentId, FileName } }: { file: MessageFile }) {
  const [isLoading, startLoading] = useTransition();
  const name = FileName || 'Recording.wav';

  async function download() {
    try {
      saveFile(name, await callApi(downloadDocument, { params: { id: DocumentId } }));
    } catch (error) {
      toast.error(error);
    }
  }

  return (
    <Button
      variant="outline"
      size="xs"
      maxW="full"
      aria-label={`Download ${name}`}
      loading={isLoading}
      onClick={() => startLoading(download)}
    >
      <Download aria-hidden />
      <Text as="span" truncate>
        {name}
      </Text>
    </Button>
  );
}
