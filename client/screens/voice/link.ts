const GATHER_MS = 40;
const MOST_CANDIDATES = 24;

/** All that one end has to tell, so that the newest makes up for any that were lost. */
export interface Description {
  link: string;
  sdp: string;
  candidates: string[];
}

/** Asks the other end for next to nothing in silence, and for half the usual number of packets. */
const sparing = (sdp: string) => sdp.replace("useinbandfec=1", "useinbandfec=1;usedtx=1;ptime=40");

/** The sound between this browser and one other. It is negotiated once, and never mended. */
export class Link {
  /** Whether the other end is known to have had this link. */
  acknowledged = false;
  #connection: RTCPeerConnection;
  #sdp = "";
  #candidates: string[] = [];
  #tried = new Set<string>();
  #gathering?: ReturnType<typeof setTimeout>;
  #work: Promise<unknown> = Promise.resolve();
  #track: MediaStreamTrack | null = null;
  #lastPacket = 0;

  constructor(
    readonly id: string,
    configuration: RTCConfiguration,
    private tell: (description: Description) => void,
    private hear: (track: MediaStreamTrack) => void,
    changed: () => void,
  ) {
    this.#connection = new RTCPeerConnection(configuration);
    this.#connection.oniceconnectionstatechange = changed;
    this.#connection.onicecandidate = ({ candidate }) => {
      if (!candidate?.candidate) return;
      // Those that are found last, by STUN and TURN, are the likeliest to work.
      this.#candidates = [...this.#candidates, candidate.candidate].slice(-MOST_CANDIDATES);
      this.describe();
    };
  }

  get connected(): boolean {
    return ["connected", "completed"].includes(this.#connection.iceConnectionState);
  }

  get failed(): boolean {
    return this.#connection.iceConnectionState === "failed";
  }

  /** From 0 to 1, of what has been played since the last call. */
  loudness(): number {
    const source = this.#audio?.receiver.getSynchronizationSources()[0];
    if (!source || source.timestamp === this.#lastPacket) return 0;
    this.#lastPacket = source.timestamp;
    return source.audioLevel ?? 0;
  }

  offer(): void {
    this.#connection.addTransceiver("audio");
    this.#queue(async () => this.#settle(await this.#connection.createOffer()));
  }

  take({ sdp, candidates }: Description): void {
    this.acknowledged = true;
    this.#queue(async () => {
      if (!this.#connection.remoteDescription) await this.#meet(sparing(sdp));
      for (const candidate of candidates.slice(-MOST_CANDIDATES)) {
        if (this.#tried.has(candidate)) continue;
        this.#tried.add(candidate);
        this.#connection.addIceCandidate({ candidate, sdpMLineIndex: 0 }).catch(() => {});
      }
    });
  }

  describe(): void {
    this.#gathering ??= setTimeout(() => {
      this.#gathering = undefined;
      if (this.#sdp && this.#connection.signalingState !== "closed") {
        this.tell({ link: this.id, sdp: this.#sdp, candidates: this.#candidates });
      }
    }, GATHER_MS);
  }

  send(track: MediaStreamTrack | null): void {
    this.#track = track;
    this.#audio?.sender.replaceTrack(track).catch(() => {});
  }

  close(): void {
    this.#connection.close();
  }

  get #audio(): RTCRtpTransceiver | undefined {
    return this.#connection.getTransceivers()[0];
  }

  async #meet(sdp: string) {
    const type = this.#connection.localDescription ? "answer" : "offer";
    await this.#connection.setRemoteDescription({ type, sdp });
    this.hear(this.#audio!.receiver.track);
    if (type === "answer") return;
    this.#audio!.direction = "sendrecv";
    await this.#settle(await this.#connection.createAnswer());
  }

  async #settle(own: RTCSessionDescriptionInit) {
    this.send(this.#track);
    await this.#connection.setLocalDescription(own);
    this.#sdp = own.sdp!;
    this.describe();
  }

  /** A link whose negotiation fails never connects, and is replaced like any other such. */
  #queue(step: () => Promise<void>) {
    this.#work = this.#work.then(step).catch(() => {});
  }
}
