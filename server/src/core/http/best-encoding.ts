import type { FastifyRequest } from 'fastify';

export type Encoding = 'br' | 'gzip' | 'identity';

export function acceptsEncoding({ headers }: FastifyRequest, encoding: Encoding): boolean {
  const offers = String(headers['accept-encoding']).toLowerCase().replaceAll(' ', '').split(',');
  const accepted = offers.filter((offer) => !/;q=0(\.0*)?$/.test(offer)).map((offer) => offer.split(';')[0]);
  return accepted.includes(encoding);
}

export function bestEncoding(request: FastifyRequest): Encoding {
  return (['br', 'gzip'] as const).find((encoding) => acceptsEncoding(request, encoding)) ?? 'identity';
}
