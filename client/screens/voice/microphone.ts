import { Cell } from "../../platform/cell.ts";
import { capturing } from "../../platform/sound.ts";
import { deviceStorage } from "../../platform/storage.ts";

export type MicrophoneState = "off" | "asking" | "on" | "insecure" | "refused" | "missing" | "busy";

const FAILURES: Record<string, MicrophoneState | undefined> = {
  NotAllowedError: "refused",
  SecurityError: "refused",
  NotFoundError: "missing",
};

const chosen = deviceStorage.cell("microphone", "");

export class Microphone {
  readonly state = new Cell<MicrophoneState>("off");
  /** What the microphone picks up, muted or not. It stays on this device. */
  stream?: MediaStream;
  /** A copy for the others, which is silent until it is enabled. */
  track: MediaStreamTrack | null = null;
  #meter?: { source: AudioNode; analyser: AnalyserNode };
  #samples = new Float32Array(2048);
  #attempt = 0;

  constructor(private context: AudioContext) {}

  get deviceId(): string | undefined {
    return this.stream?.getAudioTracks()[0].getSettings().deviceId;
  }

  async open(deviceId = chosen.value): Promise<void> {
    this.close();
    if (!navigator.mediaDevices) return this.state.set("insecure");
    const attempt = this.#attempt;
    chosen.set(deviceId);
    capturing.set(true);
    this.state.set("asking");
    try {
      const stream = await this.#ask(deviceId);
      if (attempt === this.#attempt) this.#use(stream);
      else stream.getTracks().forEach((track) => track.stop());
    } catch (error) {
      if (attempt !== this.#attempt) return;
      this.close();
      this.state.set(FAILURES[(error as Error).name] ?? "busy");
    }
  }

  close(): void {
    this.#attempt++;
    this.#meter?.source.disconnect();
    this.track?.stop();
    this.stream?.getTracks().forEach((track) => track.stop());
    this.stream = this.#meter = undefined;
    this.track = null;
    capturing.set(false);
    this.state.set("off");
  }

  /** From 0 to 1. */
  loudness(): number {
    if (!this.#meter) return 0;
    this.#meter.analyser.getFloatTimeDomainData(this.#samples);
    return Math.hypot(...this.#samples) / Math.sqrt(this.#samples.length);
  }

  /** A browser may overrule a microphone that is only preferred, so it is demanded first. */
  async #ask(deviceId: string): Promise<MediaStream> {
    const audio = { echoCancellation: true, noiseSuppression: true, autoGainControl: true };
    try {
      const device = deviceId ? { deviceId: { exact: deviceId } } : {};
      return await navigator.mediaDevices.getUserMedia({ audio: { ...audio, ...device } });
    } catch (error) {
      if (!deviceId || FAILURES[(error as Error).name] === "refused") throw error;
      return this.#ask("");
    }
  }

  #use(stream: MediaStream) {
    const [track] = stream.getAudioTracks();
    // It was unplugged, or the permission was taken back.
    track.onended = () => this.open();
    this.stream = stream;
    this.track = track.clone();
    this.track.enabled = false;
    const source = this.context.createMediaStreamSource(stream);
    this.#meter = { source, analyser: this.context.createAnalyser() };
    source.connect(this.#meter.analyser);
    this.state.set("on");
  }
}
