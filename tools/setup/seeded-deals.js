// Loaded into Jest and into the hosts that browser tests start, so that each run of a file gets the same deals.
// Each match still gets a secret of its own, unless FIXED_DEAL gives the byte that all of them repeat.
const nodeCrypto = process.getBuiltinModule('node:crypto');
const { FIXED_DEAL } = process.env;
let deals = 0;

/** @param {Uint8Array} bytes */
function fill(bytes) {
  if (FIXED_DEAL) return bytes.fill(Number(FIXED_DEAL));
  bytes.set(
    nodeCrypto.createHash('shake128', { outputLength: bytes.length }).update(String(deals++)).digest(),
  );
  return bytes;
}

Object.assign(nodeCrypto, { randomFillSync: fill });
process.getBuiltinModule('node:module').syncBuiltinESMExports();
