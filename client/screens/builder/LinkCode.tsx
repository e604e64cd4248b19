import { encode } from "uqr";
import * as say from "words";

/** A QR code holds more, but on a phone's screen its dots would be too small to scan. */
const LONGEST_LINK = 1_500;
const QUIET_DOTS = 4;

export function LinkCode({ link }: { link: string }) {
  if (link.length > LONGEST_LINK) return <p class="problem">{say.builder_too_long_for_qr}</p>;
  const { data, size } = encode(link, { border: QUIET_DOTS });
  const dots = data.flatMap((row, y) => row.map((dark, x) => dark ? `M${x} ${y}h1v1h-1z` : ""));
  return (
    <svg class="link-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={say.builder_qr}>
      <path d={dots.join("")} />
    </svg>
  );
}
