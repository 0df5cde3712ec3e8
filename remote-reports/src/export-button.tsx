import { isApiError } from '@hearthline/shared-auth';
import { Button, saveFile, toast } from '@hearthline/shared-ui';
import { Download } from 'lucide-react';
import { useTransition } from 'react';

/** Saves a file only once all of it has come. */
export function ExportButton({ fileName, fetchFile }: { fileName: string; fetchFile: () => Promise<Blob> }) {
  const [isLoading, startLoading] = useTransition();

  async function download() {
    try {
      saveFile(fileName, await fetchFile());
    } catch (error) {
      // An abort or the end of the session is no failure of the export.
      const hasFailed = isApiError(error) && error.status !== 401;
      toast.error(hasFailed ? `The export failed, and no file was saved. ${error.message}` : error);
    }
  }

  return (
    <Button
      variant="outline"
      loading={isLoading}
      loadingText="Exporting"
      onClick={() => startLoading(download)}
    >
      <Download aria-hidden /> Export Data
    </Button>
  );
}
