import { Flex, Link as TextLink, Text } from '@hearthline/shared-ui';
import { Link } from 'react-router-dom';
import { AutomaticList, NewAutomaticEventButton } from './automatic-list';
import { useAutomaticEvents } from './use-automatic-events';

export default function AutomaticTab() {
  const list = useAutomaticEvents();
  return (
    <>
      <Flex justify="space-between" align="center" gap="3" wrap="wrap">
        <Text flex="1 1 18rem" textStyle="sm" color="fg.muted">
          Each goes out when a date on a person’s profile comes. You name those dates in{' '}
          <TextLink asChild textDecoration="underline">
            <Link to="/legacy/accountsettings/account">Account Settings</Link>
          </TextLink>
          .
        </Text>
        <NewAutomaticEventButton />
      </Flex>
      <AutomaticList list={list} />
    </>
  );
}
