import {
  asPlainWords,
  BlanksFields,
  BROADCAST_CONTENT_LENGTH,
  BROADCAST_SUBJECT_LENGTH,
  ChannelWords,
  DeletedRecipients,
  type EventForm,
  isOnDemand,
  LanguageField,
  TextBox,
} from '@hearthline/shared-messages';
import { Button, Flex, Text, useConfirm } from '@hearthline/shared-ui';
import { FileText, Pencil } from 'lucide-react';
import { useState } from 'react';
import type { NO_WORDS } from './starter';
import { StarterDialog } from './starter-dialog';
import { useStarter } from './use-starter';

function PlainFields({ form, plain }: { form: EventForm; plain: typeof NO_WORDS }) {
  const { problems } = form;
  // Other words must not go under a template's name, so the event takes the subject's. One that is stored keeps its own.
  const write = (words: Partial<typeof plain>) =>
    form.change({ plain: { ...plain, ...words }, ...((!form.stored || 'Subject' in words) && { Name: '' }) });
  return (
    <>
      <TextBox
        label="Subject"
        placeholder="Optional"
        maxLength={BROADCAST_SUBJECT_LENGTH}
        value={plain.Subject}
        error={problems.Subject}
        onChange={(Subject) => write({ Subject })}
      />
      <TextBox
        label="Message Content"
        required
        rows={7}
        maxLength={BROADCAST_CONTENT_LENGTH}
        hint="Texts and calls start with the community's name and the subject. Write $$FirstName$$ to greet each person by name."
        value={plain.Content}
        error={problems.Content}
        onChange={(Content) => write({ Content })}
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
      message: [
        'You then write one message, which every channel says alike. The e-mail loses its own words and attachments, and the call its recording and keypress answers.',
        isOnDemand(values) && 'It is called out, and not put on the On Demand line.',
      ]
        .filter(Boolean)
        .join(' '),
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
  const { values } = form;
  const confirm = useConfirm();
  const [isChoosing, setChoosing] = useState(false);
  const { starter, startFrom, hasItsRecipients, hasOwnWords } = useStarter(form);

  async function startOver() {
    const question = {
      title: 'Start over?',
      message: 'What you have written is lost.',
      confirmLabel: 'Start Over',
    };
    if (!hasOwnWords || (await confirm(question))) startFrom(undefined);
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
              From “{starter.Name}”{hasItsRecipients && ', with its recipients'}
            </Text>
            <Button size="xs" variant="ghost" onClick={startOver}>
              Start over
            </Button>
          </>
        )}
      </Flex>
      <DeletedRecipients count={starter?.DeletedRecipients} />
      {values.plain ? <PlainFields form={form} plain={values.plain} /> : <SeparateWords form={form} />}
      {starter && starter.SourceLanguage !== 'English' && <LanguageField form={form} isNeeded />}
      {isChoosing && (
        <StarterDialog replacesWords={hasOwnWords} onChoose={startFrom} onClose={() => setChoosing(false)} />
      )}
    </>
  );
}
