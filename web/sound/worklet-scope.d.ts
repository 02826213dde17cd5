// The globals of an AudioWorklet, which TypeScript's own libraries lack.
declare const sampleRate: number;
declare class AudioWorkletProcessor {
  port: MessagePort;
}
declare function registerProcessor(name: string, processor: new (options: any) => object): void;
