import { type Proof, STANDINGS } from '@hearthline/shared-api/reports';
import { Flex, Section, Text } from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { StandingBadge } from './standing-badge';

/** What a reader of the paper needs to know of the send, and how many residents stand where. */
export function ProofFacts({ proof }: { proof: Proof }) {
  const { at, formatDateTime } = useAccountTime();
  const withZone = (instant: string) => `${formatDateTime(instant)} ${at(instant).format('z')}`;
  const hasStarted = proof.Status === 'Sending' || proof.Status === 'Complete';
  const total = proof.Totals.Residents;
  const facts = {
    Community: proof.AccountName,
    [hasStarted ? (proof.IsEmergency ? 'Sent as an emergency' : 'Sent') : 'Due']: withZone(proof.DueAtUtc),
    Sender: proof.SentBy,
    'As of': withZone(proof.PreparedAtUtc),
  };
  return (
    <Section title={proof.Name} overflowWrap="anywhere">
      <Flex as="dl" gapX="8" gapY="2" wrap="wrap" textStyle="sm">
        {Object.entries(facts).map(([name, value]) => (
          <div key={name}>
            <Text as="dt" textStyle="xs" color="fg.muted">
              {name}
            </Text>
            <dd>{value}</dd>
          </div>
        ))}
      </Flex>
      {total > 0 && (
        <Flex role="group" aria-label="Totals" mt="3" gap="2" wrap="wrap" align="center">
          <Text textStyle="sm" fontWeight="semibold">
            {total.toLocaleString('en-US')} {total === 1 ? 'resident' : 'residents'}
          </Text>
          {STANDINGS.map((standing) => {
            const count = proof.Totals.Standings[standing];
            return count > 0 && <StandingBadge key={standing} standing={standing} count={count} />;
          })}
        </Flex>
      )}
    </Section>
  );
}
