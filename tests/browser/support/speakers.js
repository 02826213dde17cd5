// Listens to what the game sends to the speakers.
import { until } from './game.js';

function tap() {
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (target) {
    const ear = this.context.createScriptProcessor(2048, 1, 1);
    const heard = {
      context: this.context,
      source: this.constructor.name,
      ear,
      peak: 0,
      buffers: 0,
    };
    ear.onaudioprocess = ({ inputBuffer }) => {
      heard.peak = Math.max(heard.peak, ...inputBuffer.getChannelData(0).map(Math.abs));
      heard.buffers++;
    };
    window.heard = heard;
    connect.call(this, ear);
    connect.call(ear, target);
    return connect.call(this, target);
  };
}

/** An `init` script. It fills `window.heard` once the game has a synthesiser. */
export const TAP_THE_SPEAKERS = `(${tap})();`;

export const stateIs = (game, state) =>
  until(() => game.page.evaluate((wanted) => window.heard?.context.state === wanted, state));

/** The peak of the next few buffers. */
export async function listen(game) {
  await game.page.evaluate(() => Object.assign(window.heard, { peak: 0, buffers: 0 }) && null);
  await until(() => game.page.evaluate(() => window.heard.buffers >= 10));
  return game.page.evaluate(() => window.heard.peak);
}

export const hearSomething = (game) => until(async () => (await listen(game)) > 0.01);
