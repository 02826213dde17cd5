// `npm run samples`: rewrites the samples of the newest format, until that is frozen.
import { writeSamples } from './build/samples.js';
import { isFormatFrozen, newestFormat } from './lib/editions.js';
import { Failure, main } from './lib/process.js';

await main(async () => {
  if (isFormatFrozen()) {
    throw new Failure(`Format ${newestFormat()} is frozen with its samples. See docs/formats.md.`);
  }
  await writeSamples();
});
