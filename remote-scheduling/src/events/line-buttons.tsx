import { Button, type ButtonProps } from '@hearthline/shared-ui';
import { useOnDemandLine } from './use-on-demand-line';

/** Corrects or removes an occurrence's message while it is on the On Demand line. */
export function LineButtons({ id, date, size }: { id: number; date?: string; size?: ButtonProps['size'] }) {
  return useOnDemandLine()
    .actionsFor(id, date)
    .map(({ label, icon: Icon, choose }) => (
      <Button key={label} variant="outline" size={size} onClick={choose}>
        <Icon aria-hidden /> {label}
      </Button>
    ));
}
