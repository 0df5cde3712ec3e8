import { Button } from '@chakra-ui/react';
import { CloudAlert, RotateCw } from 'lucide-react';
import { EmptyState } from './empty-state';
import { messageOf } from './toasts';

export function LoadError({ error, onRetry }: { error: unknown; onRetry: () => unknown }) {
  return (
    <div role="alert">
      <EmptyState
        icon={CloudAlert}
        title="This could not be loaded"
        description={messageOf(error)}
        action={
          <Button variant="outline" onClick={() => onRetry()}>
            <RotateCw aria-hidden /> Retry
          </Button>
        }
      />
    </div>
  );
}
