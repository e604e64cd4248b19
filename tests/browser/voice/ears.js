// Keeps each connection that the page makes, to tell what has come in by it.
{
  const made = [], lastRead = new Map();
  window.RTCPeerConnection = class extends RTCPeerConnection {
    constructor(configuration) {
      super(configuration);
      made.push(this);
    }
    close() {
      super.close();
      this.onClose?.();
    }
  };
  const nameIn = (description) => description?.sdp.match(/ice-ufrag:(\S+)/)[1];

  async function read(connection) {
    if (connection.signalingState === "closed") return;
    const own = nameIn(connection.localDescription), far = nameIn(connection.remoteDescription);
    // A report that is under way when its connection closes never comes.
    const closed = new Promise((resolve) => connection.onClose = resolve);
    const report = await Promise.race([connection.getStats(), closed]);
    if (!report) return;
    const first = (type) => [...report.values()].find((each) => each.type === type);
    const sound = first("inbound-rtp"), transport = first("transport");
    const pair = report.get(transport?.selectedCandidatePairId);
    lastRead.set(connection, {
      own,
      far,
      // This counts only what is played.
      energy: sound?.totalAudioEnergy ?? 0,
      seconds: sound?.totalSamplesDuration ?? 0,
      packets: sound?.packetsReceived ?? 0,
      path: report.get(pair?.localCandidateId)?.candidateType,
      bytes_sent: transport?.bytesSent ?? 0,
      bytes_received: transport?.bytesReceived ?? 0,
      packets_received: transport?.packetsReceived ?? 0,
      packets_sent: transport?.packetsSent ?? 0,
    });
  }

  window.readLinks = async () => {
    await Promise.allSettled(made.map(read));
    return [...lastRead.values()].filter(({ own, far }) => own && far);
  };
}
