import { Button } from '@chakra-ui/react';
import { createContext, type ReactNode, use, useCallback, useRef, useState } from 'react';
import { Dialog } from './dialog';

export interface Question {
  title: string;
  message?: ReactNode;
  /** Names the action, such as "Delete". */
  confirmLabel: string;
  cancelLabel?: string;
  destructive?: boolean;
}

type Confirm = (question: Question) => Promise<boolean>;

const ConfirmContext = createContext<Confirm | null>(null);

export function ConfirmProvider({ children }: { children: ReactNode }) {
  const [question, setQuestion] = useState<Question>();
  const [open, setOpen] = useState(false);
  const settle = useRef<(confirmed: boolean) => void>(undefined);

  const confirm = useCallback<Confirm>((next) => {
    settle.current?.(false);
    setQuestion(next);
    setOpen(true);
    return new Promise((resolve) => (settle.current = resolve));
  }, []);

  function answer(confirmed: boolean) {
    setOpen(false);
    settle.current?.(confirmed);
  }

  return (
    <ConfirmContext value={confirm}>
      {children}
      {question && (
        <Dialog
          open={open}
          onClose={() => answer(false)}
          role="alertdialog"
          size="sm"
          title={question.title}
          description={question.message}
          footer={
            <>
              <Button variant="outline" onClick={() => answer(false)}>
                {question.cancelLabel ?? 'Cancel'}
              </Button>
              <Button colorPalette={question.destructive ? 'red' : 'brand'} onClick={() => answer(true)}>
                {question.confirmLabel}
              </Button>
            </>
          }
        />
      )}
    </ConfirmContext>
  );
}

/** `if (await confirm({ title, confirmLabel })) …` */
export function useConfirm(): Confirm {
  const confirm = use(ConfirmContext);
  if (!confirm) throw new Error('useConfirm needs a UiProvider above it.');
  return confirm;
}
