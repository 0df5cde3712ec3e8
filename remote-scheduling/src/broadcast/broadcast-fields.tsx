import { type EventForm, TextBox, useFirstProblem } from '@hearthline/shared-messages';
import { Checkbox, Grid, SimpleGrid, Stack } from '@hearthline/shared-ui';
import type { ReactNode } from 'react';
import { BroadcastWords } from './broadcast-words';
import { ChannelChoice } from './channel-choice';
import { GroupChoice } from './group-choice';
import { PeopleChoice } from './people-choice';

/** It is no <form>: Enter in the subject must never send to hundreds of people. `children` go above the words. */
export function BroadcastFields({ form, children }: { form: EventForm; children?: ReactNode }) {
  const { values, change, problems } = form;
  const root = useFirstProblem(form);
  const sender = (name: 'Display' | 'From' | 'ReplyTo') => ({
    required: true,
    value: values.EmailContent[name],
    error: problems[`EmailContent.${name}`],
    onChange: (value: string) => change({ EmailContent: { ...values.EmailContent, [name]: value } }),
  });

  return (
    <Grid
      ref={root}
      templateColumns={{ base: 'minmax(0, 1fr)', md: 'minmax(0, 1fr) 20rem' }}
      gapX="8"
      gapY="5"
    >
      <Stack gap="4">
        {children}
        <BroadcastWords form={form} />
      </Stack>
      <Stack gap="4">
        <Stack position="relative" gap="2" align="start" css={{ '& > fieldset': { w: 'full' } }}>
          <GroupChoice form={form} />
          {/* Beside the legend, since a long list of groups would push it out of sight. */}
          <Checkbox
            position="absolute"
            top="-0.5"
            insetEnd="0"
            checked={values.IncludeFamilies}
            onChange={(IncludeFamilies) => change({ IncludeFamilies })}
          >
            And their families
          </Checkbox>
          <PeopleChoice form={form} />
        </Stack>
        <ChannelChoice form={form} />
      </Stack>
      {values.emailSelected && (
        <SimpleGrid gridColumn="1 / -1" columns={{ base: 1, md: 3 }} gap="4" pt="4" borderTopWidth="1px">
          <TextBox label="Sender's Display Name" {...sender('Display')} />
          <TextBox label="Sender's Email" inputMode="email" {...sender('From')} />
          <TextBox label="Reply-To Email" inputMode="email" {...sender('ReplyTo')} />
        </SimpleGrid>
      )}
    </Grid>
  );
}
