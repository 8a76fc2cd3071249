import process from 'node:process';

const host = [undefined, '', '0.0.0.0', '::'].includes(process.env.HOST) ? '127.0.0.1' : process.env.HOST;
const answer = await fetch(`http://${host}:${process.env.PORT || 4200}/games/api/health`).catch(() => null);
process.exit(answer?.ok ? 0 : 1);
