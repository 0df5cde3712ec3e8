import { Box, Button, Dialog, Notice, Stack, Text, toast } from '@hearthline/shared-ui';
import { Copy } from 'lucide-react';
import { useRef } from 'react';

interface ShownOnceProps {
  title: string;
  kind: 'token' | 'key';
  secret: string;
  /** How it is used. */
  children: string;
  onClose: () => void;
}

/** A secret that has just been issued, and of which the server keeps only a hash. */
export function ShownOnce({ title, kind, secret, children, onClose }: ShownOnceProps) {
  // Not Done, on which a second Enter would lose the secret.
  const copyButton = useRef<HTMLButtonElement>(null);

  async function copy() {
    try {
      await navigator.clipboard.writeText(secret);
      toast.success(`The ${kind} is copied.`);
    } catch {
      toast.error(`This browser does not allow copying here. Select the ${kind} and copy it.`);
    }
  }
  return (
    <Dialog
      open
      onClose={onClose}
      title={title}
      initialFocus={() => copyButton.current}
      footer={
        <>
          <Button variant="outline" onClick={onClose}>
            Done
          </Button>
          <Button ref={copyButton} colorPalette="brand" onClick={copy}>
            <Copy aria-hidden /> Copy {kind}
          </Button>
        </>
      }
    >
      <Stack gap="3" pb="2">
        <Notice status="warning">Copy it now. It is never shown again.</Notice>
        <Box
          as="code"
          p="3"
          bg="bg.muted"
          borderRadius="l2"
          fontFamily="mono"
          wordBreak="break-all"
          userSelect="all"
        >
          {secret}
        </Box>
        <Text>{children}</Text>
      </Stack>
    </Dialog>
  );
}
