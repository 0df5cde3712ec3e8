import { Notice } from '@hearthline/shared-ui';

export function InDoubtNotice() {
  return (
    <Notice status="warning" w="full">
      We could not confirm that this was sent. Sending again is safe: nobody will get it twice.
    </Notice>
  );
}
