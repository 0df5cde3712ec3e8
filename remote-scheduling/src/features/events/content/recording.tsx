import { downloadDocument, type MessageFile } from '@hearthline/shared-api/events';
import { useApi } from '@hearthline/shared-auth';
import { chakra, LoadError, Skeleton } from '@hearthline/shared-ui';
import { useCallback } from 'react';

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
