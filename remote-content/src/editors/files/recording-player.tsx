import type { MessageFile } from '@hearthline/shared-api/events';
import { chakra, Skeleton, Text } from '@hearthline/shared-ui';
import { useEffect, useEffectEvent, useState } from 'react';
import { contentOf } from './message-file';

export function RecordingPlayer({ file }: { file: MessageFile }) {
  const identity = file.Data || file.DocumentId;
  const [loaded, setLoaded] = useState<{ identity: typeof identity; url?: string }>();
  const load = useEffectEvent(() => contentOf(file, 'audio/wav'));

  useEffect(() => {
    let url: string | undefined;
    let isWanted = true;
    void load()
      .then(
        (sound) => (url = isWanted ? URL.createObjectURL(sound) : undefined),
        () => undefined,
      )
      .then(() => isWanted && setLoaded({ identity, url }));
    return () => {
      isWanted = false;
      if (url) URL.revokeObjectURL(url);
    };
  }, [identity]);

  if (loaded?.identity !== identity) return <Skeleton h="10" />;
  if (!loaded.url)
    return (
      <Text textStyle="sm" color="fg.muted">
        The recording cannot be played here.
      </Text>
    );
  return (
    <chakra.audio
      controls
      src={loaded.url}
      aria-label={`Play ${file.FileName}`}
      w="full"
      h="10"
      onError={() => setLoaded({ identity })}
    />
  );
}
