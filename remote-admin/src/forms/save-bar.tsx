import { Button, Flex, Text } from '@hearthline/shared-ui';

interface SaveBarProps {
  hasChanges: boolean;
  isSaving: boolean;
  onDiscard: () => void;
}

/** Submits the form that it stands in. While there are changes it stays in view. */
export function SaveBar({ hasChanges, isSaving, onDiscard }: SaveBarProps) {
  return (
    <Flex
      layerStyle="surface"
      position={hasChanges ? 'sticky' : undefined}
      bottom="calc(var(--shell-bottom, 0px) + 0.5rem)"
      boxShadow={hasChanges ? 'lg' : undefined}
      zIndex="1"
      align="center"
      gap="2"
      px="4"
      py="3"
    >
      <Text flex="1" textStyle="sm" color="fg.muted">
        {hasChanges ? 'Not saved yet' : 'No changes'}
      </Text>
      <Button variant="outline" disabled={!hasChanges || isSaving} onClick={onDiscard}>
        Discard
      </Button>
      <Button type="submit" colorPalette="brand" disabled={!hasChanges} loading={isSaving}>
        Save
      </Button>
    </Flex>
  );
}
