import { getNoteImage, noteImageAt } from '@hearthline/shared-api/followup';
import { callApi } from '@hearthline/shared-auth';
import { useEffect, useState } from 'react';

/** An `img` sends no token, so a picture of a patient's notes is fetched first. */
export function usePictureSource(url: string): { src?: string; hasFailed?: boolean } {
  const [loaded, setLoaded] = useState<{ url: string; src?: string; hasFailed?: boolean }>();

  useEffect(() => {
    const params = noteImageAt(url);
    if (!params) return;
    const leaving = new AbortController();
    let src: string | undefined;
    callApi(getNoteImage, { params, signal: leaving.signal }).then(
      (picture) => {
        if (leaving.signal.aborted) return;
        src = URL.createObjectURL(picture);
        setLoaded({ url, src });
      },
      () => leaving.signal.aborted || setLoaded({ url, hasFailed: true }),
    );
    return () => {
      leaving.abort();
      if (src) URL.revokeObjectURL(src);
    };
  }, [url]);

  if (!noteImageAt(url)) return { src: url };
  return loaded?.url === url ? loaded : {};
}
