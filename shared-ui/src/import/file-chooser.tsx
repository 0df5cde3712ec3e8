import { Button, Center, Stack, Text } from '@hearthline/shared-ui';
import { FileUp } from 'lucide-react';
import { type DragEvent, useRef, useState } from 'react';

export interface FileWords {
  /** Names the file field. */
  label: string;
  invitation: string;
  mostRows: number;
}

interface FileChooserProps extends FileWords {
  /** The name of the file that is being read. */
  reading?: string;
  onFile: (file: File) => void;
}

export function FileChooser({ label, invitation, mostRows, reading, onFile }: FileChooserProps) {
  const input = useRef<HTMLInputElement>(null);
  const [isOver, setOver] = useState(false);
  const take = (file?: File) => file && !reading && onFile(file);

  function track(event: DragEvent) {
    event.preventDefault();
    setOver(event.type === 'dragover');
    if (event.type === 'drop') take(event.dataTransfer.files[0]);
  }

  return (
    <Stack
      align="center"
      gap="1"
      px="6"
      py={{ base: '8', md: '12' }}
      textAlign="center"
      borderWidth="2px"
      borderStyle="dashed"
      borderRadius="l3"
      borderColor={isOver ? 'brand.solid' : 'border.emphasized'}
      bg={isOver ? 'brand.subtle' : 'bg.panel'}
      onDragOver={track}
      onDragLeave={track}
      onDrop={track}
    >
      <Center boxSize="12" mb="2" borderRadius="full" bg="brand.subtle" color="brand.fg">
        <FileUp size={22} aria-hidden />
      </Center>
      <Text role="status" fontWeight="semibold" overflowWrap="anywhere">
        {reading ? `Reading ${reading}…` : invitation}
      </Text>
      <Text textStyle="sm" color="fg.muted" maxW="md">
        An Excel workbook (.xlsx), CSV or TSV file of up to 20 MB and {mostRows.toLocaleString('en-US')} rows.
        You see a preview before anything is saved.
      </Text>
      <Button
        mt="3"
        colorPalette="brand"
        loading={Boolean(reading)}
        loadingText="Reading"
        onClick={() => input.current?.click()}
      >
        Choose a file
      </Button>
      <input
        ref={input}
        hidden
        type="file"
        aria-label={label}
        onChange={({ target }) => {
          take(target.files?.[0]);
          // So that the same file, once mended, can be chosen again.
          target.value = '';
        }}
      />
    </Stack>
  );
}
