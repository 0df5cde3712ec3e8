import { createToaster, Portal, Toast, Toaster } from '@chakra-ui/react';
import { getSession, isApiError } from '@hearthline/shared-auth';
import { useDeferredValue, useEffect } from 'react';

const toaster = createToaster({
  placement: 'top',
  pauseOnPageIdle: true,
  max: 4,
});

export function messageOf(error: unknown): string {
  if (typeof error === 'string') return error;
  return (error instanceof Error && error.message) || 'Something went wrong.';
}

export const toast = {
  success(message: string): void {
    toaster.create({ type: 'success', title: message, duration: 6000 });
  },
  /** It stays until it is closed, since its button may be the way to keep some work. Answers what closes it. */
  warning(message: string, action?: { label: string; onClick: () => void }): () => void {
    const id = toaster.create({ type: 'warning', title: message, action, duration: Infinity });
    return () => void toaster.dismiss(id);
  },
  /** Takes an `ApiError` or a text. One message shows once however often it fails; an abort is silent. */
  error(error: unknown): void {
    const message = messageOf(error);
    if (Object(error).name === 'AbortError' || message === 'Request aborted') return;
    // The sign-in page says that the session has ended, and the next user should not hear of it.
    if (isApiError(error) && error.status === 401 && getSession().status === 'signed-out') return;
    const id = `error-${encodeURIComponent(message.slice(0, 200).replace(/\p{Cs}/gu, ''))}`;
    toaster.create({ id, type: 'error', title: message, duration: 10_000 });
  },
};

export function Toasts() {
  // What one user was told is not for the next.
  useEffect(() => () => void toaster.remove(), []);
  // Its start would hold up the first page. It then shows what was said before.
  if (!useDeferredValue(true, false)) return null;
  return (
    <Portal>
      {/* On a phone they stand under the top bar, whose Broadcast button must stay in reach. */}
      <Toaster toaster={toaster} insetInline={{ mdDown: '4' }} mt={{ mdDown: '10' }}>
        {({ title, type, action }) => (
          <Toast.Root
            width={{ md: 'md' }}
            bg={type === 'error' ? 'red.700' : 'navy.900'}
            color="white"
            flexWrap="wrap"
            borderRadius="l2"
          >
            <Toast.Indicator color={type === 'success' ? 'green.300' : 'white'} />
            <Toast.Title flex={action ? '1 1 80%' : '1'} overflowWrap="anywhere" whiteSpace="pre-line">
              {title}
            </Toast.Title>
            {action && (
              <Toast.ActionTrigger ms="8" cursor="button">
                {action.label}
              </Toast.ActionTrigger>
            )}
            <Toast.CloseTrigger color="white" top="3.5" insetEnd="2" cursor="button" />
          </Toast.Root>
        )}
      </Toaster>
    </Portal>
  );
}
