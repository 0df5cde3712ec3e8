import type { ImportResult } from '@hearthline/shared-api/people';
import { Button, Notice, saveFile, Stack } from '@hearthline/shared-ui';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';

interface RefusedRowsNoticeProps {
  name: string;
  result: Pick<ImportResult, 'RefusedFile'>;
  children: ReactNode;
}

export function RefusedRowsNotice({ name, result: { RefusedFile }, children }: RefusedRowsNoticeProps) {
  if (!RefusedFile) return null;
  const fileName = `${name.replace(/(-refused)?\.\w+$/, '')}-refused.csv`;
  return (
    <Notice status="warning">
      <Stack align="start" gap="2">
        <span>{children}</span>
        <Button
          size="sm"
          variant="outline"
          colorPalette="gray"
          bg="bg.panel"
          onClick={() => saveFile(fileName, new Blob([RefusedFile], { type: 'text/csv' }))}
        >
          <Download aria-hidden /> Download refused rows
        </Button>
      </Stack>
    </Notice>
  );
}
