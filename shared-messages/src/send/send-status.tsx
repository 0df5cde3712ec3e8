import { Notice } from '@hearthline/shared-ui';
import { FormNotices } from '../form/form-notices';
import type { SendFlow } from './use-send-flow';

/** Why the last attempt failed, where no field is to blame. */
export function SendFailure({ flow: { failure, isInDoubt } }: { flow: SendFlow }) {
  const hasOwnPlace =
    !failure || failure.current || failure.kind === 'in-doubt' || Object.keys(failure.fields).length > 0;
  return (
    <>
      {isInDoubt && (
        <Notice status="warning" flex="1 1 100%">
          We could not confirm that this went through. Trying again is safe: nobody will get it twice.
        </Notice>
      )}
      {!hasOwnPlace && (
        <Notice status="error" flex="1 1 100%">
          {failure.message}
        </Notice>
      )}
    </>
  );
}

interface SendStatusProps {
  flow: SendFlow;
  /** Matches the paths of the fields that show their own problems. Any other problem is said here. */
  fields?: RegExp;
  onReload?: () => void;
}

/** All that stands in the way of a send. It goes beside the buttons. */
export function SendStatus({ flow, fields = /^/, onReload }: SendStatusProps) {
  const unseen = Object.entries(flow.form.problems).filter(([path]) => !fields.test(path));
  return (
    <>
      {!flow.emergency && <SendFailure flow={flow} />}
      {unseen.length > 0 && (
        <Notice status="error" flex="1 1 100%" whiteSpace="pre-line">
          {[...new Set(unseen.map(([, problem]) => problem))].join('\n')}
        </Notice>
      )}
      <FormNotices form={flow.form} onReload={onReload} />
    </>
  );
}
