import { Badge } from '@chakra-ui/react';
import { CircleCheck, CircleMinus, CircleX, Clock, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

const LOOKS = {
  success: { palette: 'green', icon: CircleCheck },
  info: { palette: 'brand', icon: Clock },
  warning: { palette: 'orange', icon: TriangleAlert },
  error: { palette: 'red', icon: CircleX },
  neutral: { palette: 'gray', icon: CircleMinus },
};
export type Tone = keyof typeof LOOKS;

/** A status as an icon and a word, so that color never carries it alone. */
export function StatusBadge({
  tone,
  icon,
  children,
}: {
  tone: Tone;
  icon?: LucideIcon;
  children: ReactNode;
}) {
  const Icon = icon ?? LOOKS[tone].icon;
  return (
    <Badge colorPalette={LOOKS[tone].palette} gap="1.5" px="2" minH="6">
      <Icon size={14} aria-hidden />
      {children}
    </Badge>
  );
}
