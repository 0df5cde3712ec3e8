import { downloadPicture, type SmsPicture } from '@hearthline/shared-api/inbox';
import { useApi } from '@hearthline/shared-auth';
import { Button, chakra, Dialog, HStack, saveFile, Skeleton, Spinner } from '@hearthline/shared-ui';
import { ImageOff } from 'lucide-react';
import { useCallback, useState } from 'react';

const ONCE = { revalidateIfStale: false, revalidateOnFocus: false, revalidateOnReconnect: false };

/** A picture needs the user's token, which an `img` cannot send. */
function StoredPicture({ pictureId }: { pictureId: number }) {
  const { data: file, error, mutate } = useApi(downloadPicture, { params: { pictureId } }, ONCE);
  const [isLarge, setLarge] = useState(false);
  const show = useCallback(
    (image: HTMLImageElement | null) => {
      if (!image || !file) return;
      const address = (image.src = URL.createObjectURL(file));
      return () => URL.revokeObjectURL(address);
    },
    [file],
  );

  if (!file && error)
    return (
      <Button size="xs" variant="outline" onClick={() => void mutate()}>
        <ImageOff aria-hidden /> Load the picture again
      </Button>
    );
  if (!file) return <Skeleton h="36" w="48" />;
  const save = () => saveFile(`picture-${pictureId}.${file.type.replace('image/', '')}`, file);
  return (
    <>
      <chakra.button type="button" cursor="zoom-in" borderRadius="lg" onClick={() => setLarge(true)}>
        <chakra.img
          ref={show}
          alt="Picture sent by text"
          h="36"
          maxW="full"
          objectFit="cover"
          borderRadius="lg"
        />
      </chakra.button>
      <Dialog
        open={isLarge}
        onClose={() => setLarge(false)}
        title="Picture"
        size="lg"
        footer={<Button onClick={save}>Download</Button>}
      >
        <chakra.img ref={show} alt="Picture sent by text, enlarged" maxH="65dvh" mx="auto" />
      </Dialog>
    </>
  );
}

export function Picture({ picture: { PictureId, Status, Problem } }: { picture: SmsPicture }) {
  if (Status === 'Stored') return <StoredPicture pictureId={PictureId} />;
  return (
    <HStack color="fg.muted" fontStyle="italic">
      {Problem ? <ImageOff size={16} style={{ flex: 'none' }} aria-hidden /> : <Spinner size="xs" />}
      {Problem ?? 'A picture is on its way'}
    </HStack>
  );
}
