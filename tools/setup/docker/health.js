import process from 'node:process';

// Neither an address nor a port has quotes or spaces of its own.
const [given, port] = [process.env.HOST, process.env.PORT].map((text = '') => text.replace(/["'\s]/g, ''));
const host = !given || ['0.0.0.0', '::'].includes(given) ? '127.0.0.1' : given;
const origin = `http://${host.includes(':') ? `[${host}]` : host}:${port || 4200}`;
const answer = await fetch(`${origin}/games/api/health`).catch(() => null);
process.exit(answer?.ok ? 0 : 1);
