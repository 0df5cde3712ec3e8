import { Flex, Link as TextLink, Text, VisuallyHidden } from '@hearthline/shared-ui';
import { Circle, CircleCheck } from 'lucide-react';
import { Link } from 'react-router-dom';

interface StepProps {
  title: string;
  /** A page's path, or what opens a dialog. */
  target: string | (() => void);
  isDone: boolean;
  children: string;
}

export function Step({ title, target, isDone, children }: StepProps) {
  const Icon = isDone ? CircleCheck : Circle;
  return (
    <Flex as="li" gap="2.5" textStyle="sm">
      <Flex flex="none" h="6" align="center" color={isDone ? 'green.fg' : 'fg.muted'}>
        <Icon size={20} aria-hidden />
      </Flex>
      <div>
        <TextLink asChild minH="6" color="brand.700" fontWeight="medium" textDecoration="underline">
          {typeof target === 'string' ? (
            <Link to={target}>{title}</Link>
          ) : (
            <button type="button" aria-haspopup="dialog" onClick={target}>
              {title}
            </button>
          )}
        </TextLink>
        {!isDone && <VisuallyHidden>To do.</VisuallyHidden>}
        <Text color={isDone ? 'green.fg' : 'fg.muted'}>{isDone ? 'Done' : children}</Text>
      </div>
    </Flex>
  );
}
