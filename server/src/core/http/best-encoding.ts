import type { FastifyRequest } from 'fastify';

export type Encoding = 'br' | 'gzip' | 'identity';

export function bestEncoding({ headers }: FastifyRequest): Encoding {
  const offers = String(headers['accept-encoding']).toLowerCase().replaceAll(' ', '').split(',');
  const accepted = offers.filter((offer) => !/;q=0(\.0*)?$/.test(offer)).map((offer) => offer.split(';')[0]);
  return (['br', 'gzip'] as const).find((encoding) => accepted.includes(encoding)) ?? 'identity';
}
