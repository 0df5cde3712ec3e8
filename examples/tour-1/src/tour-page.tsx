import { missingFor, useSession } from '@hearthline/shared-auth';
import { Badge, Box, Link as ChakraLink, Page, Section } from '@hearthline/shared-ui';
import { Link } from 'react-router-dom';

const STOPS = [
  { label: 'Send a broadcast from the calendar', path: '/calendar', gate: { permission: 'Calendar:Read' } },
  {
    label: 'Answer a family’s text',
    path: '/smsinbox',
    gate: { permission: 'Inbox:Read', feature: 'sms-inbox' },
  },
  { label: 'Find a resident', path: '/profiles', gate: { permission: 'Profiles:Read' } },
  { label: 'Import a roster', path: '/administration/import', gate: { permission: 'Profiles:Create' } },
  {
    label: 'Promote version 2 of this page',
    path: '/administration/releases?tab=versions&name=tour',
    gate: { permission: 'Releases:Update' },
  },
];

export default function TourPage() {
  const session = useSession();
  return (
    <Page title="Demo tour" purpose="Things to try." actions={<Badge size="lg">Version 1</Badge>} narrow>
      <Section
        title="Where to start"
        description="Version 2 shows these as cards. If you pinned this one, Reset in the banner ends that."
      >
        <Box as="ol" listStyleType="decimal" ps="6" lineHeight="2">
          {STOPS.filter(({ gate }) => !missingFor(session, gate)).map(({ label, path }) => (
            <li key={path}>
              <ChakraLink asChild>
                <Link to={path}>{label}</Link>
              </ChakraLink>
            </li>
          ))}
        </Box>
      </Section>
    </Page>
  );
}
