import { Center, Spinner } from '@hearthline/shared-ui';

export function FetchingAccount() {
  return (
    <Center role="status" gap="3" py="24" textStyle="sm" color="fg.muted">
      <Spinner size="sm" color="brand.600" /> Fetching account information...
    </Center>
  );
}
