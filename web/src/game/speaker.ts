// Plays the sounds that the engine makes.

import type { PageEffect } from "../engine/protocol";

/** A fast game may ask for a sound on every tick, which would only be a buzz. */
const SOONEST_REPEAT_MS = 60;
/** A longer tune is left to finish, so that asking on every tick piles up nothing. */
const LONGEST_OVERLAPPING_MS = 1500;

export class Speaker {
  private readonly sounds = new Map<string, { buffer: AudioBuffer; playedAt: number }>();
  /** Rounds off the peaks of a crowd of sounds. It is made with the first. */
  private limiter?: DynamicsCompressorNode;

  play({ name, rate, samples }: Extract<PageEffect, { kind: "play_sound" }>): void {
    if (samples?.length) {
      const buffer = new AudioBuffer({ length: samples.length, sampleRate: rate });
      buffer.copyToChannel(Float32Array.from(samples), 0);
      this.sounds.set(name, { buffer, playedAt: -Infinity });
    }
    const sound = this.sounds.get(name);
    if (!sound) return;
    const length = sound.buffer.duration * 1000;
    const soonest = length > LONGEST_OVERLAPPING_MS ? length : SOONEST_REPEAT_MS;
    if (performance.now() - sound.playedAt < soonest) return;
    sound.playedAt = performance.now();
    if (!this.limiter) {
      this.limiter = new DynamicsCompressorNode(new AudioContext(), { threshold: -6 });
      this.limiter.connect(this.limiter.context.destination);
    }
    const context = this.limiter.context as AudioContext;
    const source = new AudioBufferSourceNode(context, { buffer: sound.buffer });
    source.connect(this.limiter);
    // A browser is silent until someone has used the page, and those sounds must not all come then.
    void context.resume().then(() => performance.now() - sound.playedAt < 500 && source.start());
  }
}
