import type { Context } from '../core/context';
import { derivedKey } from '../core/derived-key';
import { hashOfSecret } from '../core/random-secret';

const SYNCED = ['Maple Court', 'Cedar House'];
const CEDAR_HOUSE_FACILITY = 4103;

/** The API keys that the sandbox's partner holds. They follow from the demo's secret, so none is stored. */
export const sampleFacilities = (secretKey: string) =>
  SYNCED.map((community) => ({
    community,
    apiKey: `hlk_${Buffer.from(derivedKey({ secretKey }, `partner of ${community}`)).toString('base64url')}`,
  }));

/** Issues those keys, once: one that has been revoked stays so. */
export async function issuePartnerKeys({ database, config }: Context): Promise<void> {
  await database.acrossAccounts(async (tx) => {
    for (const { community, apiKey } of sampleFacilities(config.secretKey)) {
      const hash = hashOfSecret(apiKey);
      const account = await tx
        .selectFrom('account')
        .selectAll()
        .where('name', '=', community)
        .executeTakeFirst();
      const issued = await tx.selectFrom('api_key').select('id').where('hash', '=', hash).executeTakeFirst();
      if (!account || issued) continue;
      await tx
        .insertInto('api_key')
        .values({
          account_id: account.id,
          name: 'Care Partner',
          hash,
          scopes: ['roster:write'],
          created_by: 'admin@demo.example',
        })
        .execute();
      await tx
        .updateTable('account')
        .set({ partner_facility_id: account.partner_facility_id || CEDAR_HOUSE_FACILITY })
        .where('id', '=', account.id)
        .execute();
    }
  });
}
