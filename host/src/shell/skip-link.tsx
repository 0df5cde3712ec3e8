import { Link } from '@hearthline/shared-ui';

export function SkipLink({ onSkip }: { onSkip: () => void }) {
  return (
    <Link
      href="#main"
      onClick={(event) => {
        // A change of the address's hash would be a navigation to the router.
        event.preventDefault();
        onSkip();
      }}
      position="fixed"
      top="-20"
      left="3"
      zIndex="skipNav"
      px="4"
      py="2.5"
      bg="bg"
      borderRadius="l2"
      fontWeight="semibold"
      _focus={{ top: '3' }}
    >
      Skip to content
    </Link>
  );
}
