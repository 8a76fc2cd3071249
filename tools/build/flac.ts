import loadLibflac from 'libflacjs';

const BITS = 16;
const EFFORT = 8;
/** Short, since a cue is over in a few hundredths of a second. */
const BLOCK = 576;

/** Mono samples as a FLAC file: the same sound as a WAV, at half the size of a compressed one. */
export async function encodeFlac(samples: Int16Array, sampleRate: number): Promise<Buffer> {
  const flac = loadLibflac();
  if (!flac.isReady()) await new Promise((resolve) => flac.on('ready', resolve));
  const pieces: Buffer[] = [];
  const encoder = flac.create_libflac_encoder(sampleRate, 1, BITS, EFFORT, samples.length, true, BLOCK);
  const isEncoded =
    flac.init_encoder_stream(encoder, (piece) => void pieces.push(Buffer.from(piece))) === 0 &&
    flac.FLAC__stream_encoder_process_interleaved(encoder, Int32Array.from(samples), samples.length) &&
    flac.FLAC__stream_encoder_finish(encoder);
  flac.FLAC__stream_encoder_delete(encoder);
  if (!isEncoded) throw new Error('libFLAC could not encode the sound.');
  return Buffer.concat(pieces);
}
