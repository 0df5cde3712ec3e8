import { downloadDocument, type MessageFile } from '@hearthline/shared-api';
import { callApi, useApi } from '@hearthline/shared-auth';
import { Button, chakra, LoadError, saveFile, Skeleton, Text, toast } from '@hearthline/shared-ui';
import { Download } from 'lucide-react';
import { useCallback, useTransition } from 'react';

export function Recording({ file }: { file: MessageFile }) {
  const params = { id: file.DocumentId };
  const { data, error, mutate } = useApi(
    downloadDocument,
    { params },
    { revalidateIfStale: false, revalidateOnFocus: false, revalidateOnReconnect: false },
  );
  const load = useCallback(
    (audio: HTMLAudioElement) => {
      const url = URL.createObjectURL(new Blob(data && [data], { type: 'audio/wav' }));
      audio.src = url;
      return () => URL.revokeObjectURL(url);
    },
    [data],
  );

  if (data) return <chakra.audio ref={load} controls aria-label="Play the recording" w="full" h="10" />;
  return error ? <LoadError error={error} onRetry={() => mutate()} /> : <Skeleton h="10" />;
}

export function Attachment({ file: { DocumentId, FileName } }: { file: MessageFile }) {
  const [isLoading, startLoading] = useTransition();

  async function download() {
    try {
      saveFile(FileName, await callApi(downloadDocument, { params: { id: DocumentId } }));
    } catch (error) {
      toast.error(error);
    }
  }

  return (
    <Button
      variant="outline"
      size="xs"
      maxW="full"
      aria-label={`Download ${FileName}`}
      loading={isLoading}
      onClick={() => startLoading(download)}
    >
      <Download aria-hidden />
      <Text as="span" truncate>
        {FileName}
      </Text>
    </Button>
  );
}
