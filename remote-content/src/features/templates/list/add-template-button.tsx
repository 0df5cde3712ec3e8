import { Box, Button, Dialog, Stack, Text } from '@hearthline/shared-ui';
import { BookOpen, Copy, File, Plus } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import type { TemplateSource } from '../template-paths';

const WAYS = [
  { name: 'Blank', to: '/templates/new', Icon: File, hint: 'Write your own from the start.' },
  {
    name: 'Blueprint',
    to: '/templates/blueprint',
    Icon: BookOpen,
    hint: 'Start from a ready-made message, such as a storm warning.',
  },
  {
    name: 'Clone',
    to: '/templates/clone',
    Icon: Copy,
    hint: 'Copy a template from this account or another of yours.',
  },
];

export function AddTemplateButton({ isTransactional }: { isTransactional: boolean }) {
  const [isOpen, setOpen] = useState(false);
  if (isTransactional) {
    return (
      <Button asChild colorPalette="brand">
        <Link to="/templates/new" state={{ sourceTemplateType: 'transactional' } satisfies TemplateSource}>
          <Plus aria-hidden /> Add Template
        </Link>
      </Button>
    );
  }
  return (
    <>
      <Button colorPalette="brand" onClick={() => setOpen(true)}>
        <Plus aria-hidden /> Add Template
      </Button>
      <Dialog open={isOpen} onClose={() => setOpen(false)} title="Add Template">
        <Stack gap="2" pt="1">
          {WAYS.map(({ name, to, Icon, hint }) => (
            <Button
              key={name}
              asChild
              variant="outline"
              h="auto"
              p="4"
              gap="4"
              justifyContent="start"
              whiteSpace="normal"
            >
              <Link to={to}>
                <Icon aria-hidden />
                <Box textAlign="start">
                  {name}
                  <Text fontWeight="normal" color="fg.muted">
                    {hint}
                  </Text>
                </Box>
              </Link>
            </Button>
          ))}
        </Stack>
      </Dialog>
    </>
  );
}
