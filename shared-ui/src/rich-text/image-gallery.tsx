import { deleteImage, type EditorImage, listImages } from '@hearthline/shared-api/content';
import { useApi } from '@hearthline/shared-auth';
import {
  Box,
  Button,
  chakra,
  Dialog,
  EmptyState,
  Field,
  Flex,
  IconButton,
  Input,
  LoadError,
  Notice,
  Paginator,
  Select,
  SimpleGrid,
  Skeleton,
  Stack,
  Text,
  useConfirm,
  useWrite,
} from '@hearthline/shared-ui';
import { Images, Trash2, Upload } from 'lucide-react';
import { useRef, useState } from 'react';
import type { Picture } from './document';
import { sendImage } from './send-image';

/** Outlook ignores `max-width`, so a picture always carries a width that fits a mail. */
export const USUAL_WIDTH = 400;
const SIZES = [
  { value: '160', label: 'Small' },
  { value: String(USUAL_WIDTH), label: 'Medium' },
  { value: '600', label: 'Large' },
];

interface ImageGalleryProps {
  onInsert: (picture: Pick<Picture, 'url' | 'alt' | 'width'>) => void;
  onClose: () => void;
}

export function ImageGallery({ onInsert, onClose }: ImageGalleryProps) {
  const [page, setPage] = useState(1);
  const [chosen, setChosen] = useState<EditorImage>();
  const [alt, setAlt] = useState('');
  const [width, setWidth] = useState(USUAL_WIDTH);
  const [problem, setProblem] = useState<string>();
  const picker = useRef<HTMLInputElement>(null);
  const { data, error, mutate } = useApi(listImages, { query: { page } }, { keepPreviousData: true });
  const upload = useWrite({ refresh: [listImages], handles: 'all', isPerItem: true });
  const removal = useWrite({ refresh: [listImages], isPerItem: true });
  const confirm = useConfirm();

  async function add(file: File) {
    setProblem(undefined);
    const { failure } = await upload.run(async (send) => {
      setChosen(await sendImage(file, send));
      setPage(1);
    });
    if (failure) setProblem(`${file.name}: ${failure.message}`);
  }

  async function remove({ Id, FileName }: EditorImage) {
    const message = 'It leaves the gallery. Messages that use it will still show it.';
    if (
      !(await confirm({ title: `Delete ${FileName}?`, message, confirmLabel: 'Delete', destructive: true }))
    )
      return;
    await removal.run(async (send) => {
      await send(deleteImage, { query: { id: Id } });
      if (chosen?.Id === Id) setChosen(undefined);
      if (data?.Data.length === 1) setPage(Math.max(page - 1, 1));
    });
  }

  return (
    <Dialog
      open
      onClose={onClose}
      title="Images"
      size="lg"
      footer={
        <>
          {chosen && (
            <Flex w="full" gap="3">
              <Field.Root>
                <Field.Label>Description</Field.Label>
                <Input
                  value={alt}
                  placeholder="For those who cannot see it"
                  onChange={({ target }) => setAlt(target.value)}
                />
              </Field.Root>
              <Field.Root w="8rem" flexShrink="0">
                <Field.Label>Size</Field.Label>
                <Select
                  options={SIZES}
                  value={width}
                  onChange={({ target }) => setWidth(Number(target.value))}
                />
              </Field.Root>
            </Flex>
          )}
          <Button variant="outline" onClick={onClose}>
            Cancel
          </Button>
          <Button
            colorPalette="brand"
            disabled={!chosen}
            onClick={() => chosen && onInsert({ url: chosen.Url, alt: alt.trim(), width })}
          >
            Insert
          </Button>
        </>
      }
    >
      <Stack gap="4">
        <Flex align="center" gap="3" wrap="wrap">
          <Button
            variant="outline"
            loading={upload.isBusy}
            loadingText="Uploading"
            onClick={() => picker.current?.click()}
          >
            <Upload aria-hidden /> Upload image
          </Button>
          <Text color="fg.muted">jpeg, jpg or png, up to 5 MB</Text>
          <input
            ref={picker}
            hidden
            type="file"
            aria-label="Image file"
            accept="image/jpeg,image/png"
            onChange={({ target }) => {
              if (target.files?.[0]) void add(target.files[0]);
              target.value = '';
            }}
          />
        </Flex>
        {problem && <Notice status="error">{problem}</Notice>}
        {!data && (error ? <LoadError error={error} onRetry={mutate} /> : <Skeleton h="8rem" />)}
        {data?.Data.length === 0 && (
          <EmptyState
            icon={Images}
            title="No images yet"
            description="Upload one, and it stays here for your colleagues too."
          />
        )}
        <SimpleGrid columns={{ base: 2, md: 4 }} gap="3">
          {data?.Data.map((image) => (
            <Box key={image.Id} minW="0">
              <chakra.button
                type="button"
                display="block"
                w="full"
                cursor="pointer"
                overflow="hidden"
                borderWidth="3px"
                borderRadius="l2"
                borderColor="border.muted"
                _pressed={{ borderColor: 'brand.solid' }}
                aria-pressed={image.Id === chosen?.Id}
                onClick={() => setChosen(image)}
              >
                <chakra.img
                  src={image.Url}
                  alt={image.FileName}
                  loading="lazy"
                  w="full"
                  h="24"
                  objectFit="contain"
                />
              </chakra.button>
              <Flex align="center" justify="space-between">
                <Text truncate textStyle="xs" aria-hidden>
                  {image.FileName}
                </Text>
                <IconButton
                  size="xs"
                  variant="ghost"
                  aria-label={`Delete ${image.FileName}`}
                  onClick={() => remove(image)}
                >
                  <Trash2 aria-hidden />
                </IconButton>
              </Flex>
            </Box>
          ))}
        </SimpleGrid>
        {data && data.Pagination.TotalPages > 1 && (
          <Paginator pagination={data.Pagination} onPage={setPage} />
        )}
      </Stack>
    </Dialog>
  );
}
