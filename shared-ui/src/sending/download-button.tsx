import { Button, Text } from '@chakra-ui/react';
import { downloadDocument, type MessageFile } from '@hearthline/shared-api/events';
import { callApi } from '@hearthline/shared-auth';
import { Download } from 'lucide-react';
import { useTransition } from 'react';
import { toast } from '../feedback/toasts';
import { saveFile } from '../page/save-file';

/** Downloads an attachment or a recording. */
export function DownloadButton({ file: { DocumentId, FileName } }: { file: MessageFile }) {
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
