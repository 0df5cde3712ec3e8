import { contentOfTemplate, type TemplateDetail } from '@hearthline/shared-api/content';
import type { VoiceMessageType } from '@hearthline/shared-api/events';
import { Box, Grid } from '@hearthline/shared-ui';
import { Fragment } from 'react';

const NAMED_AT_MOST = 10;
const VOICE_WAYS: Partial<Record<VoiceMessageType, string>> = {
  OnDemand: 'On the On Demand line, and not called out',
  Both: 'Called out, and on the On Demand line',
};

function peopleOf({ SelectedProfiles, ProfileIds }: TemplateDetail): string {
  const names = SelectedProfiles.slice(0, NAMED_AT_MOST).map(({ Name }) => Name);
  const more = ProfileIds.length - names.length;
  return [...names, ...(more > 0 ? [names.length > 0 ? `and ${more} more` : `${more} chosen`] : [])].join(
    ', ',
  );
}

export function TemplateFacts({ template }: { template: TemplateDetail }) {
  const { EmailContent: email, VoiceContent: voice } = contentOfTemplate(template);
  const facts = {
    Template: template.Name,
    Description: template.Description,
    Location: template.Location,
    Groups: template.SelectedGroups.map(({ Name, RecipientCount }) => `${Name} (${RecipientCount})`).join(
      ', ',
    ),
    Profiles: peopleOf(template),
    Families: template.IncludeFamilies && 'The relatives of each resident get it too',
    Voice: voice && VOICE_WAYS[template.VoiceMessageType],
    From: email && `${email.Display} <${email.From}>`,
    'Reply-To': email?.ReplyTo,
    Attachments: email?.Attachments.map(({ FileName }) => FileName).join(', '),
  };
  return (
    <Grid
      as="dl"
      templateColumns="6rem minmax(0, 1fr)"
      gapX="3"
      gapY="1.5"
      textStyle="sm"
      overflowWrap="anywhere"
    >
      {Object.entries(facts)
        .filter(([, value]) => value)
        .map(([name, value]) => (
          <Fragment key={name}>
            <Box as="dt" color="fg.muted">
              {name}
            </Box>
            <dd>{value}</dd>
          </Fragment>
        ))}
    </Grid>
  );
}
