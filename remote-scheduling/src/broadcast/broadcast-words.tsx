import { useActiveSession } from '@hearthline/shared-auth';
import {
  asPlainWords,
  BlanksFields,
  BROADCAST_CONTENT_LENGTH,
  BROADCAST_SUBJECT_LENGTH,
  ChannelWords,
  DeletedRecipients,
  type EventForm,
  TextBox,
} from '@hearthline/shared-messages';
import { Button, Flex, Text, useConfirm } from '@hearthline/shared-ui';
import { FileText, Pencil } from 'lucide-react';
import { useState } from 'react';
import { changesFor, type NO_WORDS, type Starter } from './starter';
import { StarterDialog } from './starter-dialog';

function PlainFields({ form, plain }: { form: EventForm; plain: typeof NO_WORDS }) {
  const { change, problems } = form;
  return (
    <>
      <TextBox
        label="Subject"
        placeholder="Optional"
        maxLength={BROADCAST_SUBJECT_LENGTH}
        value={plain.Subject}
        error={problems.Subject}
        // Without a name of its own, the event takes the subject's.
        onChange={(Subject) => change({ plain: { ...plain, Subject }, Name: '' })}
      />
      <TextBox
        label="Message Content"
        required
        rows={7}
        maxLength={BROADCAST_CONTENT_LENGTH}
        hint="Texts and calls start with the community's name and the subject. Write $$FirstName$$ to greet each person by name."
        value={plain.Content}
        error={problems.Content}
        onChange={(Content) => change({ plain: { ...plain, Content } })}
      />
      <BlanksFields form={form} />
    </>
  );
}

/** A template's words, which differ by channel. */
function SeparateWords({ form }: { form: EventForm }) {
  const { values, change } = form;
  const confirm = useConfirm();

  async function rewrite() {
    const isSure = await confirm({
      title: 'Change the words?',
      message:
        'You then write one message, which every channel says alike. Any recording, keypress answers, attachments and e-mail layout are left out.',
      confirmLabel: 'Change the Words',
    });
    if (isSure) change(asPlainWords(values));
  }

  return (
    <>
      <BlanksFields form={form} />
      <ChannelWords values={values} />
      <Button size="sm" variant="outline" alignSelf="start" onClick={rewrite}>
        <Pencil aria-hidden /> Change the words
      </Button>
    </>
  );
}

/** What a broadcast says: typed here, or taken from a template or a blueprint. */
export function BroadcastWords({ form }: { form: EventForm }) {
  const { values, change } = form;
  const { info } = useActiveSession();
  const [isChoosing, setChoosing] = useState(false);
  const [starter, setStarter] = useState<Starter>();

  function startFrom(chosen: Starter | undefined) {
    change(changesFor(chosen, info));
    setStarter(chosen);
    setChoosing(false);
  }

  return (
    <>
      <Flex gapX="3" gapY="1" align="center" wrap="wrap">
        <Button size="sm" variant="outline" onClick={() => setChoosing(true)}>
          <FileText aria-hidden /> Start from a template…
        </Button>
        {starter && (
          <>
            <Text textStyle="sm" color="fg.muted" overflowWrap="anywhere">
              From “{starter.Name}”
            </Text>
            <Button size="xs" variant="ghost" onClick={() => startFrom(undefined)}>
              Start over
            </Button>
          </>
        )}
      </Flex>
      <DeletedRecipients count={starter?.DeletedRecipients} />
      {values.plain ? <PlainFields form={form} plain={values.plain} /> : <SeparateWords form={form} />}
      {isChoosing && (
        <StarterDialog
          replacesWords={!starter && values.plain?.Content.trim() !== ''}
          onChoose={startFrom}
          onClose={() => setChoosing(false)}
        />
      )}
    </>
  );
}
